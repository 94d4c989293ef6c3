import type { Kysely } from 'kysely';
import { primary, required, TIME } from '../columns.js';

export async function createJobsAndLimits({ schema }: Kysely<unknown>): Promise<void> {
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
}
