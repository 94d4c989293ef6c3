import type { Kysely } from 'kysely';

export async function giveTurnsByPerson({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('jobs').addColumn('person', 'text').execute();
  await schema.createIndex('jobs_by_person').on('jobs').columns(['person']).execute();
}
