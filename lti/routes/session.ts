// What a page asks about its own session.
import { Router, type Request } from 'express';
import { z } from 'zod';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { admissionFor, openLink } from '../admission.js';
import { possibleSources } from '../assignments/lineage.js';
import { contentOf } from '../assignments/store.js';
import type { LinkChoice } from '../class/views.js';
import { saveCourse } from '../courses.js';
import type { Launch } from '../protocol/launch.js';
import { ANYONE, changeSession, findSession, sessionOf, tokenOf, type Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { editing } from './scope.js';

function choosing(request: Request): Session & { unbound: Launch } {
  const { unbound, ...session } = editing(request);
  if (!unbound) throw notFound('choice to make');
  return { ...session, unbound };
}

export const sessionRoutes = (tool: Tool): Router => Router()
  .get('/admission', (request, response) => {
    response.json(admissionFor(tool, tokenOf(request), sessionOf(request, ANYONE)));
  })
  .get('/link', async (request, response) => {
    const { course, unbound } = choosing(request);
    const sources = await possibleSources(tool.db, course, unbound);
    response.json({
      title: unbound.linkTitle ?? null,
      sources: await Promise.all(sources.map(async (source) =>
        ({ id: source.id, course: source.course_title, content: await contentOf(tool.db, source) }))),
    } satisfies LinkChoice);
  })
  .put('/link', async (request, response) => {
    const { member, unbound, courseUrl } = choosing(request);
    const { sourceId } = checked(z.object({ sourceId: z.string() }), request.body);
    const token = tokenOf(request);
    await tool.db.transaction().execute(async (db) => {
      // As in a launch, this write makes those who bind a link take turns. If a colleague came first, theirs stands.
      const context = await openLink(tool, db, unbound, await saveCourse(db, unbound), member, sourceId);
      if (context.unbound) throw new HttpError(409, 'stale', 'That is no longer one of the choices. Choose again.');
      await changeSession(db, token, { ...context, courseUrl });
    });
    response.json(admissionFor(tool, token, await findSession(tool.db, token)));
  });
