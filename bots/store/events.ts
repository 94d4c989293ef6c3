import { settledNow } from '../../adapters/service/storage/clock.js';
import { DAY_MS } from '../../core/durations.js';
import { digest } from './digest.js';
import type { BotDatabase } from './schema.js';

/** Far longer than either platform repeats an event, or than the bot looks back after a restart. */
const REMEMBERED_MS = 7 * DAY_MS;

export const wasHandled = async (db: BotDatabase, event: string): Promise<boolean> =>
  Boolean(await db.selectFrom('bot_events').select('id').where('id', '=', digest(event)).executeTakeFirst());

/** Runs `handle` in a transaction, unless this or another process has already done so for `event`. */
export function onceOnly(db: BotDatabase, event: string, handle: (db: BotDatabase) => Promise<void>): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const isNew = await transaction.insertInto('bot_events').values({ id: digest(event), at: Date.now() })
      .onConflict((conflict) => conflict.doNothing()).returning('id').executeTakeFirst();
    await transaction.deleteFrom('bot_events').where('at', '<', await settledNow(transaction) - REMEMBERED_MS)
      .execute();
    if (isNew) await handle(transaction);
    return Boolean(isNew);
  });
}
