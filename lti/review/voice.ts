// An instructor's spoken comment. It is a take that is never scored, and is kept and deleted with its student's work.
import { HttpError } from '../../adapters/service/http/errors.js';
import type { Described } from '../../adapters/service/http/uploads.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { DAY_MS } from '../../core/durations.js';
import { maySee } from '../class/sections.js';
import type { AttemptRow, CourseRow, LtiDatabase, MemberRow } from '../schema.js';
import { keepAudioDays, type Tool } from '../tool.js';

const PREFIX = 'lti-comment/';

export const voiceOwner = (memberId: string, assignmentId: string): string => `${PREFIX}${memberId}/${assignmentId}`;
export const isVoice = ({ owner }: TakeRow): boolean => owner.startsWith(PREFIX);

/** It lasts a day, unless a remark is saved with it. */
export const newVoice = ({ member_id, assignment_id }: AttemptRow): Described => ({
  owner: voiceOwner(member_id, assignment_id), item: 0, text: '', model: '', reference: 'either', keepMs: DAY_MS,
  isScored: false,
});

/** Its student hears it only while it is part of their remark. */
export async function mayHearVoice(db: LtiDatabase, viewer: MemberRow, take: TakeRow): Promise<boolean> {
  const [, memberId] = take.owner.split('/');
  if (viewer.id !== memberId) {
    const student = await db.selectFrom('lti_members').selectAll().where('id', '=', memberId).executeTakeFirst();
    return student !== undefined && maySee(viewer, student);
  }
  return undefined !== await db.selectFrom('lti_remarks').select('voice_id').where('member_id', '=', memberId)
    .where('voice_id', '=', take.id).executeTakeFirst();
}

export async function checkVoice({ takes }: Tool, attempt: AttemptRow, id: string | null): Promise<void> {
  if (id === null) return;
  const take = await takes.find(id);
  if (take?.owner !== newVoice(attempt).owner) {
    throw new HttpError(409, 'voice', 'The spoken comment is no longer on the server. Record it again.');
  }
  // A file that is not sound is refused here, in the decoder's words, and not on the student's page.
  if (!take.keeps_result) await takes.playback(id);
}

export async function replaceVoice(
  tool: Tool, db: LtiDatabase, course: CourseRow, before: string | null, after: string | null,
): Promise<void> {
  if (before === after) return;
  // The sweep looks only at rows that have audio, and this one's may have gone already.
  await db.updateTable('takes').set({ keeps_result: 0, has_audio: 1, expires_at: 0 }).where('id', '=', before)
    .execute();
  await db.updateTable('takes').set({ keeps_result: 1, expires_at: Date.now() + keepAudioDays(tool, course) * DAY_MS })
    .where('id', '=', after).execute();
}
