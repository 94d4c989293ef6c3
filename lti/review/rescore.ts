// Applies a rescore that an instructor has seen: all of it, or none.
import { HttpError } from '../../adapters/service/http/errors.js';
import { differences } from '../assignments/differences.js';
import { editAssignment, lockClass } from '../assignments/edit.js';
import { assignmentById, lockAssignment } from '../assignments/store.js';
import { updateGrade } from '../grades/gradebook.js';
import { saveFindings } from '../grades/results.js';
import { saveRulings } from '../grades/rulings.js';
import type { AssignmentRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { noteChange } from './changes.js';
import { moveToModel } from './earlier-model.js';
import { moveRequests } from './requests.js';
import { dropDraft } from './rescore-drafts.js';
import { outcomeOf, planRescore, type Plan } from './rescore-plan.js';

async function replaceResult(db: LtiDatabase, takeId: string): Promise<void> {
  const { result, rulings, places } = await outcomeOf(db, takeId, true);
  await db.updateTable('takes').set({ result: JSON.stringify(result), score: result.score }).where('id', '=', takeId)
    .execute();
  await saveRulings(db, takeId, rulings);
  await moveRequests(db, takeId, places);
}

async function regrade(tool: Tool, db: LtiDatabase, author: MemberRow, assignment: AssignmentRow, plan: Plan):
Promise<void> {
  for (const takeId of new Set(plan.attempts.flatMap(({ rescored }) => rescored))) await replaceResult(db, takeId);
  for (const { id, score, percent, rescored } of plan.attempts) {
    await db.updateTable('lti_attempts').set({ score, percent }).where('id', '=', id).execute();
    if (rescored.length > 0) await saveFindings(db, id);
  }
  for (const { memberId, before, after } of plan.grades) {
    await updateGrade(tool, db, assignment, memberId, 'rescore');
    if (before === after) continue;
    await noteChange(db, author, { code: 'grade-rescored', from: before, to: after },
      { assignmentId: assignment.id, memberId });
  }
}

export const applyRescore = (tool: Tool, author: MemberRow, assignmentId: string, seal: string): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    await lockAssignment(db, assignmentId);
    const assignment = await assignmentById(db, assignmentId);
    await lockClass(db, assignment);
    const plan = await planRescore(db, assignment);
    if (plan?.seal !== seal || plan.pending > 0) {
      throw new HttpError(409, 'stale', 'The grades have changed since you looked, so nothing was sent. Look again.');
    }
    const { before, after, newModel } = plan;
    await noteChange(db, author, { code: 'rescored', differences: differences(before, after), newModel },
      { assignmentId });
    if (plan.draft.scoring) await moveToModel(tool, db, assignment, plan.draft.scoring);
    await regrade(tool, db, author, await editAssignment(tool, db, assignment, plan.after, plan.settled), plan);
    await dropDraft(db, assignmentId);
  });
