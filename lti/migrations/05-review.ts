import type { Kysely } from 'kysely';
import { partOf, primary, required, rowOf, TIME } from '../../adapters/service/storage/columns.js';

export async function createReview({ schema }: Kysely<unknown>): Promise<void> {
  const added = [
    ['lti_courses', 'roster_state', 'text'], ['lti_courses', 'roster_at', TIME],
    ['lti_courses', 'roster_problem', 'text'], ['lti_courses', 'keep_audio_days', 'integer'],
    ['lti_members', 'has_left', 'integer'], ['lti_attempts', 'doubt', 'double precision'],
    ['lti_grades', 'submission_id', 'text'],
  ] as const;
  for (const [table, column, type] of added) await schema.alterTable(table).addColumn(column, type).execute();
  await schema.createIndex('lti_assignments_by_course').on('lti_assignments').columns(['course_id']).execute();
  await schema.createIndex('lti_attempts_by_member').on('lti_attempts').columns(['member_id']).execute();
  await schema.createIndex('lti_grades_by_attempt').on('lti_grades').columns(['attempt_id']).execute();
  await schema.createTable('lti_remarks')
    .addColumn('assignment_id', 'text', rowOf('lti_assignments'))
    .addColumn('member_id', 'text', rowOf('lti_members'))
    .addColumn('percent', 'double precision')
    .addColumn('comment', 'text', required)
    .addColumn('author', 'text', required)
    .addColumn('changed_at', TIME, required)
    .addPrimaryKeyConstraint('lti_remarks_key', ['assignment_id', 'member_id'])
    .execute();
  await schema.createTable('lti_changes')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('assignment_id', 'text', (column) => column.references('lti_assignments.id'))
    .addColumn('member_id', 'text', (column) => column.references('lti_members.id'))
    .addColumn('author_user_id', 'text', required)
    .addColumn('author', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('made_at', TIME, required)
    .execute();
  await schema.createIndex('lti_changes_by_course').on('lti_changes').columns(['course_id', 'made_at']).execute();
  await schema.createTable('lti_findings')
    .addColumn('attempt_id', 'text', (column) => partOf('lti_attempts')(column).primaryKey())
    .addColumn('findings', 'text', required)
    .execute();
  await schema.createTable('lti_dismissals')
    .addColumn('take_id', 'text', partOf('takes'))
    .addColumn('word', 'integer', required)
    .addColumn('place', 'integer', required)
    .addPrimaryKeyConstraint('lti_dismissals_key', ['take_id', 'word', 'place'])
    .execute();
  await schema.createTable('lti_rescores')
    .addColumn('assignment_id', 'text', (column) => partOf('lti_assignments')(column).primaryKey())
    .addColumn('content', 'text', required)
    .execute();
  await schema.createTable('lti_rescored_takes')
    .addColumn('take_id', 'text', (column) => partOf('takes')(column).primaryKey())
    .addColumn('assignment_id', 'text', partOf('lti_assignments'))
    .addColumn('text', 'text', required)
    .addColumn('result', 'text', required)
    .addColumn('score', 'double precision')
    .execute();
  await schema.createTable('lti_drills')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('content', 'text', required)
    .addColumn('created_at', TIME, required)
    .execute();
}
