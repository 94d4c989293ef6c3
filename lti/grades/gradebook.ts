// Decides what the gradebook should hold. Call these in a transaction: delivery.ts does the sending.
import { isLinked } from '../assignments/store.js';
import { platformLane } from '../protocol/platforms.js';
import type { AssignmentRow, GradeRow, LtiDatabase, RemarkRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { queueAccent } from './accent-column.js';
import { commentOn } from './comment.js';
import { countedAttempt } from './policy.js';
import { attemptsOf, gradeOf, remarkOf } from './progress.js';
import { mustBeHeld } from './secrecy.js';

export const DELIVER_JOB = 'lti.deliver';
export type Delivery = Pick<GradeRow, 'link_id' | 'member_id' | 'version'>;

const UNSENT = { state: 'sending', problem: null, conflicts: 0, rebuffs: 0, found_percent: null } as const;
const NEVER_SENT = { version: 1, last_timestamp: 0, given: '[]', submissions: 0 };

async function queue({ jobs }: Tool, db: LtiDatabase, grade: GradeRow): Promise<void> {
  const { link_id, member_id, version } = grade;
  if (await mustBeHeld(db, grade)) {
    await db.updateTable('lti_grades').set({ state: 'held' }).where((eb) => eb.and({ link_id, member_id })).execute();
    return;
  }
  const { platform_id } = await db.selectFrom('lti_links as link')
    .innerJoin('lti_courses as course', 'course.id', 'link.course_id').select('course.platform_id')
    .where('link.id', '=', link_id).executeTakeFirstOrThrow();
  await jobs.add(db, DELIVER_JOB, { link_id, member_id, version }, { lane: platformLane(platform_id) });
}

/** An instructor's own grade does not wait behind an attempt that the platform would not allow. */
const submissionFor = (before: GradeRow, remark?: RemarkRow): string | null =>
  (before.problem === 'attempts' && remark?.percent != null && before.sent_attempt_id) || before.submission_id;

/**
 * Platforms keep the last score posted, so best, latest or an instructor's own is applied here. A grade that has not
 * changed is not posted again. Returns false if it has nowhere to go.
 */
export async function updateGrade(
  tool: Tool, db: LtiDatabase, assignment: AssignmentRow, memberId: string,
  cause: 'hand-in' | 'remark' | 'flag' | 'rescore',
): Promise<boolean> {
  const used = (await attemptsOf(db, assignment.id, memberId)).filter(({ state }) => state !== 'returned');
  const automatic = countedAttempt(used.filter(({ state }) => state === 'graded'), assignment.counts);
  if (!automatic || !await isLinked(db, assignment)) return false;
  await queueAccent(tool, db, memberId);
  const linkId = assignment.link_id!;
  const before = await gradeOf(db, linkId, memberId);
  const remark = await remarkOf(db, assignment.id, memberId);
  // Under an instructor's grade a later attempt changes nothing, not even the time of handing in.
  const counted = (remark?.percent != null && used.find(({ id }) => id === before?.attempt_id)) || automatic;
  const percent = remark?.percent ?? counted.percent!;
  const isSame = before?.attempt_id === counted.id && before.percent === percent;
  const comment = await commentOn(db, assignment, counted, used.indexOf(counted) + 1, remark);
  // New advice alone is not worth replacing a grade that was changed in the gradebook.
  const hasNews =
    cause === 'remark' || (cause === 'flag' && comment !== before?.comment && before?.state !== 'differs');
  if (isSame && before.state !== 'refused' && !hasNews) return true;
  const isNewSubmission = !before || (cause === 'hand-in' && before.attempt_id !== counted.id);
  const grade = {
    ...UNSENT, link_id: linkId, member_id: memberId, attempt_id: counted.id, percent, comment,
    submission_id: isNewSubmission ? counted.id : submissionFor(before, remark),
  };
  // The database counts the version. Were it shared with a `sendAgain`, the old grade's delivery could pass for this.
  await queue(tool, db, await db.insertInto('lti_grades').values({ ...grade, ...NEVER_SENT })
    .onConflict((conflict) => conflict.columns(['link_id', 'member_id'])
      .doUpdateSet((eb) => ({ ...grade, version: eb('lti_grades.version', '+', 1) })))
    .returningAll().executeTakeFirstOrThrow());
  return true;
}

export async function sendAgain(tool: Tool, db: LtiDatabase, linkId: string, memberId: string): Promise<void> {
  const grade = await db.updateTable('lti_grades').set((eb) => ({ ...UNSENT, version: eb('version', '+', 1) }))
    .where('link_id', '=', linkId).where('member_id', '=', memberId).returningAll().executeTakeFirst();
  if (grade) await queue(tool, db, grade);
  await queueAccent(tool, db, memberId);
}
