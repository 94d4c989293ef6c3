import { z } from 'zod';
import { HttpError } from '../../adapters/service/http/errors.js';
import { promptText } from '../../adapters/service/http/uploads.js';
import { REFERENCES } from '../../core/reference.js';
import { checkContent, contentSchema, editSchema, TOO_MANY_ITEMS } from '../assignments/content.js';
import { differences } from '../assignments/differences.js';
import { editAssignment, lockVersion, rememberIfChanged } from '../assignments/edit.js';
import { checkPrompts } from '../assignments/prompts.js';
import { recordedIn } from '../assignments/recorded.js';
import { contentToReuse, reusableBy } from '../assignments/reuse.js';
import { assignmentById, contentOf, identified, insertAssignment, isLocked } from '../assignments/store.js';
import { dropUnsaved, keepUnsaved, unsavedOf } from '../assignments/unsaved.js';
import { rememberReference } from '../courses.js';
import { deepLinkingResponse } from '../protocol/deep-linking.js';
import { noteChange } from '../review/changes.js';
import { dropDraft } from '../review/rescore-drafts.js';
import { draftOf } from '../review/rescore-plan.js';
import type { LtiDatabase } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { haveSameRules, patched } from '../assignments/edits.js';
import { MAX_ITEMS, MOST_MOODLE_POINTS, type Overview } from '../assignments/views.js';
import { route, type Route } from './route.js';
import { meets } from './rules.js';

const LOCKED = 'A student has handed in, so the texts and the grading rules can change only by rescoring.';

const draftSchema = z.object({ name: z.string().regex(/^[^\0]{1,400}$/).optional() });
const textsSchema = z.object({
  texts: z.array(promptText).max(MAX_ITEMS, TOO_MANY_ITEMS), reference: z.enum(REFERENCES).default('us'),
});

/** A rescore shows every student's grades. */
const mayRescore = ({ member }: Session): boolean => meets(member, 'governing');

async function overviewOf(db: LtiDatabase, session: Session): Promise<Overview> {
  const row = await assignmentById(db, session.assignmentId);
  const [assignment, draft] = [await contentOf(db, row), await draftOf(db, row.id)];
  return {
    id: row.id, assignment, isLocked: await isLocked(db, row.id), model: row.model, isRefitted: row.scorer_id !== null,
    mayRescore: mayRescore(session),
    recorded: await recordedIn(db, row),
    arePointsRead: row.points_read_at !== null,
    pending: draft && mayRescore(session) ? patched(assignment, draft.patch) : null,
  };
}

export const authorRoutes = (tool: Tool): Route[] => [
  route('POST', '/prompts', {
    who: 'authoring', isHarmless: true, body: textsSchema,
    handle: ({ body }) => checkPrompts(body.texts, body.reference),
  }),
  route('POST', '/assignments', {
    who: 'authoring', page: 'compose', isHarmless: true, body: contentSchema,
    async handle({ session, body: content }) {
      const [course, deepLinking] = [session.course, session.deepLinking!];
      await checkContent(tool, session, content);
      if (course.family === 'moodle' && !(Number.isInteger(content.points) && content.points <= MOST_MOODLE_POINTS)) {
        throw new HttpError(400, 'invalid', `Moodle takes a whole number of points from 1 to ${MOST_MOODLE_POINTS}.`);
      }
      const assignment = await tool.db.transaction().execute((db) =>
        insertAssignment(db, content, { courseId: course.id, model: tool.models.current.id }));
      await rememberReference(tool.db, course.id, content.reference);
      const jwt = await deepLinkingResponse(tool, course, deepLinking, assignment);
      return { returnUrl: deepLinking.returnUrl, jwt };
    },
  }),
  route('GET', '/reusable', { who: 'authoring', handle: ({ session }) => reusableBy(tool.db, session) }),
  route('GET', '/reusable/:source', {
    who: 'authoring',
    handle: ({ session, source }) => contentToReuse(tool.db, session, source),
  }),
  route('GET', '/unsaved', {
    who: 'authoring', query: draftSchema,
    handle: ({ session, query }) => unsavedOf(tool.db, session, query.name),
  }),
  route('PUT', '/unsaved', {
    who: 'authoring', isHarmless: true, query: draftSchema, body: z.looseObject({}),
    handle: ({ session, query, body }) => keepUnsaved(tool.db, session, body, query.name),
  }),
  route('DELETE', '/unsaved', {
    who: 'authoring', isHarmless: true, query: draftSchema,
    handle: ({ session, query }) => dropUnsaved(tool.db, session, query.name),
  }),
  route('GET', '/assignment', { who: 'authoring', handle: ({ session }) => overviewOf(tool.db, session) }),
  route('PUT', '/assignment', {
    who: 'editing', body: editSchema,
    async handle({ session, body: { version, ...content } }) {
      await checkContent(tool, session, content);
      const earlier = await assignmentById(tool.db, session.assignmentId);
      const overview = await tool.db.transaction().execute(async (db) => {
        const row = await lockVersion(db, session.assignmentId ?? '', version);
        const before = await contentOf(db, row);
        const after = await identified(db, row, content);
        if (!haveSameRules(before, after) && await isLocked(db, row.id)) throw new HttpError(409, 'locked', LOCKED);
        // An instructor's editor starts from the rescore that is waiting, so saving the old rules there withdraws it.
        if (mayRescore(session) || !haveSameRules(before, after)) await dropDraft(db, row.id);
        await editAssignment(tool, db, row, after);
        const edited = { code: 'edited', differences: differences(before, after) } as const;
        if (edited.differences.length > 0) await noteChange(db, session.member, edited, { assignmentId: row.id });
        return overviewOf(db, session);
      });
      await rememberIfChanged(tool.db, earlier);
      return overview;
    },
  }),
];
