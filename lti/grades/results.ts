// Results as an instructor has left them.
import { asRuled } from '../../core/feedback/rulings.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { takeView } from '../../adapters/service/takes/takes.js';
import type { TakeView } from '../../core/take.js';
import { doubtOf, FINDINGS_FORMAT, findingsOf, type Findings, type ScoredTake } from '../class/findings.js';
import type { LtiDatabase } from '../schema.js';
import type { RuledItem } from './marks.js';
import { takesOfAttempt } from './progress.js';
import { rulingsOn, unrecordedMarks } from './rulings.js';

export async function withRulings(db: LtiDatabase, takes: TakeRow[]): Promise<TakeView[]> {
  const rulings = await rulingsOn(db, takes.map(({ id }) => id));
  return takes.map((take) => ({ ...takeView(take), dismissed: [], ...rulings.get(take.id) }));
}

/** The attempt's scored takes, as they have been ruled on. */
export async function resultsOfAttempt(db: LtiDatabase, attemptId: string):
Promise<(ScoredTake & Pick<TakeView, 'item' | 'hasAudio' | 'setMark'>)[]> {
  return (await withRulings(db, await takesOfAttempt(db, attemptId))).flatMap(({ result, ...take }) =>
    (result?.status === 'scored' ? [{ ...take, result: asRuled(result, take) }] : []));
}

export const markedItems = async (db: LtiDatabase, attemptId: string): Promise<RuledItem[]> =>
  Object.entries(await unrecordedMarks(db, attemptId)).map(([item, setMark]) => ({ item: Number(item), setMark }));

/** All that the attempt's grade is made of. */
export const itemsOfAttempt = async (db: LtiDatabase, attemptId: string): Promise<RuledItem[]> =>
  [...await resultsOfAttempt(db, attemptId), ...await markedItems(db, attemptId)];

/** Call it whenever a graded attempt's results or flags change. */
export async function saveFindings(db: LtiDatabase, attemptId: string): Promise<void> {
  const takes = await resultsOfAttempt(db, attemptId);
  const found = findingsOf(takes);
  const findings = JSON.stringify(found);
  await db.insertInto('lti_findings').values({ attempt_id: attemptId, findings })
    .onConflict((conflict) => conflict.column('attempt_id').doUpdateSet({ findings })).execute();
  await db.updateTable('lti_attempts').set({ doubt: doubtOf(takes, found) }).where('id', '=', attemptId).execute();
}

export async function readFindings(db: LtiDatabase, attemptId: string, stored: string): Promise<Findings> {
  // One of release 0.2.0 names no reference, and could not be made again where a transcript has been erased.
  const findings = { reference: 'us', ...JSON.parse(stored) } as Findings;
  if (findings.format === FINDINGS_FORMAT) return findings;
  const remade = findingsOf(await resultsOfAttempt(db, attemptId));
  await db.updateTable('lti_findings').set({ findings: JSON.stringify(remade) })
    .where('attempt_id', '=', attemptId).where('findings', '=', stored).execute();
  return remade;
}
