import { MINUTE_MS } from '../../../core/durations.js';
import { isWithin, SKEW_MS } from './clock.js';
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
      if (!isWithin(MINUTE_MS, sweptAt)) {
        sweptAt = now;
        await db.deleteFrom('rate_limits').where('resets_at', '<=', now).execute();
      }
      const end = now + windowSeconds * 1000;
      const { uses, resets_at } = await db.insertInto('rate_limits').values({ key, uses: 1, resets_at: end })
        .onConflict((conflict) => conflict.column('key').doUpdateSet((eb) => {
          // A window that ends later than a new one would was opened while the clock was ahead.
          const whileOpen = eb.case().when(eb.between('rate_limits.resets_at', now + 1, end + SKEW_MS));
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
