import type { Kysely } from 'kysely';
import { primary, required } from '../columns.js';

export async function shareBetweenProcesses({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('jobs').addColumn('lapses', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await schema.createTable('model_files')
    .addColumn('model', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('content', 'bytea', required)
    .addPrimaryKeyConstraint('model_files_key', ['model', 'name'])
    .execute();
  await schema.createTable('store_marker').addColumn('id', 'text', primary).execute();
}
