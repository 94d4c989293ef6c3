// A course's own period for handed-in audio. Results and grades are not touched.
import type { SelectQueryBuilder } from 'kysely';
import { HttpError } from '../../adapters/service/http/errors.js';
import { DAY_MS } from '../../core/durations.js';
import { lockCourse } from '../courses.js';
import { noteChange } from '../review/changes.js';
import type { LtiDatabase, LtiTables, MemberRow } from '../schema.js';
import { keepAudioDays, type Tool } from '../tool.js';

/** Each handed-in take that still has its audio, with the time when it was last handed in. */
const keptTakes = (db: LtiDatabase, courseId: string):
SelectQueryBuilder<{ kept: { id: string; at: number } }, 'kept', object> =>
  db.selectFrom(db.selectFrom('lti_assignments as assignment')
    .innerJoin('lti_attempts as attempt', 'attempt.assignment_id', 'assignment.id')
    .innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id')
    .innerJoin('takes as take', 'take.id', 'part.take_id')
    .select((eb) => ['take.id', eb.fn.max('attempt.submitted_at').as('at')])
    .where('assignment.course_id', '=', courseId).where('take.has_audio', '=', 1).groupBy('take.id')
    .as('kept')) as never;

const spokenComments = (db: LtiDatabase, courseId: string): SelectQueryBuilder<LtiTables, 'takes', object> =>
  db.selectFrom('takes').where('has_audio', '=', 1).where('id', 'in', db.selectFrom('lti_remarks as remark')
    .innerJoin('lti_members as member', 'member.id', 'remark.member_id').select('voice_id')
    .where('course_id', '=', courseId)) as never;

/** How many recordings a period of `days` would delete at once. */
export async function countOlder(db: LtiDatabase, courseId: string, days: number): Promise<number> {
  const { count } = await keptTakes(db, courseId).select((eb) => eb.fn.countAll().as('count'))
    .where('at', '<', Date.now() - days * DAY_MS).executeTakeFirstOrThrow();
  const spoken = await spokenComments(db, courseId).select('id').where('created_at', '<', Date.now() - days * DAY_MS)
    .execute();
  return Number(count) + spoken.length;
}

/** No recording is kept for longer than its student was told, so a longer period holds only for later hand-ins. */
async function applyPeriod(db: LtiDatabase, author: MemberRow, days: number): Promise<void> {
  await db.updateTable('lti_courses').set({ keep_audio_days: days }).where('id', '=', author.course_id).execute();
  const end = db.selectFrom('lti_attempt_takes as part')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'part.attempt_id')
    .select((eb) => eb(eb.fn.max('attempt.submitted_at'), '+', days * DAY_MS).as('end'))
    .where((eb) => eb('part.take_id', '=', eb.ref('takes.id' as never)));
  await db.updateTable('takes').set({ expires_at: end })
    .where('id', 'in', keptTakes(db, author.course_id).select('id')).where('expires_at', '>', end).execute();
  await db.updateTable('takes').set((eb) => ({ expires_at: eb('created_at', '+', days * DAY_MS) }))
    .where('id', 'in', spokenComments(db, author.course_id).select('id'))
    .where((eb) => eb('expires_at', '>', eb('created_at', '+', days * DAY_MS))).execute();
  await noteChange(db, author, { code: 'retention', days });
}

/** `seen` is the period that the author's page showed. */
export const setRetention = (tool: Tool, author: MemberRow, { days, seen }: { days: number; seen: number }):
Promise<void> => tool.db.transaction().execute(async (db) => {
  const present = keepAudioDays(tool, await lockCourse(db, author.course_id));
  if (present === seen || present === days) return applyPeriod(db, author, days);
  throw new HttpError(409, 'stale', 'Someone has set another period since this page showed it, so nothing was saved.');
});
