import { DAY_MS } from '../../core/durations.js';
import { HttpError } from '../../adapters/service/http/errors.js';
import { digest, newSecret } from '../../adapters/service/secrets.js';
import type { LtiDatabase } from '../schema.js';
import { PATH } from './names.js';

export const INVITATION_DAYS = 7;

/** An address that registers one platform. */
export async function invite(db: LtiDatabase, toolUrl: string): Promise<string> {
  const invitation = newSecret();
  await db.insertInto('lti_invitations')
    .values({ digest: digest(invitation), expires_at: Date.now() + INVITATION_DAYS * DAY_MS }).execute();
  return `${toolUrl}${PATH.register}/${invitation}`;
}

/** Spends the invitation before `use` begins, and gives it back if that fails. */
export async function withInvitation<T>(db: LtiDatabase, invitation: string, use: () => Promise<T>): Promise<T> {
  const row = await db.deleteFrom('lti_invitations').where('digest', '=', digest(invitation))
    .where('expires_at', '>', Date.now()).returningAll().executeTakeFirst();
  if (!row) {
    throw new HttpError(403, 'invitation', 'This invitation is unknown, has expired or has been used. '
      + 'Make a new one with "accentor platform invite".');
  }
  return use().catch(async (error: unknown) => {
    await db.insertInto('lti_invitations').values(row).execute();
    throw error;
  });
}
