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
import { handleChecks } from './grades/read-back.js';
import { migrateLti } from './migrations/index.js';
import { ensureKey } from './protocol/keys.js';
import { handleRescoring } from './review/rescore-drafts.js';
import { allRoutes } from './routes/index.js';
import { noteRefusals } from './routes/launch.js';
import { routerOf } from './routes/route.js';
import type { Tool, ToolOptions } from './tool.js';

export async function startLti(service: Service, takes: Takes, options: ToolOptions): Promise<Tool> {
  const db = await migrateLti(service.db);
  const tool: Tool = { ...service, db, takes, options, uploads: new Uploads(takes, service.limits, options) };
  await ensureKey(db);
  handleDelivery(tool);
  handleChecks(tool);
  watchGrades(tool);
  startReleasingGrades(tool);
  handleAccentColumns(tool);
  handleRosters(tool);
  handleRescoring(tool);
  startDeletingAbandoned(tool);
  gradeWhenScored(tool);
  service.routes.use(routerOf(tool, allRoutes(tool)), noteRefusals(tool));
  return tool;
}
