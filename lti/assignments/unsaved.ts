// Keeps what the staff have typed, since a framed page may have no storage of its own to outlive a reload.
import { settledNow } from '../../adapters/service/storage/clock.js';
import { DAY_MS } from '../../core/durations.js';
import type { LtiDatabase } from '../schema.js';
import type { Session } from '../sessions.js';

const KEEP_MS = 30 * DAY_MS;

/** The editor's draft has no `name`. That of a form about one student starts with `student/<member id>/`. */
const keyOf = ({ member, assignmentId }: Session, name?: string): { member_id: string; place: string } =>
  ({ member_id: member.id, place: name ?? assignmentId ?? '' });

/** It is read only by the page of the one who typed it. */
export async function unsavedOf(db: LtiDatabase, session: Session, name?: string): Promise<unknown> {
  const row = await db.selectFrom('lti_unsaved').select('content').where((eb) => eb.and(keyOf(session, name)))
    .where('saved_at', '>', Date.now() - KEEP_MS).executeTakeFirst();
  return row ? JSON.parse(row.content) : null;
}

export async function keepUnsaved(db: LtiDatabase, session: Session, draft: object, name?: string): Promise<void> {
  const [, memberId] = /^student\/([^/]*)/.exec(name ?? '') ?? [];
  const student = db.selectFrom('lti_members').select('id').where('id', '=', memberId ?? '');
  // A page that was left open must not bring back words about a student who has been deleted.
  if (memberId && !await student.executeTakeFirst()) return;
  const latest = { content: JSON.stringify(draft), saved_at: Date.now() };
  await db.insertInto('lti_unsaved').values({ ...keyOf(session, name), ...latest })
    .onConflict((conflict) => conflict.columns(['member_id', 'place']).doUpdateSet(latest)).execute();
}

export async function dropUnsaved(db: LtiDatabase, session: Session, name?: string): Promise<void> {
  const oldest = await settledNow(db) - KEEP_MS;
  await db.deleteFrom('lti_unsaved')
    .where((eb) => eb.or([eb.and(keyOf(session, name)), eb('saved_at', '<', oldest)])).execute();
}

export async function dropUnsavedAbout(db: LtiDatabase, memberId: string): Promise<void> {
  await db.deleteFrom('lti_unsaved').where('place', 'like', `student/${memberId}/%`).execute();
}
