import type { Kysely } from 'kysely';
import { primary, required, TIME } from '../columns.js';

export async function watchTheClock({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('clock')
    .addColumn('id', 'integer', primary)
    .addColumn('seen_at', TIME, required)
    .addColumn('leaps', 'text', required)
    .execute();
}
