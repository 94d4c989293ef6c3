import { MINUTE_MS } from '../../../core/durations.js';
import type { Database } from './schema.js';

export interface RateLimits {
  /** Counts one use of `key`. Returns 0 if it is within `most` uses a window, or else the seconds to wait. */
  use(key: string, most: number, windowSeconds?: number): Promise<number>;
}

/** Counted in the database, in one statement, so that a limit holds across restarts and processes. */
export function databaseRateLimits(db: Database): RateLimits {
  let sweptAt = 0;
  return {
    async use(key, most, windowSeconds = 60) {
      const now = Date.now();
      if (now - sweptAt > MINUTE_MS) {
        sweptAt = now;
        await db.deleteFrom('rate_limits').where('resets_at', '<=', now).execute();
      }
      const { uses, resets_at } = await db.insertInto('rate_limits')
        .values({ key, uses: 1, resets_at: now + windowSeconds * 1000 })
        .onConflict((conflict) => conflict.column('key').doUpdateSet((eb) => {
          const whileOpen = eb.case().when('rate_limits.resets_at', '>', now);
          return {
            uses: whileOpen.then(eb('rate_limits.uses', '+', 1)).else(eb.ref('excluded.uses')).end(),
            resets_at: whileOpen.then(eb.ref('rate_limits.resets_at')).else(eb.ref('excluded.resets_at')).end(),
          };
        }))
        .returning(['uses', 'resets_at']).executeTakeFirstOrThrow();
      return uses <= most ? 0 : Math.ceil((resets_at - now) / 1000);
    },
  };
}
