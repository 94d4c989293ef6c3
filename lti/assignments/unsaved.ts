// Keeps what an author has typed, since a framed page may have no storage of its own to outlive a reload.
import { settledNow } from '../../adapters/service/storage/clock.js';
import { DAY_MS } from '../../core/durations.js';
import type { LtiDatabase } from '../schema.js';
import type { Session } from '../sessions.js';

const KEEP_MS = 30 * DAY_MS;

const keyOf = ({ member, assignmentId }: Session): { member_id: string; place: string } =>
  ({ member_id: member.id, place: assignmentId ?? '' });

/** Only the editor reads it, and only for the one who typed it. */
export async function unsavedOf(db: LtiDatabase, session: Session): Promise<unknown> {
  const row = await db.selectFrom('lti_unsaved').select('content').where((eb) => eb.and(keyOf(session)))
    .where('saved_at', '>', Date.now() - KEEP_MS).executeTakeFirst();
  return row ? JSON.parse(row.content) : null;
}

export async function keepUnsaved(db: LtiDatabase, session: Session, draft: object): Promise<void> {
  const latest = { content: JSON.stringify(draft), saved_at: Date.now() };
  await db.insertInto('lti_unsaved').values({ ...keyOf(session), ...latest })
    .onConflict((conflict) => conflict.columns(['member_id', 'place']).doUpdateSet(latest)).execute();
}

export async function dropUnsaved(db: LtiDatabase, session: Session): Promise<void> {
  const oldest = await settledNow(db) - KEEP_MS;
  await db.deleteFrom('lti_unsaved').where((eb) => eb.or([eb.and(keyOf(session)), eb('saved_at', '<', oldest)]))
    .execute();
}
