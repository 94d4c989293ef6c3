import type { Kysely } from 'kysely';
import { required, TIME } from '../../adapters/service/storage/columns.js';

/** Sections and assistants, what the gradebook really holds, the accent column, and more ways to review. */
export async function followTheTerm({ schema }: Kysely<unknown>): Promise<void> {
  const added = [
    ['lti_courses', 'family', 'text'],
    ['lti_members', 'is_assistant', 'integer'], ['lti_members', 'sections', 'text'],
    ['lti_members', 'is_limited', 'integer'], ['lti_members', 'sees_all', 'integer'],
    ['lti_members', 'was_listed', 'integer'], ['lti_members', 'confirmed_at', TIME],
    ['lti_members', 'accent_sent', 'double precision'],
    ['lti_links', 'source_id', 'text'], ['lti_links', 'checked_at', TIME],
    ['lti_grades', 'found_percent', 'double precision'], ['lti_grades', 'rebuffs', 'integer'],
    ['lti_remarks', 'voice_id', 'text'], ['lti_remarks', 'grader', 'text'],
  ] as const;
  for (const [table, column, type] of added) await schema.alterTable(table).addColumn(column, type).execute();
  await schema.createTable('lti_sections')
    .addColumn('course_id', 'text', (column) => column.notNull().references('lti_courses.id'))
    .addColumn('section_id', 'text', required)
    .addColumn('name', 'text')
    .addColumn('own_name', 'text')
    .addPrimaryKeyConstraint('lti_sections_key', ['course_id', 'section_id'])
    .execute();
  await schema.createTable('lti_requests')
    .addColumn('take_id', 'text', (column) => column.notNull().references('takes.id').onDelete('cascade'))
    .addColumn('word', 'integer', required)
    .addColumn('attempt_id', 'text', (column) => column.notNull().references('lti_attempts.id').onDelete('cascade'))
    .addColumn('asked_at', TIME, required)
    .addColumn('heard_at', TIME)
    .addPrimaryKeyConstraint('lti_requests_key', ['take_id', 'word'])
    .execute();
  await schema.createIndex('lti_requests_by_attempt').on('lti_requests').columns(['attempt_id']).execute();
  await schema.createTable('lti_accent_columns')
    .addColumn('course_id', 'text', (column) => column.notNull().primaryKey().references('lti_courses.id'))
    .addColumn('line_item_url', 'text', required)
    .addColumn('is_kept_up', 'integer', required)
    .addColumn('problem', 'text')
    .execute();
}
