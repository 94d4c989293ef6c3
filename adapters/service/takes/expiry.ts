import { MINUTE_MS } from '../../../core/durations.js';
import type { Service } from '../service.js';
import { settledNow } from '../storage/clock.js';
import type { RecordingStore } from '../storage/recordings.js';
import type { Database } from '../storage/schema.js';
import type { TakeTables } from './schema.js';

/** A recording that has yet to be scored is never deleted. The file goes before the row that would find it again. */
export async function deleteExpiredTakes(db: Database<TakeTables>, recordings: RecordingStore, stopping?: AbortSignal):
Promise<void> {
  const now = await settledNow(db);
  // One at a time, since a long list would go stale: a period can be lengthened, and a take queued again.
  const next = db.selectFrom('takes').select(['id', 'keeps_result'])
    .where('has_audio', '=', 1).where('expires_at', '<', now).where('status', '!=', 'waiting').limit(1);
  for (let take; !stopping?.aborted && (take = await next.executeTakeFirst());) {
    const { id, keeps_result } = take;
    await recordings.remove(id);
    if (keeps_result) await db.updateTable('takes').set({ has_audio: 0 }).where('id', '=', id).execute();
    else await db.deleteFrom('takes').where('id', '=', id).execute();
  }
}

export function startExpiry(service: Service, db: Database<TakeTables>): void {
  const stopping = new AbortController();
  let sweeping = Promise.resolve();
  const sweep = (): void => {
    sweeping = sweeping.then(() => deleteExpiredTakes(db, service.recordings, stopping.signal))
      .catch((err: unknown) => service.log.error({ err }, 'Expired recordings could not be deleted'));
  };
  const timer = setInterval(sweep, MINUTE_MS);
  sweep();
  service.onStop(() => {
    clearInterval(timer);
    stopping.abort();
    return sweeping;
  });
}
