import type { Kysely } from 'kysely';
import { primary, required, TIME } from '../../storage/columns.js';

export async function createTakes({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('takes')
    .addColumn('id', 'text', primary)
    .addColumn('owner', 'text', required)
    .addColumn('item', 'integer', required)
    .addColumn('text', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('score', 'double precision')
    .addColumn('result', 'text')
    .addColumn('worker_crashes', 'integer', required)
    .addColumn('created_at', TIME, required)
    .addColumn('has_audio', 'integer', required)
    .addColumn('expires_at', TIME)
    .addColumn('keeps_result', 'integer', required)
    .execute();
  await schema.createIndex('takes_by_owner').on('takes').columns(['owner']).execute();
  await schema.createIndex('takes_by_expiry').on('takes').columns(['has_audio', 'expires_at']).execute();
}
