// The `jobs` table, which has every job on either database.
import type { ExpressionBuilder, SelectQueryBuilder, UpdateObject } from 'kysely';
import { DAY_MS } from '../../../core/durations.js';
import { SKEW_MS } from '../storage/clock.js';
import type { Database, JobRow, ServiceTables } from '../storage/schema.js';
import type { NewJob } from './store.js';

export const UNCLAIMED = { claim: null, claimed_until: null, held_lane: null };

/** How many times, in the life of a claim, it is renewed and lapsed ones are looked for. */
export const LOOKS_A_CLAIM = 5;

/** Short of the setting, to leave time for a lapse to be noticed. */
export const leaseMs = (claimMs: number): number => claimMs * (1 - 1.25 / LOOKS_A_CLAIM);

/** Returns false if a job with its id is already there. */
export async function insertJob(db: Database, job: NewJob): Promise<boolean> {
  return await db.insertInto('jobs').values(job).onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id').executeTakeFirst() !== undefined;
}

export async function countJobsOf(db: Database, person: string): Promise<number> {
  const { count } = await db.selectFrom('jobs').select((eb) => eb.fn.countAll().as('count'))
    .where('person', '=', person).executeTakeFirstOrThrow();
  return Number(count);
}

/** A job's time has a fraction of a millisecond, which gives its order. */
export const dueJobs = (db: Database, kinds: string[]): SelectQueryBuilder<ServiceTables, 'jobs', { id: string }> =>
  db.selectFrom('jobs').select('jobs.id').where('jobs.run_at', '<', Date.now() + 1).where('jobs.kind', 'in', kinds)
    .where('jobs.claim', 'is', null).where('jobs.set_aside_at', 'is', null);

export const claimChanges = (claim: string, claimMs: number) =>
  (eb: ExpressionBuilder<ServiceTables, 'jobs'>): UpdateObject<ServiceTables, 'jobs'> => ({
    claim, claimed_until: Date.now() + leaseMs(claimMs), held_lane: eb.ref('lane'), attempts: eb('attempts', '+', 1),
  });

export async function renewClaims(db: Database, jobs: JobRow[], claimMs: number): Promise<void> {
  await db.updateTable('jobs').set({ claimed_until: Date.now() + leaseMs(claimMs) })
    .where('id', 'in', jobs.map(({ id }) => id)).where('claim', 'in', jobs.map(({ claim }) => claim)).execute();
}

/** No job is put off for this long. */
const LONGEST_DELAY_MS = 2 * DAY_MS;

/**
 * Returns the waiting jobs whose times it changed. One that is due well before the old clock's last reading may have
 * been added since the step, and must not run early: some jobs delete.
 */
export async function bringTimesForward(db: Database, backMs: number, claimMs: number): Promise<JobRow[]> {
  const [now, longestClaim] = [Date.now(), Date.now() + leaseMs(claimMs)];
  await db.updateTable('jobs').set({ claimed_until: longestClaim }).where('claimed_until', '>', longestClaim).execute();
  const moved = await db.updateTable('jobs').set((eb) => ({ run_at: eb('run_at', '-', backMs) }))
    .where('run_at', '>', now + Math.min(backMs - SKEW_MS, LONGEST_DELAY_MS)).where('set_aside_at', 'is', null)
    .returningAll().execute();
  return moved.filter(({ claim }) => claim === null);
}
