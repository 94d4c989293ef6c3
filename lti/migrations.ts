import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import { migrate, type Migration } from '../adapters/service/storage/migrate.js';
import { primary, required, TIME, type Database } from '../adapters/service/storage/schema.js';
import { TAKE_MIGRATIONS } from '../adapters/service/takes/schema.js';
import { followTheTerm } from './migrations-gradebook.js';
import { createPractice } from './practice/schema.js';
import type { LtiDatabase, LtiTables } from './schema.js';

const rowOf = (table: string) => (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references(`${table}.id`);
/** For a row that is deleted with the one that it names. */
const partOf = (table: string) => (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  rowOf(table)(column).onDelete('cascade');

async function createRegistrations({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_keys')
    .addColumn('kid', 'text', primary)
    .addColumn('private_jwk', 'text', required)
    .addColumn('created_at', TIME, required)
    .addColumn('retired_at', TIME)
    .execute();
  await schema.createTable('lti_platforms')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('issuer', 'text', required)
    .addColumn('client_id', 'text', required)
    .addColumn('authorize_url', 'text', required)
    .addColumn('token_url', 'text', required)
    .addColumn('keys_url', 'text', required)
    .addColumn('token_audience', 'text')
    .addColumn('by_hand', 'integer', required)
    .addColumn('any_deployment', 'integer', required)
    .addColumn('enabled', 'integer', required)
    .addUniqueConstraint('lti_platforms_identity', ['issuer', 'client_id'])
    .execute();
  await schema.createTable('lti_deployments')
    .addColumn('platform_id', 'text', rowOf('lti_platforms'))
    .addColumn('deployment_id', 'text', required)
    .addColumn('allowed', 'integer', required)
    .addPrimaryKeyConstraint('lti_deployments_key', ['platform_id', 'deployment_id'])
    .execute();
  await schema.createTable('lti_invitations')
    .addColumn('digest', 'text', primary)
    .addColumn('expires_at', TIME, required)
    .execute();
}

async function createLaunches({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_logins')
    .addColumn('state', 'text', primary)
    .addColumn('nonce', 'text', required)
    .addColumn('platform_id', 'text', rowOf('lti_platforms'))
    .addColumn('browser_digest', 'text', required)
    .addColumn('storage_target', 'text')
    .addColumn('used', 'integer', required)
    .addColumn('ticket_digest', 'text', (column) => column.unique())
    .addColumn('launch', 'text')
    .addColumn('expires_at', TIME, required)
    .execute();
  await schema.createIndex('lti_logins_by_expiry').on('lti_logins').columns(['expires_at']).execute();
  await schema.createTable('lti_courses')
    .addColumn('id', 'text', primary)
    .addColumn('platform_id', 'text', rowOf('lti_platforms'))
    .addColumn('deployment_id', 'text', required)
    .addColumn('context_id', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('roster_url', 'text')
    .addUniqueConstraint('lti_courses_identity', ['platform_id', 'deployment_id', 'context_id'])
    .execute();
  await schema.createTable('lti_members')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('user_id', 'text', required)
    .addColumn('name', 'text')
    .addColumn('role', 'text', required)
    .addColumn('is_test', 'integer', required)
    .addUniqueConstraint('lti_members_identity', ['course_id', 'user_id'])
    .execute();
  await schema.createTable('lti_sessions')
    .addColumn('digest', 'text', primary)
    .addColumn('member_id', 'text', rowOf('lti_members'))
    .addColumn('context', 'text', required)
    .addColumn('expires_at', TIME, required)
    .execute();
  await schema.createIndex('lti_sessions_by_expiry').on('lti_sessions').columns(['expires_at']).execute();
}

async function createAssignments({ schema }: Kysely<unknown>): Promise<void> {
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

async function createGrades({ schema }: Kysely<unknown>): Promise<void> {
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

async function createReview({ schema }: Kysely<unknown>): Promise<void> {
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

async function createListenerStudy({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_ratings')
    .addColumn('take_id', 'text', partOf('takes'))
    .addColumn('rater_id', 'text', partOf('lti_members'))
    .addColumn('rating', 'double precision', required)
    .addColumn('rated_at', TIME, required)
    .addPrimaryKeyConstraint('lti_ratings_key', ['take_id', 'rater_id'])
    .execute();
  await schema.createIndex('lti_ratings_by_rater').on('lti_ratings').columns(['rater_id']).execute();
  await schema.createTable('lti_scorers')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('model', 'text', required)
    .addColumn('rival_id', 'text')
    .addColumn('parameters', 'text', required)
    .addColumn('report', 'text', required)
    .addColumn('created_at', TIME, required)
    .execute();
  for (const table of ['lti_courses', 'lti_assignments']) {
    await schema.alterTable(table).addColumn('scorer_id', 'text', (column) => column.references('lti_scorers.id'))
      .execute();
  }
}

async function createConditions(db: Kysely<unknown>): Promise<void> {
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

const LTI_MIGRATIONS: Migration[] = [
  createRegistrations, createLaunches, createAssignments, createGrades, createReview, createListenerStudy,
  createConditions, followTheTerm, createPractice,
];

export async function migrateLti(db: Database): Promise<LtiDatabase> {
  await migrate(db, 'takes', TAKE_MIGRATIONS);
  return migrate<LtiTables>(db, 'lti', LTI_MIGRATIONS);
}
