// What a page asks about its own session.
import { z } from 'zod';
import { HttpError } from '../../adapters/service/http/errors.js';
import { isLanguage } from '../../core/language/languages.js';
import { admissionFor, openLink } from '../admission.js';
import { possibleSources } from '../assignments/lineage.js';
import { contentOf } from '../assignments/store.js';
import type { LinkChoice } from '../class/views.js';
import { saveCourse } from '../courses.js';
import { changeSession, findSession, tokenOf } from '../sessions.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

export const sessionRoutes = (tool: Tool): Route[] => [
  route('GET', '/admission', {
    who: 'attending',
    handle: ({ session, request }) => admissionFor(tool, tokenOf(request), session),
  }),
  route('PUT', '/language', {
    who: 'attending', isHarmless: true, body: z.object({ language: z.string().refine(isLanguage) }),
    async handle({ session: { member }, body }) {
      await tool.db.updateTable('lti_members').set(body).where('id', '=', member.id).execute();
    },
  }),

  route('GET', '/link', {
    who: 'editing', page: 'choose',
    async handle({ session: { course, unbound } }): Promise<LinkChoice> {
      const sources = await possibleSources(tool.db, course, unbound!);
      return {
        title: unbound!.linkTitle ?? null,
        sources: await Promise.all(sources.map(async (source) =>
          ({ id: source.id, course: source.course_title, content: await contentOf(tool.db, source) }))),
      };
    },
  }),
  route('PUT', '/link', {
    who: 'editing', page: 'choose', body: z.object({ sourceId: z.string() }),
    async handle({ session: { member, unbound, courseUrl }, body, request }) {
      const token = tokenOf(request);
      await tool.db.transaction().execute(async (db) => {
        // As in a launch, this write makes those who bind a link take turns. If a colleague came first, theirs stands.
        const context = await openLink(tool, db, unbound!, await saveCourse(db, unbound!), member, body.sourceId);
        if (context.unbound) throw new HttpError(409, 'stale', 'That is no longer one of the choices. Choose again.');
        await changeSession(db, token, { ...context, courseUrl });
      });
      return admissionFor(tool, token, await findSession(tool.db, token));
    },
  }),
];
