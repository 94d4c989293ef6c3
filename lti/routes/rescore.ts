import { z } from 'zod';
import { checkContent, editSchema, versionSchema } from '../assignments/content.js';
import { lockVersion, rememberIfChanged } from '../assignments/edit.js';
import { checkColumns } from '../grades/read-back.js';
import { earlierModelOf } from '../review/earlier-model.js';
import { beginModelRescore, beginRescore, dropDraft, previewRescore } from '../review/rescore-drafts.js';
import { applyRescore } from '../review/rescore.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

export const rescoreRoutes = (tool: Tool): Route[] => [
  route('PUT', '/assignments/:assignment/rescore', {
    who: 'governing', body: editSchema,
    async handle({ session, assignment, body: { version, ...content } }) {
      await checkContent(tool, session, content);
      // The preview says which grades in the gradebook will stay.
      await checkColumns(tool, session.course, { linkId: assignment.link_id, isWanted: true });
      return beginRescore(tool, assignment.id, version, content);
    },
  }),
  route('GET', '/assignments/:assignment/rescore', {
    who: 'governing',
    handle: ({ assignment }) => previewRescore(tool, assignment),
  }),
  route('DELETE', '/assignments/:assignment/rescore', {
    who: 'governing', body: versionSchema,
    handle: ({ assignment, body }) => tool.db.transaction().execute(async (db) => {
      await lockVersion(db, assignment.id, body.version);
      await dropDraft(db, assignment.id);
    }),
  }),
  route('GET', '/assignments/:assignment/model', {
    who: 'governing',
    handle: ({ assignment }) => earlierModelOf(tool, assignment),
  }),
  route('POST', '/assignments/:assignment/model', {
    who: 'governing', body: z.object({}),
    async handle({ session, assignment }) {
      await checkColumns(tool, session.course, { linkId: assignment.link_id, isWanted: true });
      return beginModelRescore(tool, assignment.id);
    },
  }),
  route('POST', '/assignments/:assignment/rescore/apply', {
    who: 'governing', body: z.object({ seal: z.string() }),
    async handle({ session, assignment, body }) {
      await applyRescore(tool, session.member, assignment.id, body.seal);
      await rememberIfChanged(tool.db, assignment);
    },
  }),
];
