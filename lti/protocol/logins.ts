// The OpenID Connect login, and the proof that a launch reaches the browser that began it.
import { MINUTE_MS } from '../../core/durations.js';
import { digest, newSecret } from '../../adapters/service/secrets.js';
import { settledNow } from '../../adapters/service/storage/clock.js';
import { coded } from '../../core/language/types.js';
import type { LoginRow, LtiDatabase, PlatformRow } from '../schema.js';
import type { PlatformStorage } from '../views.js';
import type { Launch } from './launch.js';
import { PATH } from './names.js';
import { LaunchRefused } from './refusal.js';

export const LOGIN_MS = 10 * MINUTE_MS;

export interface LoginRequest {
  login_hint: string;
  lti_message_hint?: string;
  lti_storage_target?: string;
}

/** One name a login, so that two assignments can open at once. */
export const secretName = (state: string): string => `accentor_${state}`;

export async function beginLogin(
  db: LtiDatabase, toolUrl: string, platform: PlatformRow, request: LoginRequest,
): Promise<{ login: LoginRow; secret: string; authorizeUrl: string }> {
  const secret = newSecret();
  await db.deleteFrom('lti_logins').where('expires_at', '<', await settledNow(db)).execute();
  const login = await db.insertInto('lti_logins').values({
    state: newSecret(), nonce: newSecret(), platform_id: platform.id, browser_digest: digest(secret),
    storage_target: request.lti_storage_target || null, used: 0, expires_at: Date.now() + LOGIN_MS,
  }).returningAll().executeTakeFirstOrThrow();

  const url = new URL(platform.authorize_url);
  const parameters = {
    scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none',
    client_id: platform.client_id, redirect_uri: toolUrl + PATH.launch, state: login.state, nonce: login.nonce,
    login_hint: request.login_hint, lti_message_hint: request.lti_message_hint,
  };
  for (const [name, value] of Object.entries(parameters)) if (value !== undefined) url.searchParams.set(name, value);
  return { login, secret, authorizeUrl: url.href };
}

export function storageOf({ state, storage_target }: LoginRow, platform: PlatformRow): PlatformStorage | undefined {
  if (!storage_target) return undefined;
  // The token endpoint is on the school's own host, which is what answers when the forwarding frame is missing.
  const origins = [platform.authorize_url, platform.token_url].map((url) => new URL(url).origin);
  return { target: storage_target, origins, key: secretName(state) };
}

export async function findLogin(db: LtiDatabase, state: string): Promise<LoginRow> {
  const login = await db.selectFrom('lti_logins').selectAll()
    .where('state', '=', state).where('expires_at', '>', Date.now()).executeTakeFirst();
  if (!login) throw new LaunchRefused('state', coded('course.launch.too-slow'));
  return login;
}

export const isSameBrowser = (login: LoginRow, secret: string | undefined): boolean =>
  secret !== undefined && digest(secret) === login.browser_digest;

export const otherBrowser = (): LaunchRefused => new LaunchRefused('state', coded('course.launch.other-browser'));

/** One statement, so that of two launches with one nonce only one passes. */
export async function consumeNonce(db: LtiDatabase, { state }: LoginRow, nonce: unknown): Promise<void> {
  const consumed = typeof nonce === 'string' && await db.updateTable('lti_logins').set({ used: 1 })
    .where('state', '=', state).where('nonce', '=', nonce).where('used', '=', 0).returning('state').executeTakeFirst();
  if (!consumed) {
    throw new LaunchRefused('nonce', coded('course.launch.used'));
  }
}

/** Holds a verified launch until the page that was given the ticket shows the secret from platform storage. */
export async function holdLaunch(db: LtiDatabase, { state }: LoginRow, launch: Launch): Promise<string> {
  const ticket = newSecret();
  await db.updateTable('lti_logins').set({ ticket_digest: digest(ticket), launch: JSON.stringify(launch) })
    .where('state', '=', state).execute();
  return ticket;
}

export async function releaseLaunch(db: LtiDatabase, ticket: string, secret: string): Promise<Launch> {
  const login = await db.deleteFrom('lti_logins').where('ticket_digest', '=', digest(ticket))
    .where('expires_at', '>', Date.now()).returningAll().executeTakeFirst();
  if (!login || !isSameBrowser(login, secret)) throw otherBrowser();
  return JSON.parse(login.launch!) as Launch;
}
