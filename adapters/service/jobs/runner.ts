import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '../../../core/durations.js';
import type { Logger } from '../log.js';
import { digest } from '../secrets.js';
import type { Database, JobRow } from '../storage/schema.js';
import type { JobStore } from './store.js';
import { countJobsOf, insertJob, LOOKS_A_CLAIM } from './table.js';
import {
  GiveUp, MOST_TURNS, PassOn, PRIORITY, RetryLater, type JobHandler, type JobOptions, type JobQueue,
} from './types.js';

const POLL_MS = 250;
/** PostgreSQL shows a job only once its transaction has ended, which is usually within this. */
const COMMIT_MS = 25;
const LONGEST_BACK_OFF_MS = 15 * MINUTE_MS;
/** A job that was in hand at this many crashes running is taken for their cause. */
const MOST_LAPSES = 5;

/** Doubles from a second. The jitter keeps a class's retries from reaching a recovering server together. */
export const backOffMs = (attempt: number, longestMs = LONGEST_BACK_OFF_MS): number =>
  Math.min(longestMs, 1000 * 2 ** (attempt - 1)) * (1 + Math.random() / 4);

let last = { now: 0, added: 0 };

/** The time, with a fraction that rises within each millisecond, so that jobs added together run in that order. */
function risingNow(): number {
  const now = Date.now();
  last = { now, added: now === last.now ? last.added + 1 : 0 };
  return now + last.added / 256;
}

const newJobId = (): string => randomBytes(16).toString('hex');

/** Runs in this process its share of the jobs in a store. */
export class JobRunner implements JobQueue {
  private readonly handlers = new Map<string, JobHandler<unknown>>();
  private readonly running = new Map<JobRow, Promise<void>>();
  private timers: NodeJS.Timeout[] = [];
  private claiming = Promise.resolve();
  private isWoken = false;
  private isCutOff = false;
  private active = false;

  constructor(private readonly store: JobStore, private readonly log: Logger, private readonly claimMs: number) {}

  get kinds(): string[] {
    return [...this.handlers.keys()];
  }

  async add<Tables>(db: Database<Tables>, kind: string, payload: unknown, options: JobOptions = {}): Promise<void> {
    const { id = newJobId(), priority = PRIORITY.normal, delayMs = 0, lane = null } = options;
    const person = options.person === undefined ? null : digest(options.person);
    const turn = person === null ? 0 : Math.min(MOST_TURNS, await countJobsOf(db as unknown as Database, person));
    await this.store.add(db as unknown as Database, {
      id, kind, payload: JSON.stringify(payload), priority: priority + turn, person, lane,
      run_at: risingNow() + delayMs,
      attempts: 0, lapses: 0, last_error: null, set_aside_at: null,
    });
    setImmediate(() => this.wake());
    if (db.isTransaction) setTimeout(() => this.wake(), COMMIT_MS).unref();
  }

  handle<Payload>(kind: string, handler: JobHandler<Payload>): void {
    this.handlers.set(kind, handler as JobHandler<unknown>);
  }

  async start(): Promise<void> {
    await this.store.start();
    this.active = true;
    const renew = (): void => void this.renew().catch((err: unknown) => this.log.warn({ err }, 'Claims not renewed'));
    this.timers = [setInterval(() => this.wake(), POLL_MS), setInterval(renew, this.claimMs / LOOKS_A_CLAIM)];
    this.wake();
  }

  /** Takes no more jobs, waits a while for those in hand, and hands back the rest. */
  async stop(graceMs = 10_000): Promise<void> {
    this.active = false;
    const finished = this.claiming.then(() => Promise.all(this.running.values()));
    await Promise.race([finished, sleep(graceMs, undefined, { ref: false })]);
    this.timers.forEach(clearInterval);
    const unfinished = [...this.running.keys()];
    this.running.clear();
    for (const job of unfinished) await this.store.release(job, { attempts: job.attempts - 1 });
  }

  private async renew(): Promise<void> {
    await this.store.renew([...this.running.keys()]);
    await this.store.freeLapsed();
  }

  /** However slow the database, at most one look at it waits behind another. An outage is logged once. */
  private wake(): void {
    if (this.isWoken) return;
    this.isWoken = true;
    this.claiming = this.claiming.then(async () => {
      this.isWoken = false;
      await this.fill();
      if (this.isCutOff) this.log.info('Jobs can be read again');
      this.isCutOff = false;
    }).catch((err: unknown) => {
      if (!this.isCutOff) this.log.error({ err }, 'Jobs could not be read');
      this.isCutOff = true;
    });
  }

  private kindsWithRoom(): string[] {
    const inUse = [...this.running.keys()].map(({ kind }) => this.handlers.get(kind)!.capacity);
    return [...this.handlers]
      .filter(([, { capacity }]) => inUse.filter((used) => used === capacity).length < capacity.size)
      .map(([kind]) => kind);
  }

  private async fill(): Promise<void> {
    while (this.active) {
      const kinds = this.kindsWithRoom();
      const job = kinds.length > 0 && await this.store.claim(kinds);
      if (!job) return;
      if (!this.active) return this.store.release(job, { attempts: job.attempts - 1 });
      this.running.set(job, this.run(job)
        .catch((err: unknown) => this.log.error({ err, job: job.id }, "A job's outcome could not be stored"))
        .finally(() => {
          this.running.delete(job);
          setImmediate(() => this.wake());
        }));
    }
  }

  private async run(job: JobRow): Promise<void> {
    const handler = this.handlers.get(job.kind)!;
    if (job.attempts > handler.maxAttempts || job.lapses >= MOST_LAPSES) {
      return this.setAside(job, 'The process stopped while running it.');
    }
    const failure = await (async () => handler.run(JSON.parse(job.payload), job.attempts, job.priority))()
      .then(() => undefined, (error: unknown) => (error instanceof Error ? error : new Error(String(error))));
    const handedBack = !this.running.has(job);
    if (handedBack) return;
    if (!failure) return this.store.remove(job);
    if (failure instanceof PassOn) return this.store.release(job, { kind: failure.kind, attempts: 0, lapses: 0 });
    if (failure instanceof GiveUp || job.attempts >= handler.maxAttempts) return this.setAside(job, failure.message);
    this.log.warn({ err: failure, job: job.id, kind: job.kind, attempt: job.attempts }, 'A job will be tried again');
    const delayMs = failure instanceof RetryLater ? failure.delayMs : backOffMs(job.attempts, handler.longestBackOffMs);
    await this.store.release(job, { run_at: Date.now() + delayMs, lapses: 0, last_error: failure.message });
  }

  private async setAside(job: JobRow, reason: string): Promise<void> {
    this.log.error({ job: job.id, kind: job.kind, reason }, 'A job was set aside');
    await this.handlers.get(job.kind)!.onSetAside?.(JSON.parse(job.payload), reason);
    const { claim, claimed_until, held_lane, ...record } = { ...job, person: null };
    // Under a new id, or the record would keep the same job from ever being added again.
    await this.store.remove(job, async (transaction) =>
      void await insertJob(transaction, { ...record, id: newJobId(), set_aside_at: Date.now(), last_error: reason }));
  }
}
