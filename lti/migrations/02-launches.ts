import type { Kysely } from 'kysely';
import { primary, required, rowOf, TIME } from '../../adapters/service/storage/columns.js';

export async function createLaunches({ schema }: Kysely<unknown>): Promise<void> {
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
