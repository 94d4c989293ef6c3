import { sql, type Kysely } from 'kysely';

/** Courses, assignments and drafts that are already there stay with General American. */
export async function chooseReferences(db: Kysely<unknown>): Promise<void> {
  for (const table of ['lti_courses', 'lti_assignments']) {
    await db.schema.alterTable(table).addColumn('reference', 'text', (column) => column.notNull().defaultTo('us'))
      .execute();
  }
  // Only an assignment has this key, and inside a JSON string its quotes would be escaped.
  await sql`update lti_unsaved set content = replace(content, '"gradedOn":', '"reference":"us","gradedOn":')`
    .execute(db);
}
