import { randomUUID } from 'node:crypto';
import type { Database, JobRow } from '../storage/schema.js';
import type { JobChanges, JobStore, NewJob } from './store.js';

const UNCLAIMED = { claim: null, claimed_until: null, held_lane: null };

export async function insertJob(db: Database, job: NewJob): Promise<void> {
  await db.insertInto('jobs').values(job).onConflict((conflict) => conflict.column('id').doNothing()).execute();
}

/** Jobs in a SQLite table, which one process runs at a time. */
export class TableStore implements JobStore {
  readonly add = insertJob;

  constructor(private readonly db: Database, private readonly claimMs: number) {}

  /** Any claim found now was left by a crash. */
  start(): Promise<void> {
    return this.freeLapsed(Number.MAX_SAFE_INTEGER);
  }

  claim(kinds: string[]): Promise<JobRow | undefined> {
    const now = Date.now();
    const next = this.db.selectFrom('jobs as waiting').select('waiting.id')
      .where('waiting.run_at', '<=', now).where('waiting.kind', 'in', kinds)
      .where('waiting.claim', 'is', null).where('waiting.set_aside_at', 'is', null)
      .where(({ not, exists, selectFrom }) => not(exists(
        selectFrom('jobs as running').select('running.id').whereRef('running.held_lane', '=', 'waiting.lane'))))
      .orderBy('waiting.priority').orderBy('waiting.run_at').limit(1);
    return this.db.updateTable('jobs')
      .set((eb) => ({
        claim: randomUUID(), claimed_until: now + this.claimMs, held_lane: eb.ref('lane'),
        attempts: eb('attempts', '+', 1),
      }))
      .where('id', '=', next).returningAll().executeTakeFirst();
  }

  async renew(jobs: JobRow[]): Promise<void> {
    await this.db.updateTable('jobs').set({ claimed_until: Date.now() + this.claimMs })
      .where('id', 'in', jobs.map(({ id }) => id)).where('claim', 'in', jobs.map(({ claim }) => claim)).execute();
  }

  async freeLapsed(now = Date.now()): Promise<void> {
    await this.db.updateTable('jobs').set((eb) => ({ ...UNCLAIMED, lapses: eb('lapses', '+', 1) }))
      .where('claimed_until', '<', now).execute();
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
