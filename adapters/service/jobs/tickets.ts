// graphile-worker, through its documented calls. Each waiting job has a ticket there, under the job's id, and the
// library decides which is next, by priority and time, and keeps each lane to one at a time across all machines.
import { EventEmitter } from 'node:events';
import {
  Logger, makeWorkerUtils, runOnce, type RunnerOptions, type Task, type WorkerEvents, type WorkerUtils,
} from 'graphile-worker';
import { sql } from 'kysely';
import type pg from 'pg';
import { digest } from '../secrets.js';
import { takeTurns } from '../storage/dialect.js';
import { openPool } from '../storage/postgres.js';
import type { Database } from '../storage/schema.js';
import type { NewJob } from './store.js';

/** The runner decides when to give up. */
const ENDLESS_ATTEMPTS = 2 ** 15 - 1;
const LANES_LOCK = sql`hashtextextended('lanes', 0)`;

export interface Ticket {
  jobId: string;
  /** New each time that a ticket is given out. */
  holder: string;
  /** Call it once the ticket is withdrawn, or is of no use. */
  letGo(): void;
}

function optionsFor(pgPool: pg.Pool): RunnerOptions {
  const events = new EventEmitter() as WorkerEvents;
  // One job a pass, so that each has a holder of its own, and the runner says when it has room for another.
  events.on('job:start', ({ worker }) => void Promise.resolve(worker.release()).catch(() => {}));
  return {
    pgPool, events, concurrency: 1, noHandleSignals: true, useNodeTime: true, logger: new Logger(() => () => {}),
    // Unless these are batched, a database that is lost at the wrong moment ends the process.
    preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
  };
}

export class Tickets {
  private options: RunnerOptions;

  private constructor(private readonly pool: pg.Pool, private readonly utils: WorkerUtils) {
    this.options = this.freshOptions();
  }

  static open(db: Database, url: string): Promise<Tickets> {
    const pool = openPool(url, { max: 2 });
    return db.transaction().execute(async (transaction) => {
      // The library makes its schema here, and fails if two processes do so together.
      await takeTurns(transaction, 'tickets');
      return new Tickets(pool, await makeWorkerUtils(optionsFor(pool)));
    }).catch((error: unknown) => pool.end().then(() => Promise.reject(error)));
  }

  async issue(transaction: Database, { id, kind, lane, run_at, priority }: NewJob): Promise<void> {
    await sql`select pg_advisory_xact_lock_shared(${LANES_LOCK})`.execute(transaction);
    // The library's clock counts whole milliseconds, and a job's time has a fraction that gives its order.
    await sql`select from graphile_worker.add_job(${kind}, job_key => ${id}, queue_name => ${lane && digest(lane)},
      run_at => to_timestamp(${(run_at - 1) / 1000}), priority => ${priority}, max_attempts => ${ENDLESS_ATTEMPTS})`
      .execute(transaction);
  }

  /** Frees its lane too. Whatever its holder does afterwards changes nothing. */
  async withdraw(transaction: Database, jobId: string, holder: string): Promise<void> {
    await sql`select pg_advisory_xact_lock_shared(${LANES_LOCK})`.execute(transaction);
    await sql`select graphile_worker.force_unlock_workers(array[${holder}])`.execute(transaction);
    await sql`select from graphile_worker.remove_job(${jobId})`.execute(transaction);
  }

  next(kinds: string[]): Promise<Ticket | undefined> {
    return new Promise((resolve, reject) => {
      const hold: Task = (_payload, { job }) =>
        new Promise<void>((letGo) => resolve({ jobId: job.key!, holder: job.locked_by!, letGo }));
      runOnce(this.options, Object.fromEntries(kinds.map((kind) => [kind, hold])))
        .then(() => resolve(undefined), reject);
    });
  }

  /** Frees tickets whose holders died between taking them and claiming their jobs. */
  async freeUnclaimed(db: Database, takenBefore: number): Promise<void> {
    await sql`
      select graphile_worker.force_unlock_workers(array_agg(locked_by)) from graphile_worker.jobs
      where locked_at < to_timestamp(${takenBefore / 1000}) and not exists (select from jobs where claim = locked_by)
      having count(*) > 0`.execute(db);
  }

  /** Every chat note has a lane. One that was forgotten while a ticket was being issued in it would never run. */
  forgetEmptyLanes(db: Database): Promise<void> {
    return db.transaction().execute(async (transaction) => {
      const { rows } = await sql`select where pg_try_advisory_xact_lock(${LANES_LOCK})`.execute(transaction);
      if (rows.length > 0) await this.utils.cleanup({ tasks: ['GC_JOB_QUEUES'] });
    });
  }

  async close(): Promise<void> {
    await this.utils.release();
    await this.pool.end();
  }

  /** The library remembers a failed look-up of the kinds for as long as it is given the same options. */
  private freshOptions(): RunnerOptions {
    const options = optionsFor(this.pool);
    options.events!.once('worker:getJob:error', () => (this.options = this.freshOptions()));
    return options;
  }
}
