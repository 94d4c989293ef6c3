// Results as an instructor has left them.
import { withoutDismissed } from '../../core/feedback/dismissals.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { takeView } from '../../adapters/service/takes/takes.js';
import type { TakeView } from '../../core/take.js';
import { doubtOf, FINDINGS_FORMAT, findingsOf, type Findings, type ScoredTake } from '../class/findings.js';
import type { LtiDatabase } from '../schema.js';
import { takesOfAttempt } from './progress.js';

export async function withDismissals(db: LtiDatabase, takes: TakeRow[]): Promise<TakeView[]> {
  if (takes.length === 0) return [];
  const rows = await db.selectFrom('lti_dismissals').selectAll().where('take_id', 'in', takes.map(({ id }) => id))
    .execute();
  return takes.map((take) => ({
    ...takeView(take),
    dismissed: rows.filter(({ take_id }) => take_id === take.id).map(({ word, place }) => ({ word, place })),
  }));
}

/** The attempt's scored takes, without their dismissed flags. */
export async function resultsOfAttempt(db: LtiDatabase, attemptId: string):
Promise<(ScoredTake & Pick<TakeView, 'item' | 'hasAudio'>)[]> {
  return (await withDismissals(db, await takesOfAttempt(db, attemptId))).flatMap(({ result, dismissed, ...take }) =>
    (result?.status === 'scored' ? [{ ...take, result: withoutDismissed(result, dismissed) }] : []));
}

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
  const findings = JSON.parse(stored) as Findings;
  if (findings.format === FINDINGS_FORMAT) return findings;
  const remade = findingsOf(await resultsOfAttempt(db, attemptId));
  await db.updateTable('lti_findings').set({ findings: JSON.stringify(remade) })
    .where('attempt_id', '=', attemptId).where('findings', '=', stored).execute();
  return remade;
}
