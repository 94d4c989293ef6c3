// An instructor rules on an item of an attempt, and its grade follows.
import { notFound } from '../../adapters/service/http/errors.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { takeView } from '../../adapters/service/takes/takes.js';
import { assignmentById, contentOf, itemNumber } from '../assignments/store.js';
import type { Basis } from '../assignments/views.js';
import { lockMember } from '../courses.js';
import { regradeAttempt } from '../grades/attempts.js';
import { updateGrade } from '../grades/gradebook.js';
import { takesOfAttempt } from '../grades/progress.js';
import { rulingsOnTake, saveRulings, unrecordedMarks } from '../grades/rulings.js';
import type { AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { noteChange } from './changes.js';
import { decide, onMark } from './decisions.js';
import type { RulingDeed } from './deeds.js';
import { answerIfCleared } from './requests.js';
import type { Decision } from './views.js';

/** What a decision did, and the attempts that it concerns. Undefined if it changed nothing. */
type Outcome = { deed: RulingDeed; attemptIds: string[] } | undefined;

async function onRecording(db: LtiDatabase, basis: Basis, take: TakeRow, decision: Decision): Promise<Outcome> {
  const [{ result }, before] = [takeView(take), await rulingsOnTake(db, take.id)];
  if (result?.status !== 'scored') throw notFound('recording');
  const change = decide({ basis, result, rulings: before }, decision);
  if (!change) return undefined;
  await saveRulings(db, take.id, { ...before, ...change.rulings });
  // One recording can be in several attempts.
  const attempts = await db.selectFrom('lti_attempt_takes as part')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'part.attempt_id').select('attempt.id')
    .where('part.take_id', '=', take.id).where('attempt.state', '=', 'graded').execute();
  return { deed: change.deed, attemptIds: attempts.map(({ id }) => id) };
}

/** As when it was heard in class, or is excused. The mark belongs to this attempt alone. */
async function onUnrecorded(db: LtiDatabase, { id, state }: AttemptRow, item: number, decision: Decision):
Promise<Outcome> {
  if (decision.on !== 'mark' || state !== 'graded') throw notFound('recording');
  const marks = await unrecordedMarks(db, id);
  const change = onMark(marks[item] ?? null, decision);
  if (!change) return undefined;
  await db.updateTable('lti_attempts').set({ marks: JSON.stringify({ ...marks, [item]: change.rulings.setMark }) })
    .where('id', '=', id).execute();
  return { deed: change.deed, attemptIds: [id] };
}

/** A decision that is sent twice changes nothing the second time. */
export const ruleOn = (tool: Tool, author: MemberRow, attempt: AttemptRow, item: number, decision: Decision):
Promise<void> => tool.db.transaction().execute(async (db) => {
  await lockMember(db, attempt.member_id);
  const assignment = await assignmentById(db, attempt.assignment_id);
  const content = await contentOf(db, assignment);
  const take = (await takesOfAttempt(db, attempt.id)).find((each) => each.item === item);
  const number = itemNumber(content.items, item);
  if (!take && number === 0) throw notFound('item');
  const outcome = await (take ? onRecording(db, content, take, decision) : onUnrecorded(db, attempt, item, decision));
  if (!outcome) return;
  await noteChange(db, author, { ...outcome.deed, item: number },
    { assignmentId: assignment.id, memberId: attempt.member_id });
  for (const id of outcome.attemptIds) await regradeAttempt(db, assignment, id);
  await updateGrade(tool, db, assignment, attempt.member_id, 'flag');
  if (take) await answerIfCleared(db, attempt, take.id);
});
