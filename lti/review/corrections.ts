// A corrected transcript can hide a mistake, so what it gains waits for an instructor.
import { fitted } from '../../core/feedback/account.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import type { Scored } from '../../core/result.js';
import { readResult } from '../../core/stored-result.js';
import { isCorrectionWaiting } from '../grades/policy.js';
import { withRulings } from '../grades/results.js';
import type { LtiDatabase } from '../schema.js';

/** The gain becomes a line of the account, and an instructor accepts the correction by dismissing it. */
export function withGainHeld(result: Scored): Scored {
  const { score, firstScore = score, losses } = result;
  if (firstScore >= score) return result;
  const held = fitted([...losses, { kind: 'correction', points: score - firstScore }], 100 - firstScore);
  return { ...result, score: firstScore, losses: held };
}

/** Runs in the transaction that stores the result. */
export async function holdGain(db: LtiDatabase, takeId: string): Promise<void> {
  const take = await db.selectFrom('takes').select('result').where('id', '=', takeId).where('status', '=', 'scored')
    .where('meant', 'is not', null).executeTakeFirst();
  if (!take) return;
  const result = withGainHeld(readResult<Scored>(take.result!));
  await db.updateTable('takes').set({ score: result.score, result: JSON.stringify(result) }).where('id', '=', takeId)
    .execute();
}

/** By member, the attempts with a correction that nobody has ruled on. */
export async function waitingCorrections(db: LtiDatabase, assignmentId: string):
Promise<Map<string, { attempt_id: string }[]>> {
  const rows = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id')
    .innerJoin('takes', 'takes.id', 'part.take_id').selectAll('takes').select(['attempt_id', 'member_id'])
    .where('assignment_id', '=', assignmentId).where('state', '=', 'graded').where('meant', 'is not', null)
    .orderBy('sequence').execute();
  const views = await withRulings(db, rows);
  return groupBy(rows.filter((_, place) => isCorrectionWaiting(views[place])), ({ member_id }) => member_id);
}
