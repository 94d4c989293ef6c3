import { randomUUID } from 'node:crypto';
import type { Database, JobRow } from '../storage/schema.js';
import type { JobChanges, JobStore, NewJob } from './store.js';
import { bringTimesForward, claimChanges, dueJobs, insertJob, renewClaims, UNCLAIMED } from './table.js';

/** Jobs in a SQLite table, which one process runs at a time. */
export class TableStore implements JobStore {
  constructor(private readonly db: Database, private readonly claimMs: number) {}

  /** Any claim found now was left by a crash. */
  start(): Promise<void> {
    return this.freeLapsed(Number.MAX_SAFE_INTEGER);
  }

  async add(db: Database, job: NewJob): Promise<void> {
    await insertJob(db, job);
  }

  claim(kinds: string[]): Promise<JobRow | undefined> {
    const next = dueJobs(this.db, kinds)
      .where(({ not, exists, selectFrom }) => not(exists(
        selectFrom('jobs as running').select('running.id').whereRef('running.held_lane', '=', 'jobs.lane'))))
      .orderBy('jobs.priority').orderBy('jobs.run_at').limit(1);
    return this.db.updateTable('jobs').set(claimChanges(randomUUID(), this.claimMs))
      .where('id', '=', next).returningAll().executeTakeFirst();
  }

  renew(jobs: JobRow[]): Promise<void> {
    return renewClaims(this.db, jobs, this.claimMs);
  }

  async freeLapsed(now = Date.now()): Promise<void> {
    await this.db.updateTable('jobs').set((eb) => ({ ...UNCLAIMED, lapses: eb('lapses', '+', 1) }))
      .where('claimed_until', '<', now).execute();
  }

  async bringForward(transaction: Database, backMs: number): Promise<void> {
    await bringTimesForward(transaction, backMs, this.claimMs);
  }

  async release({ id, claim }: JobRow, changes: JobChanges): Promise<void> {
    await this.db.updateTable('jobs').set({ ...changes, ...UNCLAIMED })
      .where('id', '=', id).where('claim', '=', claim).execute();
  }

  remove({ id, claim }: JobRow, alongside?: (transaction: Database) => Promise<void>): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      const removed = await transaction.deleteFrom('jobs').where('id', '=', id).where('claim', '=', claim)
        .returning('id').executeTakeFirst();
      if (removed) await alongside?.(transaction);
    });
  }

  async close(): Promise<void> {}
}
