import type { Database, JobRow } from '../storage/schema.js';

export type NewJob = Omit<JobRow, 'claim' | 'claimed_until' | 'held_lane'>;
export type JobChanges = Partial<Pick<JobRow, 'kind' | 'run_at' | 'attempts' | 'lapses' | 'last_error'>>;

/**
 * Where jobs wait. A job that is given out is claimed, and a claim that is not renewed lapses: its process died.
 * Whatever takes a claimed job changes nothing unless that claim still holds.
 */
export interface JobStore {
  /** Readies the store for a process that runs jobs. */
  start(): Promise<void>;
  /** `db` may be a transaction. */
  add(db: Database, job: NewJob): Promise<void>;
  /** The most urgent job that is due and whose lane is free. Its try is counted now, in case it ends the process. */
  claim(kinds: string[]): Promise<JobRow | undefined>;
  renew(jobs: JobRow[]): Promise<void>;
  freeLapsed(): Promise<void>;
  /** After the clock has been put back by `backMs`, leaves each job and claim the wait that it still had. */
  bringForward(transaction: Database, backMs: number): Promise<void>;
  release(job: JobRow, changes: JobChanges): Promise<void>;
  /** `alongside` runs in the same transaction. */
  remove(job: JobRow, alongside?: (transaction: Database) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
