import { Router } from 'express';
import { z } from 'zod';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { promptText } from '../../adapters/service/http/uploads.js';
import { checkContent, TOO_MANY_ITEMS, versionSchema } from '../assignments/content.js';
import { describeChanges } from '../assignments/describe.js';
import { editAssignment, lockVersion } from '../assignments/edit.js';
import { checkPrompts } from '../assignments/prompts.js';
import { contentToReuse, reusableBy } from '../assignments/reuse.js';
import { assignmentById, contentOf, identified, insertAssignment, isLocked } from '../assignments/store.js';
import { dropUnsaved, keepUnsaved, unsavedOf } from '../assignments/unsaved.js';
import { isLimited } from '../class/sections.js';
import { deepLinkingResponse } from '../protocol/deep-linking.js';
import { noteChange } from '../review/changes.js';
import { dropDraft } from '../review/rescore-drafts.js';
import { draftOf } from '../review/rescore-plan.js';
import type { LtiDatabase } from '../schema.js';
import { AUTHORS, sessionOf, type Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { haveSameRules, patched } from '../assignments/edits.js';
import { MAX_ITEMS, MOST_MOODLE_POINTS, type Overview } from '../assignments/views.js';
import { editing } from './scope.js';

const LOCKED = 'A student has handed in, so the texts and the grading rules can change only by rescoring.';

const textsSchema = z.object({ texts: z.array(promptText).max(MAX_ITEMS, TOO_MANY_ITEMS) });

/** A rescore shows every student's grades. */
const mayRescore = ({ member }: Session): boolean =>
  member.role === 'instructor' && !member.is_assistant && !isLimited(member);

async function overviewOf(db: LtiDatabase, session: Session): Promise<Overview> {
  const row = await assignmentById(db, session.assignmentId);
  const [assignment, draft] = [await contentOf(db, row), await draftOf(db, row.id)];
  return {
    id: row.id, assignment, isLocked: await isLocked(db, row.id), model: row.model, isRefitted: row.scorer_id !== null,
    mayRescore: mayRescore(session),
    arePointsRead: row.points_read_at !== null,
    pending: draft && mayRescore(session) ? patched(assignment, draft.patch) : null,
  };
}

export const authorRoutes = (tool: Tool): Router => Router()
  .post('/prompts', async (request, response) => {
    sessionOf(request, AUTHORS);
    response.json(await checkPrompts(checked(textsSchema, request.body).texts));
  })
  .post('/assignments', async (request, response) => {
    const session = sessionOf(request, AUTHORS);
    const { course, deepLinking } = session;
    if (!deepLinking) throw notFound('place for a new assignment');
    const content = await checkContent(tool, session, request.body);
    if (course.family === 'moodle' && !(Number.isInteger(content.points) && content.points <= MOST_MOODLE_POINTS)) {
      throw new HttpError(400, 'invalid', `Moodle takes a whole number of points from 1 to ${MOST_MOODLE_POINTS}.`);
    }
    const assignment = await tool.db.transaction().execute((db) =>
      insertAssignment(db, content, { courseId: course.id, model: tool.models.current.id }));
    const jwt = await deepLinkingResponse(tool, course, deepLinking, assignment);
    response.json({ returnUrl: deepLinking.returnUrl, jwt });
  })
  .get('/reusable', async (request, response) => {
    response.json(await reusableBy(tool.db, sessionOf(request, AUTHORS)));
  })
  .get('/reusable/:id', async (request, response) => {
    response.json(await contentToReuse(tool.db, sessionOf(request, AUTHORS), request.params.id));
  })
  .get('/unsaved', async (request, response) => {
    response.json(await unsavedOf(tool.db, sessionOf(request, AUTHORS)));
  })
  .put('/unsaved', async (request, response) => {
    await keepUnsaved(tool.db, sessionOf(request, AUTHORS), checked(z.looseObject({}), request.body));
    response.json({});
  })
  .delete('/unsaved', async (request, response) => {
    await dropUnsaved(tool.db, sessionOf(request, AUTHORS));
    response.json({});
  })
  .get('/assignment', async (request, response) => {
    response.json(await overviewOf(tool.db, sessionOf(request, AUTHORS)));
  })
  .put('/assignment', async (request, response) => {
    const session = editing(request);
    const content = await checkContent(tool, session, request.body);
    const { version } = checked(versionSchema, request.body);
    response.json(await tool.db.transaction().execute(async (db) => {
      const row = await lockVersion(db, session.assignmentId ?? '', version);
      const before = await contentOf(db, row);
      const after = await identified(db, row, content);
      if (!haveSameRules(before, after) && await isLocked(db, row.id)) throw new HttpError(409, 'locked', LOCKED);
      // An instructor's editor starts from the rescore that is waiting, so saving the old rules there withdraws it.
      if (mayRescore(session) || !haveSameRules(before, after)) await dropDraft(db, row.id);
      await editAssignment(tool, db, row, after);
      const changes = describeChanges(before, after).join('. ');
      if (changes) await noteChange(db, session.member, `Edited. ${changes}.`, { assignmentId: row.id });
      return overviewOf(db, session);
    }));
  });
