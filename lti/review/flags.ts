// Dismissing a flag that the scorer got wrong.
import { notFound } from '../../adapters/service/http/errors.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { takeView } from '../../adapters/service/takes/takes.js';
import type { FlagPlace } from '../../core/feedback/dismissals.js';
import { assignmentById, itemNumber, itemsOf } from '../assignments/store.js';
import { lockMember } from '../courses.js';
import { regradeAttempt } from '../grades/attempts.js';
import { updateGrade } from '../grades/gradebook.js';
import { takesOfAttempt } from '../grades/progress.js';
import type { AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { noteChange, wordName } from './changes.js';
import { answerIfCleared } from './requests.js';

export interface FlagRuling extends FlagPlace {
  item: number;
  isDismissed: boolean;
  /** As the page showed it. A rescore can put another flag in its place. */
  label?: string;
}

/** Call it in a transaction. */
export async function ruleOnFlag(
  tool: Tool, db: LtiDatabase, author: MemberRow, attempt: AttemptRow, ruling: FlagRuling,
): Promise<void> {
  const { item, word, place, isDismissed } = ruling;
  await lockMember(db, attempt.member_id);
  const take = (await takesOfAttempt(db, attempt.id)).find((each) => each.item === item);
  const result = take && takeView(take).result;
  if (!take || result?.status !== 'scored' || !result.words[word]) throw notFound('flag');
  const flag = flagsOf(result.words[word]).find((each) => each.place === place);
  if (!flag || (ruling.label ?? flag.label) !== flag.label) throw notFound('flag');

  const key = { take_id: take.id, word, place };
  const changed = isDismissed
    ? await db.insertInto('lti_dismissals').values(key).onConflict((conflict) => conflict.doNothing())
      .returning('word').executeTakeFirst()
    : await db.deleteFrom('lti_dismissals').where((eb) => eb.and(key)).returning('word').executeTakeFirst();
  if (!changed) return;
  const number = itemNumber(await itemsOf(db, attempt.assignment_id), item);
  await noteChange(db, author,
    `${isDismissed ? 'Dismissed' : 'Restored'} a flag on ${wordName(result, word)} in item ${number}: ${flag.label}.`,
    { assignmentId: attempt.assignment_id, memberId: attempt.member_id });
  // One recording can be in several attempts.
  const attempts = await db.selectFrom('lti_attempt_takes as part')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'part.attempt_id').select('attempt.id')
    .where('part.take_id', '=', take.id).where('attempt.state', '=', 'graded').execute();
  const assignment = await assignmentById(db, attempt.assignment_id);
  for (const { id } of attempts) await regradeAttempt(db, assignment, id);
  await updateGrade(tool, db, assignment, attempt.member_id, 'flag');
  await answerIfCleared(db, attempt, ruling);
}
