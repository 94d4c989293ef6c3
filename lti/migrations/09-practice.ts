import type { Kysely } from 'kysely';
import { primary, required } from '../../adapters/service/storage/columns.js';

export async function createPractice({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_practice')
    .addColumn('member_id', 'text', (column) => primary(column).references('lti_members.id').onDelete('cascade'))
    .addColumn('state', 'text', required)
    .execute();
}
