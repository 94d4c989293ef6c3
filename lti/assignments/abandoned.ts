// A platform never says that its form was cancelled after deep linking. All we can see is that no launch has come.
import { settledNow } from '../../adapters/service/storage/clock.js';
import { startSweeping } from '../../adapters/service/sweeps.js';
import { DAY_MS, HOUR_MS } from '../../core/durations.js';
import type { LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import { replaceItems } from './store.js';

/** Long, because an assignment that was set up for next term looks just the same. */
const ABANDONED_AFTER_MS = 365 * DAY_MS;

/** One that has been copied is in a real course, even if nobody opens it there. Model readings go with the rest. */
export const deleteAbandoned = (database: LtiDatabase): Promise<void> => database.transaction().execute(async (db) => {
  const abandoned = await db.selectFrom('lti_assignments as assignment').select('id')
    .where('link_id', 'is', null).where('created_at', '<', await settledNow(db) - ABANDONED_AFTER_MS)
    .where(({ not, exists, selectFrom }) => not(exists(selectFrom('lti_assignments as copy').select('copy.id')
      .whereRef('copy.origin_id', '=', 'assignment.id').whereRef('copy.id', '!=', 'assignment.id'))))
    .execute();
  for (const { id } of abandoned) {
    await replaceItems(db, id, []);
    await db.deleteFrom('lti_assignments').where('id', '=', id).execute();
  }
});

export function startDeletingAbandoned(tool: Tool): void {
  const failure = 'Unused assignments were not deleted';
  startSweeping(tool, { everyMs: HOUR_MS, failure, run: () => deleteAbandoned(tool.db) });
}
