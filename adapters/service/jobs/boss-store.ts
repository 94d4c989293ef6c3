import { randomUUID } from 'node:crypto';
import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import { digest } from '../secrets.js';
import { takeTurns } from '../storage/dialect.js';
import { migrate } from '../storage/migrate.js';
import { connectionOptions } from '../storage/postgres.js';
import type { Database, JobRow } from '../storage/schema.js';
import {
  BOSS_MIGRATIONS, createQueue, mostUrgentKind, nextParked, parkIfLaneIsBusy, renewClaim, type Envelope,
} from './boss-queries.js';
import type { JobChanges, JobStore, NewJob } from './store.js';

/** The runner decides when to give up. */
const ENDLESS_RETRIES = 2 ** 31 - 1;

/** Has pg-boss run its statement on `db`, which may be a transaction. */
const via = (db: Database): { db: PgBoss.Db } =>
  ({ db: { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) } });

/** pg-boss wants a UUID, and orders jobs of one transaction by it. */
const uuidOf = (id: string): string => (/^[0-9a-f]{32}$/.test(id) ? id : digest(id).slice(0, 32));

function claimed({ name, data, retryCount, ...job }: PgBoss.JobWithMetadata<Envelope>): JobRow {
  return {
    id: data.id, kind: name, payload: data.payload, priority: -job.priority, run_at: job.startAfter.getTime(),
    lane: job.singletonKey, held_lane: job.singletonKey, claim: `${data.token}/${retryCount}`, claimed_until: null,
    attempts: data.attempts + retryCount + 1, lapses: data.lapses + retryCount, last_error: data.last_error,
    set_aside_at: null,
  };
}

/**
 * Jobs in pg-boss, a queue for each kind, shared by any number of processes. Its own `singleton` policy would stall a
 * whole queue behind one busy lane, so a job whose lane is busy is parked until the job before it leaves.
 */
export class BossStore implements JobStore {
  private readonly queues = new Set<string>();

  private constructor(private readonly db: Database, private readonly boss: PgBoss, private readonly claimMs: number) {}

  static async open(db: Database, url: string, claimMs: number): Promise<BossStore> {
    // Its supervisor is off because it archives jobs that have waited long, and none may be dropped.
    const boss = new PgBoss({ ...connectionOptions(url) as object, max: 1, supervise: false, schedule: false });
    // Only about idle connections, which are replaced.
    boss.on('error', () => {});
    await boss.start();
    await migrate(db, 'queue', BOSS_MIGRATIONS);
    return new BossStore(db, boss, claimMs);
  }

  async start(kinds: string[]): Promise<void> {
    for (const kind of kinds) {
      await createQueue(this.db, kind);
      this.queues.add(kind);
    }
  }

  async add(db: Database, job: NewJob): Promise<void> {
    const { id, kind, payload, priority, lane, run_at, attempts, lapses, last_error } = job;
    // pg-boss drops, without a word, a job that is sent to a queue that does not exist.
    if (!this.queues.has(kind)) await createQueue(db, kind);
    const envelope: Envelope = { id, payload, attempts, lapses, last_error, token: randomUUID() };
    await this.boss.send(kind, envelope, {
      ...via(db), id: uuidOf(id), priority: -priority, singletonKey: lane ?? undefined,
      startAfter: (run_at - Date.now()) / 1000, expireInSeconds: this.claimMs / 1000, retryLimit: ENDLESS_RETRIES,
    });
  }

  async claim(kinds: string[]): Promise<JobRow | undefined> {
    for (;;) {
      const kind = await mostUrgentKind(this.db, kinds);
      const job = kind === undefined ? undefined : await this.fetch(kind);
      if (job !== 'parked') return job;
    }
  }

  async renew(jobs: JobRow[]): Promise<void> {
    for (const job of jobs) await this.hold(this.db, job);
  }

  freeLapsed(): Promise<void> {
    return this.boss.expire();
  }

  release(job: JobRow, changes: JobChanges): Promise<void> {
    return this.remove(job, (transaction) => this.add(transaction, { ...job, run_at: 0, ...changes }));
  }

  remove(job: JobRow, alongside?: (transaction: Database) => Promise<void>): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      if (!await this.hold(transaction, job)) return;
      await this.boss.deleteJob(job.kind, uuidOf(job.id), via(transaction));
      await alongside?.(transaction);
      if (job.lane === null) return;
      await takeTurns(transaction, `lane/${job.lane}`);
      for (const { name, id } of await nextParked(transaction, job.lane)) {
        await this.boss.resume(name, id, via(transaction));
      }
    });
  }

  close(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }

  private fetch(kind: string): Promise<JobRow | 'parked' | undefined> {
    return this.db.transaction().execute(async (transaction) => {
      const [fetched] = await this.boss.fetch<Envelope>(kind, { ...via(transaction), includeMetadata: true });
      if (!fetched) return undefined;
      const job = claimed(fetched);
      // The claim lasts as long as this process says, whatever the sender's setting was.
      await this.hold(transaction, job);
      if (job.lane === null) return job;
      await takeTurns(transaction, `lane/${job.lane}`);
      return await parkIfLaneIsBusy(transaction, kind, fetched.id) ? 'parked' : job;
    });
  }

  private hold(db: Database, { kind, id, claim }: JobRow): Promise<boolean> {
    return renewClaim(db, kind, uuidOf(id), claim!, this.claimMs);
  }
}
