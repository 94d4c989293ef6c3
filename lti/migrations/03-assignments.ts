import type { Kysely } from 'kysely';
import { primary, required, rowOf, TIME } from '../../adapters/service/storage/columns.js';

export async function createAssignments({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_assignments')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('link_id', 'text')
    .addColumn('origin_id', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('instructions', 'text', required)
    .addColumn('points', 'double precision', required)
    .addColumn('max_attempts', 'integer')
    .addColumn('counts', 'text', required)
    .addColumn('strictness', 'text', required)
    .addColumn('due_at', TIME)
    .addColumn('model', 'text', required)
    .addColumn('created_at', TIME, required)
    .execute();
  await schema.createIndex('lti_assignments_by_origin').on('lti_assignments').columns(['origin_id']).execute();
  await schema.createTable('lti_items')
    .addColumn('assignment_id', 'text', rowOf('lti_assignments'))
    .addColumn('position', 'integer', required)
    .addColumn('text', 'text', required)
    .addColumn('reading_id', 'text', (column) => column.references('takes.id'))
    .addPrimaryKeyConstraint('lti_items_key', ['assignment_id', 'position'])
    .execute();
  await schema.createIndex('lti_items_by_reading').on('lti_items').columns(['reading_id']).execute();
  await schema.createTable('lti_links')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('resource_link_id', 'text', required)
    .addColumn('assignment_id', 'text', rowOf('lti_assignments'))
    .addColumn('line_item_url', 'text')
    .addColumn('line_items_url', 'text')
    .addColumn('scopes', 'text', required)
    .addUniqueConstraint('lti_links_identity', ['course_id', 'resource_link_id'])
    .execute();
}
