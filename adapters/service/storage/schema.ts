// Every table uses only `text`, `integer`, `double precision` and `bytea`, which SQLite and PostgreSQL read alike.
// Times are milliseconds since 1970, as `TIME`. Ids are text. Switches are 0 or 1. Structures are JSON in text.
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Migration } from './migrate.js';

export const TIME = 'double precision';
export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
export const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

export interface JobRow {
  id: string;
  kind: string;
  payload: string;
  priority: number;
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

export const SERVICE_MIGRATIONS: Migration[] = [
  async function createJobsAndLimits({ schema }: Kysely<unknown>): Promise<void> {
    await schema.createTable('jobs')
      .addColumn('id', 'text', primary)
      .addColumn('kind', 'text', required)
      .addColumn('payload', 'text', required)
      .addColumn('priority', 'integer', required)
      .addColumn('lane', 'text')
      .addColumn('held_lane', 'text', (column) => column.unique())
      .addColumn('run_at', TIME, required)
      .addColumn('attempts', 'integer', required)
      .addColumn('claim', 'text')
      .addColumn('claimed_until', TIME)
      .addColumn('last_error', 'text')
      .addColumn('set_aside_at', TIME)
      .execute();
    await schema.createIndex('jobs_by_time').on('jobs').columns(['run_at']).execute();
    await schema.createTable('rate_limits')
      .addColumn('key', 'text', primary)
      .addColumn('uses', 'integer', required)
      .addColumn('resets_at', TIME, required)
      .execute();
    await schema.createIndex('rate_limits_by_time').on('rate_limits').columns(['resets_at']).execute();
  },
  async function shareBetweenProcesses({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable('jobs').addColumn('lapses', 'integer', (column) => column.notNull().defaultTo(0)).execute();
    await schema.createTable('model_files')
      .addColumn('model', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('content', 'bytea', required)
      .addPrimaryKeyConstraint('model_files_key', ['model', 'name'])
      .execute();
    await schema.createTable('store_marker').addColumn('id', 'text', primary).execute();
  },
  async function watchTheClock({ schema }: Kysely<unknown>): Promise<void> {
    await schema.createTable('clock')
      .addColumn('id', 'integer', primary)
      .addColumn('seen_at', TIME, required)
      .addColumn('leaps', 'text', required)
      .execute();
  },
];
