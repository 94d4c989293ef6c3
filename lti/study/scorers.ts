// Puts an adopted refit's score in the place of the engine's.
import { regraded } from '../../core/feedback/account.js';
import type { Scored } from '../../core/result.js';
import { refitInputs, refitScore, type Refit } from '../../core/paper/refit.js';
import type { AlignmentModel } from '../../core/paper/alignment.js';
import { readResult } from '../../core/stored-result.js';
import { ownerParts } from '../grades/access.js';
import type { LtiDatabase, ScorerRow } from '../schema.js';

/** It carries the alignment model too, so that scoring with it reads no file. */
export interface StoredRefit extends Refit {
  learner: AlignmentModel;
}

/** The engine's own score is kept, since later refits start from it. */
type Refitted = Scored & { engineScore?: number };

export const parametersOf = ({ parameters }: ScorerRow): StoredRefit => JSON.parse(parameters) as StoredRefit;

export const scorerById = (db: LtiDatabase, id: string | null): Promise<ScorerRow | undefined> =>
  db.selectFrom('lti_scorers').selectAll().where('id', '=', id ?? '').executeTakeFirst();

/** A stored result as the engine gave it. */
export function engineResult(stored: string): Scored {
  const { engineScore, ...result } = readResult<Refitted>(stored);
  return engineScore === undefined ? result : regraded(result, engineScore);
}

export async function withRefit(db: LtiDatabase, scorerId: string | null, result: Scored): Promise<Refitted> {
  const scorer = await scorerById(db, scorerId);
  // A refit has heard only readings, and knows nothing of unsure words.
  if (!scorer || result.transcript !== undefined) return result;
  const refit = parametersOf(scorer);
  return { ...regraded(result, refitScore(refit, refitInputs(refit.learner, result))), engineScore: result.score };
}

/** Runs in the transaction that stores the result, so that practice, attempts and grades all show one score. */
export async function refitTake(db: LtiDatabase, takeId: string): Promise<void> {
  const take = await db.selectFrom('takes').select(['owner', 'result']).where('id', '=', takeId)
    .where('status', '=', 'scored').executeTakeFirst();
  const assignment = take && await db.selectFrom('lti_assignments').select('scorer_id')
    .where('id', '=', ownerParts(take.owner)?.assignmentId ?? '').executeTakeFirst();
  if (!assignment?.scorer_id) return;
  const result = await withRefit(db, assignment.scorer_id, engineResult(take!.result!));
  await db.updateTable('takes').set({ score: result.score, result: JSON.stringify(result) }).where('id', '=', takeId)
    .execute();
}
