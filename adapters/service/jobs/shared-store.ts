import { HOUR_MS } from '../../../core/durations.js';
import type { Database, JobRow } from '../storage/schema.js';
import { adoptBossJobs } from './boss-upgrade.js';
import type { JobChanges, JobStore, NewJob } from './store.js';
import { bringTimesForward, claimChanges, dueJobs, insertJob, leaseMs, renewClaims, UNCLAIMED } from './table.js';
import { Tickets, type Ticket } from './tickets.js';

/**
 * Jobs on PostgreSQL, shared by any number of processes. graphile-worker hands them out. It shows nobody a job's
 * payload and has no claims that lapse, so those stay in the `jobs` table, and change together with the job's ticket.
 */
export class SharedStore implements JobStore {
  private readonly held = new Map<string, Ticket>();
  private tidiedAt = 0;

  private constructor(
    private readonly db: Database, private readonly tickets: Tickets, private readonly claimMs: number,
  ) {}

  static async open(db: Database, url: string, claimMs: number): Promise<SharedStore> {
    const store = new SharedStore(db, await Tickets.open(db, url), claimMs);
    await adoptBossJobs(db, store).catch((error: unknown) => store.close().then(() => Promise.reject(error)));
    return store;
  }

  async start(): Promise<void> {}

  async add(db: Database, job: NewJob): Promise<void> {
    if (!db.isTransaction) return db.transaction().execute((transaction) => this.add(transaction, job));
    if (await insertJob(db, job)) await this.tickets.issue(db, job);
  }

  async claim(kinds: string[]): Promise<JobRow | undefined> {
    // An idle process then costs the database one small query a look.
    while (await dueJobs(this.db, kinds).limit(1).executeTakeFirst()) {
      const ticket = await this.tickets.next(kinds);
      if (!ticket) break;
      // If this fails, the ticket stays taken, and `freeLapsed` brings it back.
      const job = await this.db.updateTable('jobs').set(claimChanges(ticket.holder, this.claimMs))
        .where('id', '=', ticket.jobId).where('claim', 'is', null).returningAll().executeTakeFirst();
      if (job) {
        this.held.set(ticket.holder, ticket);
        return job;
      }
      ticket.letGo();
    }
    return undefined;
  }

  renew(jobs: JobRow[]): Promise<void> {
    return renewClaims(this.db, jobs, this.claimMs);
  }

  async freeLapsed(): Promise<void> {
    const now = Date.now();
    for (const job of await this.db.selectFrom('jobs').selectAll().where('claimed_until', '<', now).execute()) {
      await this.release(job, { lapses: job.lapses + 1 });
    }
    await this.tickets.freeUnclaimed(this.db, now - leaseMs(this.claimMs));
    if (Math.abs(now - this.tidiedAt) < HOUR_MS) return;
    this.tidiedAt = now;
    await this.tickets.forgetEmptyLanes(this.db);
  }

  async bringForward(transaction: Database, backMs: number): Promise<void> {
    for (const job of await bringTimesForward(transaction, backMs, this.claimMs)) {
      await this.tickets.issue(transaction, job);
    }
  }

  release(job: JobRow, changes: JobChanges): Promise<void> {
    return this.finish(job, async (transaction) => {
      const waiting = await transaction.updateTable('jobs').set({ ...changes, ...UNCLAIMED })
        .where('id', '=', job.id).returningAll().executeTakeFirstOrThrow();
      await this.tickets.issue(transaction, waiting);
    });
  }

  remove(job: JobRow, alongside?: (transaction: Database) => Promise<void>): Promise<void> {
    return this.finish(job, async (transaction) => {
      await transaction.deleteFrom('jobs').where('id', '=', job.id).execute();
      await alongside?.(transaction);
    });
  }

  close(): Promise<void> {
    return this.tickets.close();
  }

  /** If it fails, the claim lapses, and whichever process sees that finishes it. */
  private async finish({ id, claim }: JobRow, change: (transaction: Database) => Promise<void>): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      const isHeld = await transaction.selectFrom('jobs').select('id').where('id', '=', id).where('claim', '=', claim)
        .forUpdate().executeTakeFirst();
      if (!isHeld) return;
      await this.tickets.withdraw(transaction, id, claim!);
      await change(transaction);
    });
    this.held.get(claim!)?.letGo();
    this.held.delete(claim!);
  }
}
