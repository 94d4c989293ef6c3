import type { Kysely } from 'kysely';
import { primary, required } from '../../adapters/service/storage/columns.js';

export async function createRulings({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_rulings')
    .addColumn('take_id', 'text', (column) => primary(column).references('takes.id').onDelete('cascade'))
    .addColumn('content', 'text', required)
    .execute();
}
