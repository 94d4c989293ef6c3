// From a verified launch, in the browser that began it, to a session.
import { coded } from '../core/language/types.js';
import { savePlatformTerms } from './assignments/exceptions.js';
import { assignmentOfLink } from './assignments/links.js';
import { saveCourse, saveMember } from './courses.js';
import { visibleAttempt } from './grades/access.js';
import type { Launch } from './protocol/launch.js';
import { launchFault, LaunchRefused } from './protocol/refusal.js';
import type { CourseRow, LtiDatabase, MemberRow } from './schema.js';
import { openSession, type Session, type SessionContext } from './sessions.js';
import { keepAudioDays, keepPracticeDays, type Tool } from './tool.js';
import type { Admission } from './views.js';

async function review(db: LtiDatabase, member: MemberRow, attemptId: string): Promise<SessionContext> {
  const attempt = await visibleAttempt(db, member, attemptId);
  if (!attempt) throw new LaunchRefused('attempt', coded('course.launch.not-yours'), 403);
  return { opening: { page: 'review', attemptId }, assignmentId: attempt.assignment_id };
}

/** The attempt behind a student's grade, for Moodle's review. */
async function gradedAttemptId(db: LtiDatabase, course: CourseRow, launch: Launch, viewer: MemberRow): Promise<string> {
  const userId = launch.forUserId ?? viewer.user_id;
  const mayAsk = viewer.role === 'instructor' || userId === viewer.user_id;
  if (!mayAsk) throw new LaunchRefused('attempt', coded('course.launch.not-yours'), 403);
  const grade = await db.selectFrom('lti_grades as grade')
    .innerJoin('lti_links as link', 'link.id', 'grade.link_id')
    .innerJoin('lti_members as member', 'member.id', 'grade.member_id')
    .select('grade.attempt_id').where('link.course_id', '=', course.id)
    .where('link.resource_link_id', '=', launch.resourceLinkId ?? '').where('member.user_id', '=', userId)
    .executeTakeFirst();
  if (!grade) throw new LaunchRefused('no-attempt', coded('course.launch.no-attempt'), 404);
  return grade.attempt_id;
}

/** Canvas keeps a submission's address through a regrade, after which another attempt may give the grade. */
async function countingAttemptId(db: LtiDatabase, submissionId: string): Promise<string> {
  const grade = await db.selectFrom('lti_attempts as submission')
    .innerJoin('lti_assignments as assignment', 'assignment.id', 'submission.assignment_id')
    .innerJoin('lti_grades as grade', (join) =>
      join.onRef('grade.link_id', '=', 'assignment.link_id').onRef('grade.member_id', '=', 'submission.member_id'))
    .select('grade.attempt_id').where('submission.id', '=', submissionId)
    .where('grade.submission_id', '=', submissionId).executeTakeFirst();
  return grade?.attempt_id ?? submissionId;
}

export async function openLink(
  tool: Tool, db: LtiDatabase, launch: Launch, course: CourseRow, member: MemberRow, chosenId?: string,
): Promise<SessionContext> {
  const assignmentId = await assignmentOfLink(tool, db, course, launch, chosenId);
  if (assignmentId) {
    await savePlatformTerms(tool, db, assignmentId, member, launch.terms);
    return { opening: { page: 'assignment' }, assignmentId };
  }
  if (member.role !== 'learner') return { opening: { page: 'choose' }, unbound: launch };
  throw new LaunchRefused('not-ready', coded('course.launch.not-ready'), 409);
}

async function contextOf(tool: Tool, db: LtiDatabase, launch: Launch, course: CourseRow, member: MemberRow):
Promise<SessionContext> {
  if (launch.type === 'LtiDeepLinkingRequest') {
    if (member.role === 'learner') throw new LaunchRefused('role', coded('course.launch.only-instructors'), 403);
    if (!launch.deepLinking) throw launchFault('message', 'The platform gave no address to return to.', 400);
    return { opening: { page: 'compose' }, deepLinking: launch.deepLinking };
  }
  if (launch.type === 'LtiSubmissionReviewRequest') {
    return review(db, member, await gradedAttemptId(db, course, launch, member));
  }
  // SpeedGrader's launch need not carry the assignment's own link, so it must not bind or copy anything.
  if (launch.attemptId) return review(db, member, await countingAttemptId(db, launch.attemptId));
  return openLink(tool, db, launch, course, member);
}

export const admissionFor = (
  tool: Tool, token: string, { member, course, opening, courseUrl, assignmentId }: Session,
): Admission => ({
  token, opening, role: member.role, course: course.title, platform: course.family ?? 'other', courseUrl,
  memberId: member.id, assignmentId,
  model: tool.models.current.id,
  reference: course.reference,
  locale: member.locale, language: member.language, isKeptInEnglish: course.is_kept_in_english === 1,
  maxUploadBytes: tool.options.maxUploadBytes,
  keepAudioDays: keepAudioDays(tool, course),
  keepPracticeDays: keepPracticeDays(tool),
});

export const admit = (tool: Tool, launch: Launch): Promise<Admission> =>
  tool.db.transaction().execute(async (transaction) => {
    // Writing the course's row first makes launches into one course take turns, so a link is bound only once.
    const course = await saveCourse(transaction, launch);
    const member = await saveMember(transaction, course, launch.user);
    const context = { ...await contextOf(tool, transaction, launch, course, member), courseUrl: launch.course.url };
    return admissionFor(tool, await openSession(transaction, member.id, context), { ...context, member, course });
  });
