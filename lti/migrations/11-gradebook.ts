import { sql, type Kysely } from 'kysely';
import { partOf, TIME } from '../../adapters/service/storage/columns.js';

/** What Accentor has told each gradebook, so that it can tell its own grades from anyone else's. */
export async function knowOwnGrades(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const added = [
    ['lti_grades', 'may_replace', 'double precision'], ['lti_grades', 'caution', 'text'],
    ['lti_grades', 'sent_comment', 'text'], ['lti_links', 'check_state', 'text'],
    ['lti_members', 'is_gradable', 'integer'], ['lti_members', 'probed_at', TIME],
  ] as const;
  for (const [table, column, type] of added) await schema.alterTable(table).addColumn(column, type).execute();
  for (const [name, type, value] of [['given', 'text', '[]'], ['submissions', 'integer', 0]] as const) {
    await schema.alterTable('lti_grades').addColumn(name, type, (column) => column.notNull().defaultTo(value))
      .execute();
  }
  // Of a grade that is on its way, the one before was most likely that of the attempt which was last accepted.
  await sql`update lti_grades set submissions = 1, given = coalesce(
    (select '[' || cast(percent as text) || ']' from lti_attempts where id = sent_attempt_id), '[]')
    where sent_attempt_id is not null`.execute(db);
  await sql`update lti_grades set given = '[' || cast(percent as text) || ']', sent_comment = comment
    where state in ('sent', 'differs')`.execute(db);
  await schema.createTable('lti_unassigned')
    .addColumn('link_id', 'text', partOf('lti_links'))
    .addColumn('member_id', 'text', partOf('lti_members'))
    .addPrimaryKeyConstraint('lti_unassigned_key', ['link_id', 'member_id'])
    .execute();
}
