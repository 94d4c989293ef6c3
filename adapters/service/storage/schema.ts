import type { Kysely } from 'kysely';

export interface JobRow {
  id: string;
  kind: string;
  payload: string;
  priority: number;
  /** A digest of whom it is for, where people take turns. */
  person: string | null;
  lane: string | null;
  /** Equal to `lane` while the job runs. Its unique index is what keeps a lane to one job at a time. */
  held_lane: string | null;
  run_at: number;
  attempts: number;
  /** How many times running its process died with it in hand. */
  lapses: number;
  claim: string | null;
  claimed_until: number | null;
  last_error: string | null;
  set_aside_at: number | null;
}

export interface ServiceTables {
  migrations: { part: string; number: number };
  jobs: JobRow;
  rate_limits: { key: string; uses: number; resets_at: number };
  model_files: { model: string; name: string; content: Buffer };
  store_marker: { id: string };
  /** One row: what the clock last said, and its leaps that are still in doubt. */
  clock: { id: number; seen_at: number; leaps: string };
}

/** The database, with the tables that one part of the product adds. A transaction is one too. */
export type Database<Tables = object> = Kysely<ServiceTables & Tables>;
