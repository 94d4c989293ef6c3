import type { Kysely } from 'kysely';
import { primary, required, rowOf, TIME } from '../../adapters/service/storage/columns.js';

export async function createRegistrations({ schema }: Kysely<unknown>): Promise<void> {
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
