import { Router, type Request } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { countUse } from '../../adapters/service/http/limits.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import { studentView } from '../class/student.js';
import { visibleAttempt } from '../grades/access.js';
import { handIn } from '../grades/attempts.js';
import { reviewOf } from '../grades/review.js';
import { pickTry, startItem, workOf } from '../grades/work.js';
import { studentFiles } from '../records/student-data.js';
import { ANYONE, sessionOf, type Session } from '../sessions.js';
import type { Tool } from '../tool.js';

const EXPORTS_PER_MINUTE = 2;
const MOST_OFFERED = 5_000;

const handInSchema = z.object({
  takes: z.array(z.string()).min(1, 'Record something first.').max(MOST_OFFERED), version: z.string(),
});
const pickSchema = z.object({ takeId: z.string().nullable(), version: z.string() });

/** A review launch does not bring the platform's dates and limits, so it cannot be used to get round them. */
export function working(request: Request, roles = ANYONE): Session {
  const session = sessionOf(request, roles);
  if (session.opening.page !== 'assignment') throw notFound('assignment');
  return session;
}

export function studentRoutes(tool: Tool): Router {
  const { db } = tool;

  return Router()
    .get('/work', async (request, response) => void response.json(await workOf(db, sessionOf(request, ANYONE))))
    .get('/me', async (request, response) => {
      const view = await studentView(db, sessionOf(request, ['learner']).member, 'student');
      // Only the LMS knows which of the others are published.
      response.json({ ...view, assignments: view.assignments.filter(({ attempts }) => attempts.length > 0) });
    })
    .get('/me/data.zip', async (request, response) => {
      const { member } = sessionOf(request, ['learner']);
      await countUse(tool.limits, response, { of: 'downloads', key: `export/${member.id}`, most: EXPORTS_PER_MINUTE });
      await sendZip(response, 'my-data.zip', studentFiles(tool, member, 'student'), tool.log);
    })
    .post('/attempts', async (request, response) => {
      const session = working(request, ['learner']);
      await handIn(tool, session, checked(handInSchema, request.body));
      response.json(await workOf(db, session));
    })
    .post('/items/:item/start', async (request, response) => {
      const session = working(request);
      await startItem(db, session, Number(request.params.item));
      response.json(await workOf(db, session));
    })
    .put('/items/:item/pick', async (request, response) => {
      const session = working(request);
      const { takeId, version } = checked(pickSchema, request.body);
      await pickTry(db, session, Number(request.params.item), takeId, version);
      response.json(await workOf(db, session));
    })
    .get('/attempts/:id', async (request, response) => {
      const { member } = sessionOf(request, ANYONE);
      const attempt = await visibleAttempt(db, member, request.params.id);
      if (!attempt) throw notFound('attempt');
      response.json(await reviewOf(db, member, attempt));
    });
}
