import type { Kysely } from 'kysely';

/** Everything until now was held to General American. */
export async function addReferences({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('takes').addColumn('reference', 'text', (column) => column.notNull().defaultTo('us'))
    .execute();
}
