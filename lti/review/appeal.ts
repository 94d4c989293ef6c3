// An instructor rules on a recording that was handed in, and its grade follows.
import { notFound } from '../../adapters/service/http/errors.js';
import { takeView } from '../../adapters/service/takes/takes.js';
import { assignmentById, contentOf, itemNumber } from '../assignments/store.js';
import { lockMember } from '../courses.js';
import { regradeAttempt } from '../grades/attempts.js';
import { updateGrade } from '../grades/gradebook.js';
import { takesOfAttempt } from '../grades/progress.js';
import { rulingsOnTake, saveRulings } from '../grades/rulings.js';
import type { AttemptRow, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { noteChange } from './changes.js';
import { decide } from './decisions.js';
import { answerIfCleared } from './requests.js';
import type { Decision } from './views.js';

/** A decision that is sent twice changes nothing the second time. */
export const ruleOn = (tool: Tool, author: MemberRow, attempt: AttemptRow, item: number, decision: Decision):
Promise<void> => tool.db.transaction().execute(async (db) => {
  await lockMember(db, attempt.member_id);
  const take = (await takesOfAttempt(db, attempt.id)).find((each) => each.item === item);
  const result = take && takeView(take).result;
  if (!take || result?.status !== 'scored') throw notFound('recording');
  const assignment = await assignmentById(db, attempt.assignment_id);
  const [content, before] = [await contentOf(db, assignment), await rulingsOnTake(db, take.id)];
  const where = `item ${itemNumber(content.items, item)}`;
  const change = decide({ basis: content, result, rulings: before, where }, decision);
  if (!change) return;
  await saveRulings(db, take.id, { ...before, ...change.rulings });
  await noteChange(db, author, change.description, { assignmentId: assignment.id, memberId: attempt.member_id });
  // One recording can be in several attempts.
  const attempts = await db.selectFrom('lti_attempt_takes as part')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'part.attempt_id').select('attempt.id')
    .where('part.take_id', '=', take.id).where('attempt.state', '=', 'graded').execute();
  for (const { id } of attempts) await regradeAttempt(db, assignment, id);
  await updateGrade(tool, db, assignment, attempt.member_id, 'flag');
  await answerIfCleared(db, attempt, take.id);
});
