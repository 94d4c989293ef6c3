import { sql, type Kysely } from 'kysely';

export async function nameUnits(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('lti_assignments').addColumn('unit', 'text').execute();
  await sql`update lti_unsaved set content = replace(content, '"instructions":', '"unit":null,"instructions":')`
    .execute(db);
}
