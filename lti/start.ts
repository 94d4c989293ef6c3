import express, { Router } from 'express';
import { Uploads } from '../adapters/service/http/uploads.js';
import type { Service } from '../adapters/service/service.js';
import type { Takes } from '../adapters/service/takes/takes.js';
import { startDeletingAbandoned } from './assignments/abandoned.js';
import { handleRosters } from './class/roster.js';
import { handleAccentColumns } from './grades/accent-column.js';
import { gradeWhenScored } from './grades/attempts.js';
import { handleDelivery } from './grades/delivery.js';
import { startReleasingGrades } from './grades/held.js';
import { watchGrades } from './grades/metrics.js';
import { migrateLti } from './migrations/index.js';
import { ensureKey } from './protocol/keys.js';
import { handleRescoring } from './review/rescore-drafts.js';
import { authorRoutes } from './routes/author.js';
import { classRoutes } from './routes/class.js';
import { exceptionRoutes } from './routes/exceptions.js';
import { importRoutes } from './routes/import.js';
import { launchRoutes } from './routes/launch.js';
import { practiceRoutes } from './routes/practice.js';
import { recordRoutes } from './routes/records.js';
import { registrationRoutes } from './routes/registration.js';
import { rescoreRoutes } from './routes/rescore.js';
import { reviewRoutes, voiceRoutes } from './routes/review.js';
import { sessionRoutes } from './routes/session.js';
import { staffRoutes } from './routes/staff.js';
import { studentRoutes } from './routes/student.js';
import { studyRoutes } from './routes/study.js';
import { takeRoutes } from './routes/takes.js';
import { requireSession } from './sessions.js';
import { checkStaff } from './staff.js';
import type { Tool, ToolOptions } from './tool.js';

/** It can come with pasted text, and PostgreSQL cannot store it. */
const withoutNul = (_key: string, value: unknown): unknown =>
  (typeof value === 'string' ? value.replaceAll('\0', '') : value);

export async function startLti(service: Service, takes: Takes, options: ToolOptions): Promise<Tool> {
  const db = await migrateLti(service.db);
  const tool: Tool = { ...service, db, takes, options, uploads: new Uploads(takes, service.limits, options) };
  await ensureKey(db);
  handleDelivery(tool);
  watchGrades(tool);
  startReleasingGrades(tool);
  handleAccentColumns(tool);
  handleRosters(tool);
  handleRescoring(tool);
  startDeletingAbandoned(tool);
  gradeWhenScored(tool);

  // Routes that take a file come before the JSON parser, since a file may be labelled as anything.
  const api = Router().use(
    requireSession(db), checkStaff(tool), takeRoutes(tool), importRoutes(), voiceRoutes(tool), practiceRoutes(tool),
    express.json({ limit: '1mb', reviver: withoutNul }), staffRoutes(tool), sessionRoutes(tool),
    studentRoutes(tool), authorRoutes(tool), classRoutes(tool), reviewRoutes(tool), rescoreRoutes(tool),
    studyRoutes(tool), recordRoutes(tool), exceptionRoutes(tool),
  );
  service.routes.use(launchRoutes(tool), registrationRoutes(tool)).use('/api/lti', api);
  return tool;
}
