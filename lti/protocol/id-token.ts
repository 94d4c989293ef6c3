import { createRemoteJWKSet, customFetch, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { jsonOf, send, Unreachable, type Reach } from '../../adapters/service/http/outbound.js';
import type { PlatformRow } from '../schema.js';
import { ALGORITHM } from './names.js';
import { reachOf } from './platforms.js';
import { launchFault, type LaunchRefused } from './refusal.js';

/** Moodle's token lasts one minute, so a little skew between clocks would otherwise refuse everyone. */
const CLOCK_TOLERANCE_SECONDS = 60;
const KEY_REFETCH_COOLDOWN_MS = 10_000;

export async function fetchKeySet(url: string, reach: Reach): Promise<{ keys: unknown[] }> {
  const reply = await send(url, { headers: { Accept: 'application/json' } }, reach);
  const { keys } = (jsonOf(reply) ?? {}) as { keys?: unknown };
  if (reply.ok && Array.isArray(keys)) return { keys };
  throw new Unreachable(`${new URL(url).host} answered ${reply.status} with no key set.`);
}

function refusalFor(error: unknown): LaunchRefused {
  if (error instanceof Unreachable) {
    return launchFault('platform-keys', `The platform's keys could not be fetched. ${error.message}`, 502);
  }
  if (error instanceof errors.JOSEAlgNotAllowed)
    return launchFault('algorithm', `The launch's algorithm is not ${ALGORITHM}.`);
  if (error instanceof errors.JWTExpired)
    return launchFault('expiry', "The launch has expired, or a server's clock is wrong.");
  if (!(error instanceof errors.JWTClaimValidationFailed)) {
    return launchFault('signature', "The launch's signature does not match any of the platform's keys.");
  }
  if (error.claim === 'iss') return launchFault('issuer', "The launch's issuer is not the one that began the sign-in.");
  if (error.claim === 'aud') return launchFault('audience', "The launch's audience is not this tool alone.");
  return launchFault('expiry', "The launch has no valid time of issue or expiry, or a server's clock is wrong.");
}

export type VerifyIdToken = (token: string, platform: PlatformRow) => Promise<JWTPayload>;

/** Keys are never pinned: an unknown key id fetches the set again, at a limited rate. */
export function idTokenVerifier(development: boolean): VerifyIdToken {
  const keySets = new Map<string, JWTVerifyGetKey>();

  function keysOf(platform: PlatformRow): JWTVerifyGetKey {
    const reach = reachOf(platform, development);
    const name = `${reach} ${platform.keys_url}`;
    if (!keySets.has(name)) {
      keySets.set(name, createRemoteJWKSet(new URL(platform.keys_url), {
        cooldownDuration: KEY_REFETCH_COOLDOWN_MS,
        [customFetch]: async (url) => Response.json(await fetchKeySet(url, reach)),
      }));
    }
    return keySets.get(name)!;
  }

  return async (token, platform) => {
    try {
      const { payload } = await jwtVerify(token, keysOf(platform), {
        algorithms: [ALGORITHM], issuer: platform.issuer, audience: platform.client_id,
        requiredClaims: ['exp'], maxTokenAge: '1 hour', clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      const parties = [payload.aud, payload.azp || []].flat();
      if (parties.every((party) => party === platform.client_id)) return payload;
      throw new errors.JWTClaimValidationFailed('The token names another party.', payload, 'aud');
    } catch (error) {
      throw refusalFor(error);
    }
  };
}
