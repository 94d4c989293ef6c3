import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { MINUTE_MS } from '../../../core/durations.js';
import { readResult } from '../../../core/stored-result.js';
import { withoutTranscript } from '../../../core/transcript/erase.js';
import type { Service } from '../service.js';
import { settledNow } from '../storage/clock.js';
import type { RecordingStore } from '../storage/recordings.js';
import type { Database, ServiceTables } from '../storage/schema.js';
import { startSweeping } from '../sweeps.js';
import type { TakeTables } from './schema.js';

/** The expiry of a take whose deletion has begun, and cannot be called off. */
const BEING_DELETED = 0;

/** Puts off these takes' deletion until `time` at least. Returns false if it is too late for any of them. */
export async function holdTakes(transaction: Database<TakeTables>, ids: string[], time: number): Promise<boolean> {
  const held = await transaction.updateTable('takes')
    .set((eb) => ({ expires_at: eb.case().when('expires_at', '<', time).then(time).else(eb.ref('expires_at')).end() }))
    .where('id', 'in', ids).where('has_audio', '=', 1).where('expires_at', '!=', BEING_DELETED)
    .returning('id').execute();
  return held.length === new Set(ids).size;
}

/** What someone said in their own words is as personal as their voice, and goes with it. */
async function keepOnlyResult(db: Database<TakeTables>, id: string): Promise<void> {
  const take = await db.selectFrom('takes').select('result').where('id', '=', id).executeTakeFirst();
  const result = take?.result ? readResult(take.result) : null;
  const isFreeSpeech = result?.status === 'scored' && result.transcript !== undefined;
  await db.updateTable('takes')
    .set({ has_audio: 0, meant: null, ...(isFreeSpeech && { result: JSON.stringify(withoutTranscript(result)) }) })
    .where('id', '=', id).execute();
}

/** A recording that has yet to be scored is never deleted. The file goes before the row that would find it again. */
export async function deleteExpiredTakes(db: Database<TakeTables>, recordings: RecordingStore, stopping?: AbortSignal):
Promise<void> {
  const now = await settledNow(db);
  const isExpired = (eb: ExpressionBuilder<ServiceTables & TakeTables, 'takes'>): Expression<SqlBool> =>
    eb.and([eb('has_audio', '=', 1), eb('expires_at', '<', now), eb('status', '!=', 'waiting')]);
  // One at a time, since a long list would go stale: a period can be lengthened, and a take queued again.
  const next = db.selectFrom('takes').select('id').where(isExpired).limit(1);
  for (let found; !stopping?.aborted && (found = await next.executeTakeFirst());) {
    // This waits for a hand-in that is keeping the take, and turns away any that comes later.
    const take = await db.updateTable('takes').set({ expires_at: BEING_DELETED })
      .where('id', '=', found.id).where(isExpired).returning(['id', 'keeps_result']).executeTakeFirst();
    if (!take) continue;
    const { id, keeps_result } = take;
    await recordings.remove(id);
    if (keeps_result) await keepOnlyResult(db, id);
    else await db.deleteFrom('takes').where('id', '=', id).execute();
  }
}

export function startExpiry(service: Service, db: Database<TakeTables>): void {
  const sweepNow = startSweeping(service, {
    everyMs: MINUTE_MS,
    failure: 'Expired recordings could not be deleted',
    run: (stopping) => deleteExpiredTakes(db, service.recordings, stopping).then(() => service.recordings.tidy()),
  });
  sweepNow();
}
