import type { Kysely } from 'kysely';

export async function addCorrections({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('takes').addColumn('meant', 'text').execute();
}
