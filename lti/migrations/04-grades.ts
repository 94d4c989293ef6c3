import type { Kysely } from 'kysely';
import { primary, required, rowOf, TIME } from '../../adapters/service/storage/columns.js';

export async function createGrades({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_attempts')
    .addColumn('id', 'text', primary)
    .addColumn('assignment_id', 'text', rowOf('lti_assignments'))
    .addColumn('member_id', 'text', rowOf('lti_members'))
    .addColumn('sequence', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('submitted_at', TIME, required)
    .addColumn('is_late', 'integer', required)
    .addColumn('score', 'double precision')
    .addColumn('percent', 'double precision')
    .addUniqueConstraint('lti_attempts_order', ['assignment_id', 'member_id', 'sequence'])
    .execute();
  await schema.createTable('lti_attempt_takes')
    .addColumn('attempt_id', 'text', rowOf('lti_attempts'))
    .addColumn('item', 'integer', required)
    .addColumn('take_id', 'text', rowOf('takes'))
    .addPrimaryKeyConstraint('lti_attempt_takes_key', ['attempt_id', 'item'])
    .execute();
  await schema.createIndex('lti_attempt_takes_by_take').on('lti_attempt_takes').columns(['take_id']).execute();
  await schema.createTable('lti_grades')
    .addColumn('link_id', 'text', rowOf('lti_links'))
    .addColumn('member_id', 'text', rowOf('lti_members'))
    .addColumn('attempt_id', 'text', rowOf('lti_attempts'))
    .addColumn('percent', 'double precision', required)
    .addColumn('comment', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('problem', 'text')
    .addColumn('sent_attempt_id', 'text')
    .addColumn('last_timestamp', TIME, required)
    .addColumn('conflicts', 'integer', required)
    .addPrimaryKeyConstraint('lti_grades_key', ['link_id', 'member_id'])
    .execute();
}
