import { sql, type Kysely } from 'kysely';

/** An instructor marks an item that has no recording, and says whether grades may go where they cannot be checked. */
export async function giveLastWord(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('lti_attempts').addColumn('marks', 'text').execute();
  await db.schema.alterTable('lti_courses')
    .addColumn('sends_unseen', 'integer', (column) => column.notNull().defaultTo(0)).execute();

  // Every change is a list of deeds from here on. One that is only a sentence keeps its words.
  const { rows } = await sql<{ id: string; description: string }>`
    select id, description from lti_changes where deeds is null`.execute(db);
  for (const { id, description: text } of rows) {
    await sql`update lti_changes set deeds = ${JSON.stringify([{ code: 'noted', text }])} where id = ${id}`.execute(db);
  }
  await db.schema.alterTable('lti_changes').dropColumn('description').execute();
}
