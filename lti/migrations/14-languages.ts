import type { Kysely } from 'kysely';

export async function chooseLanguages({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of ['locale', 'language']) await schema.alterTable('lti_members').addColumn(name, 'text').execute();
  await schema.alterTable('lti_courses')
    .addColumn('is_kept_in_english', 'integer', (column) => column.notNull().defaultTo(0)).execute();
}
