// A deletion cannot be undone, and a clock can be wrong. So whatever deletes by age goes by `settledNow`, which leaves
// out a leap until it has lasted. A long stop looks just like a leap, and is treated as one.
import { DAY_MS, MINUTE_MS } from '../../../core/durations.js';
import type { Logger } from '../log.js';
import { takeTurns } from './dialect.js';
import type { Database } from './schema.js';

/** A smaller step is believed at once, so a night with the machine off delays no deletion. */
const LEAP_MS = DAY_MS;
const MUST_LAST_MS = DAY_MS;
/** Machines that share a database may differ by this much. */
export const SKEW_MS = MINUTE_MS;

/** Whether `time` was less than `ms` ago. One that is still to come was read from a clock that was ahead. */
export function isWithin(ms: number, time: number | null): boolean {
  const age = Date.now() - (time ?? -Infinity);
  return age < ms && age > -SKEW_MS;
}

export type OnSetBack = (transaction: Database, backMs: number) => Promise<void>;

export interface Leap {
  ms: number;
  lastedMs: number;
}

/** The leaps that are still in doubt, oldest first, once the clock has moved by `stepMs`. */
export function afterStep(leaps: Leap[], stepMs: number): Leap[] {
  if (stepMs > LEAP_MS) return [...leaps, { ms: stepMs, lastedMs: 0 }];
  if (stepMs >= 0) {
    return leaps.map(({ ms, lastedMs }) => ({ ms, lastedMs: lastedMs + stepMs }))
      .filter(({ lastedMs }) => lastedMs < MUST_LAST_MS);
  }
  // A clock that is put back takes back its latest leaps.
  const last = leaps.at(-1);
  if (!last) return [];
  const [earlier, ms] = [leaps.slice(0, -1), last.ms + stepMs];
  return ms > 0 ? [...earlier, { ...last, ms }] : afterStep(earlier, ms);
}

const lengthOf = (leaps: Leap[]): number => leaps.reduce((sum, { ms }) => sum + ms, 0);

async function readClock(db: Database): Promise<{ now: number; leaps: Leap[] }> {
  const seen = await db.selectFrom('clock').selectAll().executeTakeFirst();
  const now = Date.now();
  return { now, leaps: seen ? afterStep(JSON.parse(seen.leaps) as Leap[], now - seen.seen_at) : [] };
}

/** The time, less any leap that has yet to last. */
export async function settledNow<Tables>(db: Database<Tables>): Promise<number> {
  const { now, leaps } = await readClock(db as unknown as Database);
  return now - lengthOf(leaps);
}

/** For a job that deletes, and that a leap makes due early. */
export const isClockInDoubt = async <Tables>(db: Database<Tables>): Promise<boolean> =>
  (await readClock(db as unknown as Database)).leaps.length > 0;

/** Stores what the clock says, and returns how much of that is in doubt. */
export const noteTime = (database: Database): Promise<number> => database.transaction().execute(async (db) => {
  await takeTurns(db, 'clock');
  // A write comes first: SQLite cannot make a transaction that has read wait for its turn to write.
  await db.insertInto('clock').values({ id: 1, seen_at: Date.now(), leaps: '[]' })
    .onConflict((conflict) => conflict.doNothing()).execute();
  const { now, leaps } = await readClock(db);
  await db.updateTable('clock').set({ seen_at: now, leaps: JSON.stringify(leaps) }).execute();
  return lengthOf(leaps);
});

/** Returns how to stop. */
export async function watchClock(db: Database, log: Logger, onSetBack: OnSetBack): Promise<() => Promise<void>> {
  let wasInDoubt = false;
  // From here on it is this machine's own, since another's that runs ahead would look like a step every time.
  let lastTime = (await db.selectFrom('clock').select('seen_at').executeTakeFirst())?.seen_at ?? 0;
  async function note(): Promise<void> {
    const now = Date.now();
    const backMs = lastTime - now;
    if (backMs > SKEW_MS) await db.transaction().execute((transaction) => onSetBack(transaction, backMs));
    lastTime = now;
    const days = Math.round(await noteTime(db) / DAY_MS);
    if (days > 0 && !wasInDoubt) {
      log.warn({ days }, 'The clock has leapt ahead, or the service was stopped for long. What has expired because of '
        + 'that will be deleted in a day, unless the clock is put back');
    }
    wasInDoubt = days > 0;
  }
  const tick = (): Promise<void> => note().catch((err: unknown) => log.warn({ err }, 'The time could not be stored'));
  let noting = tick();
  await noting;
  const timer = setInterval(() => void (noting = noting.then(tick)), MINUTE_MS);
  return () => {
    clearInterval(timer);
    return noting;
  };
}
