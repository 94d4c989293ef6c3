import { randomBytes } from 'node:crypto';
import { isAllowedScheme, type Reach } from '../../adapters/service/http/outbound.js';
import { AccentorError } from '../../core/errors.js';
import type { LtiDatabase, PlatformRow } from '../schema.js';
import type { Launch } from './launch.js';
import { launchFault } from './refusal.js';

export type Endpoints = Pick<PlatformRow, 'issuer' | 'authorize_url' | 'token_url' | 'keys_url'>;
export type NewPlatform = Omit<PlatformRow, 'id' | 'enabled'>;

export const reachOf = ({ by_hand }: Pick<PlatformRow, 'by_hand'>, development: boolean): Reach =>
  (development ? 'anywhere' : by_hand ? 'private' : 'public');

/** Calls to a platform go one at a time: that keeps each student's grades in order, and Canvas penalises overlap. */
export const platformLane = (platformId: string): string => `lti-platform/${platformId}`;

export function moodleEndpoints(site: string): Endpoints {
  const issuer = site.replace(/\/+$/, '');
  const [authorize_url, token_url, keys_url] = ['auth', 'token', 'certs'].map(
    (name) => `${issuer}/mod/lti/${name}.php`,
  );
  return { issuer, authorize_url, token_url, keys_url };
}

/** Hosted Canvas signs in through shared hosts, with their own for beta and test. A self-hosted one does it all. */
export function canvasEndpoints(site: string, selfHosted: boolean): Endpoints {
  const { origin, hostname } = new URL(site);
  const stage = /\.(beta\.|test\.)instructure\.com$/.exec(hostname)?.[1] ?? '';
  const signIn = selfHosted ? origin : `https://sso.${stage}canvaslms.com`;
  return {
    issuer: `https://canvas.${stage}instructure.com`,
    authorize_url: `${signIn}/api/lti/authorize_redirect`,
    keys_url: `${signIn}/api/lti/security/jwks`,
    token_url: `${origin}/login/oauth2/token`,
  };
}

export function checkEndpoints({ authorize_url, token_url, keys_url }: Endpoints, reach: Reach): void {
  const bad = [authorize_url, token_url, keys_url].find((url) => !isAllowedScheme(url, reach));
  if (bad === undefined) return;
  throw new AccentorError('usage', `"${bad}" is not an HTTPS address. To try a platform over plain HTTP on your own `
    + 'machine, set ACCENTOR_DEVELOPMENT=true.');
}

export async function allowDeployment(db: LtiDatabase, platformId: string, deploymentId: string): Promise<void> {
  await db.insertInto('lti_deployments').values({ platform_id: platformId, deployment_id: deploymentId, allowed: 1 })
    .onConflict((conflict) => conflict.columns(['platform_id', 'deployment_id']).doUpdateSet({ allowed: 1 })).execute();
}

/** Only the operator may change a registration that exists: one made over the network gets undefined. */
export function savePlatform(db: LtiDatabase, row: NewPlatform, deployments: string[]): Promise<string | undefined> {
  return db.transaction().execute(async (transaction) => {
    const saved = await transaction.insertInto('lti_platforms')
      .values({ ...row, id: randomBytes(4).toString('hex'), enabled: 1 })
      .onConflict((conflict) =>
        (row.by_hand ? conflict.columns(['issuer', 'client_id']).doUpdateSet(row) : conflict.doNothing()))
      .returning('id').executeTakeFirst();
    if (saved) for (const deployment of deployments) await allowDeployment(transaction, saved.id, deployment);
    return saved?.id;
  });
}

export const platformById = (db: LtiDatabase, id: string): Promise<PlatformRow> =>
  db.selectFrom('lti_platforms').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export async function platformForLogin(db: LtiDatabase, issuer: string, clientId?: string): Promise<PlatformRow> {
  const ofIssuer = await db.selectFrom('lti_platforms').selectAll()
    .where('issuer', '=', issuer).where('enabled', '=', 1).execute();
  const matching = ofIssuer.filter(({ client_id }) => !clientId || client_id === clientId);
  if (matching.length === 1) return matching[0];
  const fault =
    matching.length > 1
      ? 'sent no client id, and has several registrations'
      : ofIssuer.length > 0
        ? 'sent a client id that is not registered'
        : 'is not registered with Accentor, or is disabled';
  throw launchFault('issuer', `The platform (the issuer) that sent you here ${fault}. `
    + 'An administrator can check this with "accentor platform list".');
}

type Arrival = Pick<Launch, 'deploymentId' | 'family' | 'course'>;

/**
 * A Canvas that registers itself may name a deployment that is never launched from, and makes a new one when the app
 * is installed again. So its first launch is admitted, and so is one from a course that has been admitted before.
 */
async function isCanvasInstalling(db: LtiDatabase, platform: PlatformRow, { family, course }: Arrival):
Promise<boolean> {
  if (family !== 'canvas' || platform.by_hand) return false;
  const courses = db.selectFrom('lti_courses').select('id').where('platform_id', '=', platform.id).limit(1);
  return !await courses.executeTakeFirst() || !!await courses.where('context_id', '=', course.id).executeTakeFirst();
}

/**
 * Canvas names a deployment only once it is installed, so a registration that knows none admits the first that
 * launches. Any other is noted for `accentor platform list`, and refused until the operator allows it.
 */
export async function admitDeployment(db: LtiDatabase, platform: PlatformRow, launch: Arrival): Promise<void> {
  const { deploymentId } = launch;
  const allowed = await db.transaction().execute(async (transaction) => {
    const known = await transaction.selectFrom('lti_deployments').selectAll()
      .where('platform_id', '=', platform.id).execute();
    if (known.some((row) => row.deployment_id === deploymentId && row.allowed)) return true;
    const admitted = platform.any_deployment === 1 || known.length === 0
      || await isCanvasInstalling(transaction, platform, launch);
    await transaction.insertInto('lti_deployments')
      .values({ platform_id: platform.id, deployment_id: deploymentId, allowed: Number(admitted) })
      .onConflict((conflict) =>
        conflict.columns(['platform_id', 'deployment_id']).doUpdateSet({ allowed: Number(admitted) })).execute();
    return admitted;
  });
  if (allowed) return;
  throw launchFault('deployment', `This installation of the tool (deployment "${deploymentId}") has not been `
    + 'allowed. An administrator can allow it with "accentor platform allow".', 403);
}
