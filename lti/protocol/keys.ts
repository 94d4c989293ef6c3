import { calculateJwkThumbprint, exportJWK, generateKeyPair, SignJWT, type JWK, type JWTPayload } from 'jose';
import { DAY_MS } from '../../core/durations.js';
import type { LtiDatabase } from '../schema.js';
import { ALGORITHM } from './names.js';

export const RETIRED_KEY_DAYS = 7;
/** Moodle refuses a token issued even a second in its future. */
const BACKDATE_SECONDS = 30;
const LIFETIME_SECONDS = 300;

/** The new key signs from now on. The old ones stay published for a while, unless they are revoked. */
export async function rotateKey(db: LtiDatabase, { revoke = false } = {}): Promise<string> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  const jwk = await exportJWK(privateKey);
  const kid = await calculateJwkThumbprint(jwk);
  const now = Date.now();
  await db.transaction().execute(async (transaction) => {
    await transaction.updateTable('lti_keys').set({ retired_at: now }).where('retired_at', 'is', null).execute();
    const cutOff = revoke ? now : now - RETIRED_KEY_DAYS * DAY_MS;
    await transaction.deleteFrom('lti_keys').where('retired_at', '<=', cutOff).execute();
    await transaction
      .insertInto('lti_keys')
      .values({ kid, private_jwk: JSON.stringify(jwk), created_at: now })
      .execute();
  });
  return kid;
}

export async function ensureKey(db: LtiDatabase): Promise<void> {
  if (!await db.selectFrom('lti_keys').select('kid').executeTakeFirst()) await rotateKey(db);
}

export async function publicKeySet(db: LtiDatabase): Promise<{ keys: JWK[] }> {
  const cutOff = Date.now() - RETIRED_KEY_DAYS * DAY_MS;
  const rows = await db.selectFrom('lti_keys').selectAll().orderBy('created_at', 'desc')
    .where((eb) => eb('retired_at', 'is', null).or('retired_at', '>', cutOff)).execute();
  return {
    keys: rows.map(({ kid, private_jwk }) => {
      const { kty, n, e } = JSON.parse(private_jwk) as JWK;
      return { kty, n, e, kid, alg: ALGORITHM, use: 'sig' };
    }),
  };
}

/** The key is read each time, so that a rotation from the command line reaches a running service. */
export async function signAsTool(db: LtiDatabase, claims: JWTPayload): Promise<string> {
  const { kid, private_jwk } = await db.selectFrom('lti_keys').selectAll().where('retired_at', 'is', null)
    .orderBy('created_at', 'desc').executeTakeFirstOrThrow();
  const issuedAt = Math.floor(Date.now() / 1000) - BACKDATE_SECONDS;
  return new SignJWT(claims).setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid })
    .setIssuedAt(issuedAt).setExpirationTime(issuedAt + LIFETIME_SECONDS)
    .sign(JSON.parse(private_jwk) as JWK);
}
