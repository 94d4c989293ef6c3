import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import LinkHeader from 'http-link-header';
import { z } from 'zod';
import { jsonOf, send, type Outgoing, type Reply } from '../../adapters/service/http/outbound.js';
import type { LtiDatabase, PlatformRow } from '../schema.js';
import { signAsTool } from './keys.js';
import { reachOf } from './platforms.js';

const RENEW_EARLY_SECONDS = 60;
/** Canvas's quota starts at several hundred, and refills with time. */
const LOW_QUOTA = 100;
const LOW_QUOTA_PAUSE_MS = 2_000;

const tokenSchema = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().catch(3600),
  scope: z.string().optional().catch(undefined),
});

export interface AccessToken {
  value: string;
  /** Moodle grants fewer than were asked for without saying so. */
  scopes: string[];
  expiresAt: number;
}

export class TokenRefused extends Error {
  override readonly name = 'TokenRefused';

  constructor(message: string, readonly status: number) {
    super(message);
  }
}

/** Throws `elsewhere` for a page at another origin, since the access token would go with it. */
export function nextPage({ headers }: Reply, current: URL, elsewhere: () => Error): URL | undefined {
  const [link] = LinkHeader.parse(String(headers.link ?? '')).rel('next');
  const next = link && new URL(link.uri, current);
  if (next && next.origin !== current.origin) throw elsewhere();
  return next;
}

/** Calls to a platform's services, such as grades, with access tokens kept until they expire. */
export class PlatformServices {
  private readonly tokens = new Map<string, AccessToken>();

  constructor(private readonly db: LtiDatabase, private readonly development: boolean) {}

  async requestToken(platform: PlatformRow, scopes: string[]): Promise<AccessToken> {
    const { client_id, token_url, token_audience } = platform;
    const assertion = { iss: client_id, sub: client_id, aud: token_audience ?? token_url, jti: randomUUID() };
    const reply = await send(token_url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/x-www-form-urlencoded', Accept: 'application/json' },
      body: String(new URLSearchParams({
        grant_type: 'client_credentials',
        client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
        client_assertion: await signAsTool(this.db, assertion),
        scope: scopes.join(' '),
      })),
    }, reachOf(platform, this.development));
    const { data } = tokenSchema.safeParse(jsonOf(reply));
    if (!reply.ok || !data) {
      const reason = z.object({ error: z.string().max(100) }).safeParse(jsonOf(reply)).data?.error ?? reply.statusText;
      const message = `${new URL(token_url).host} gave no access token (${reply.status} ${reason}).`;
      throw new TokenRefused(message, reply.status);
    }
    const expiresAt = Date.now() + (data.expires_in - RENEW_EARLY_SECONDS) * 1000;
    return { value: data.access_token, scopes: data.scope?.split(' ') ?? scopes, expiresAt };
  }

  /** A 401 comes back only if a new token got one too. */
  async call(platform: PlatformRow, scope: string, url: string, outgoing: Outgoing): Promise<Reply> {
    const name = `${platform.id} ${scope}`;
    const sendWith = async ({ value }: AccessToken): Promise<Reply> => {
      const headers = { ...outgoing.headers, Authorization: `Bearer ${value}` };
      const reply = await send(url, { ...outgoing, headers }, reachOf(platform, this.development));
      // Waiting here holds the platform's lane, and so slows all its calls.
      if (Number(reply.headers['x-rate-limit-remaining']) < LOW_QUOTA) await sleep(LOW_QUOTA_PAUSE_MS);
      return reply;
    };
    const kept = this.tokens.get(name);
    if (kept && kept.expiresAt > Date.now()) {
      const reply = await sendWith(kept);
      if (reply.status !== 401) return reply;
    }
    const token = await this.requestToken(platform, [scope]);
    this.tokens.set(name, token);
    return sendWith(token);
  }
}
