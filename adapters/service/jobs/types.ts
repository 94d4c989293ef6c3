import type { Database } from '../storage/schema.js';

/** Lower runs first. Practice waits for three of each student's recordings, and for no more. */
export const PRIORITY = { homework: -100, practice: -97, someoneWaiting: 0, normal: 10, bulk: 20 };
/** So that a recording never falls behind what nobody waits for. */
export const MOST_TURNS = 90;

export interface JobOptions {
  /** While a job with this id is in the queue, adding another does nothing. */
  id?: string;
  priority?: number;
  delayMs?: number;
  /** Jobs in one lane never run at the same time. */
  lane?: string;
  /** People take turns: the job's priority falls by one for each that this person has in the queue already. */
  person?: string;
}

export interface JobHandler<Payload> {
  /** How many run at once. Kinds that are given the same object, such as the worker pool, share it by priority. */
  capacity: { readonly size: number };
  /** Tries, counting those that a crash cut short, before the job is set aside. */
  maxAttempts: number;
  /** For jobs that should resume soon after their fault is mended. */
  longestBackOffMs?: number;
  /** May run more than once for a job, so it must be safe to repeat. Throw to be retried with back-off. */
  run(payload: Payload, attempt: number, priority: number): Promise<void>;
  onSetAside?(payload: Payload, reason: string): Promise<void>;
}

/** Thrown by a handler that knows how long to wait. */
export class RetryLater extends Error {
  override readonly name = 'RetryLater';

  constructor(message: string, readonly delayMs: number) {
    super(message);
  }
}

/** Thrown by a handler that leaves the job to another kind's. It keeps its place in the queue. */
export class PassOn extends Error {
  override readonly name = 'PassOn';

  constructor(readonly kind: string) {
    super(`The job is one of ${kind}.`);
  }
}

/** Thrown by a handler that knows that trying again is useless. The job is set aside. */
export class GiveUp extends Error {
  override readonly name = 'GiveUp';
}

/** Jobs that survive a crash. A payload is JSON. */
export interface JobQueue {
  /** Pass a transaction as `db` to add the job together with the rows that it is about. */
  add<Tables>(db: Database<Tables>, kind: string, payload: unknown, options?: JobOptions): Promise<void>;
  handle<Payload>(kind: string, handler: JobHandler<Payload>): void;
}
