import { sql, type Kysely } from 'kysely';
import { partOf, required, TIME } from '../../adapters/service/storage/columns.js';

export async function createConditions(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const defaulted = [
    ['graded_on', 'text', 'reading'], ['targets', 'text', ''], ['feedback', 'text', 'at-once'],
    ['allows_uploads', 'integer', 1], ['hides_text', 'integer', 0], ['version', 'integer', 1],
    // Above every place that an item could have had, which is what earlier takes name.
    ['next_item_id', 'integer', 50],
  ] as const;
  for (const [name, type, value] of defaulted) {
    await schema.alterTable('lti_assignments').addColumn(name, type, (column) => column.notNull().defaultTo(value))
      .execute();
  }
  const added = [
    ['lti_assignments', 'opens_at', TIME], ['lti_assignments', 'closes_at', TIME],
    ['lti_assignments', 'max_tries', 'integer'], ['lti_assignments', 'points_read_at', TIME],
    ['lti_items', 'id', 'integer'], ['lti_attempts', 'offered', 'text'],
  ] as const;
  for (const [table, column, type] of added) await schema.alterTable(table).addColumn(column, type).execute();
  await sql`update lti_items set id = position`.execute(db);
  await schema.createTable('lti_terms')
    .addColumn('assignment_id', 'text', partOf('lti_assignments'))
    .addColumn('member_id', 'text', partOf('lti_members'))
    .addColumn('platform', 'text', required)
    .addColumn('due_at', TIME)
    .addColumn('closes_at', TIME)
    .addColumn('extra_attempts', 'integer', required)
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('lti_terms_key', ['assignment_id', 'member_id'])
    .execute();
  await schema.createTable('lti_item_states')
    .addColumn('assignment_id', 'text', partOf('lti_assignments'))
    .addColumn('member_id', 'text', partOf('lti_members'))
    .addColumn('item', 'integer', required)
    .addColumn('picked_id', 'text')
    .addColumn('started_at', TIME)
    .addPrimaryKeyConstraint('lti_item_states_key', ['assignment_id', 'member_id', 'item'])
    .execute();
  await schema.createTable('lti_unsaved')
    .addColumn('member_id', 'text', partOf('lti_members'))
    .addColumn('place', 'text', required)
    .addColumn('content', 'text', required)
    .addColumn('saved_at', TIME, required)
    .addPrimaryKeyConstraint('lti_unsaved_key', ['member_id', 'place'])
    .execute();
}
