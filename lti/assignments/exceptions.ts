// Changes one student's terms, and keeps late marks true to the due date as it now stands.
import { HttpError } from '../../adapters/service/http/errors.js';
import { courseById, lockMember } from '../courses.js';
import { updateGrade } from '../grades/gradebook.js';
import { noteLateness } from '../grades/lateness.js';
import { attemptsOf, gradeOf } from '../grades/progress.js';
import type { PlatformTerms } from '../protocol/launch.js';
import { noteChange } from '../review/changes.js';
import type { AssignmentRow, LtiDatabase, MemberRow, TermsRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { assignmentById, lockAssignment, settingsOf } from './store.js';
import { isLate, NO_TERMS, platformTermsOf, termsFor, termsRowOf } from './terms.js';
import type { Exception } from './views.js';

/** Call it in a transaction. */
export async function markLate(tool: Tool, db: LtiDatabase, assignment: AssignmentRow, memberId: string):
Promise<void> {
  await lockMember(db, memberId);
  const own = await termsRowOf(db, assignment.id, memberId);
  const isCanvas = (await courseById(db, assignment.course_id)).family === 'canvas';
  // Their mark may rest on a date of Canvas's, which only their next launch will bring.
  if (isCanvas && !own) return;
  const terms = termsFor(settingsOf(assignment), own);
  const grade = await gradeOf(db, assignment.link_id ?? '', memberId);
  for (const { id, is_late, submitted_at } of await attemptsOf(db, assignment.id, memberId)) {
    if (Number(isLate(terms, submitted_at)) === is_late) continue;
    await db.updateTable('lti_attempts').set({ is_late: 1 - is_late }).where('id', '=', id).execute();
    // Moodle's only late mark is our comment. Canvas has its own.
    if (id === grade?.attempt_id && !isCanvas) await updateGrade(tool, db, assignment, memberId, 'remark');
    if (isCanvas && grade && id === (grade.submission_id ?? grade.attempt_id)) await noteLateness(db, grade, !is_late);
  }
}

async function saveTerms(
  tool: Tool, db: LtiDatabase, assignment: AssignmentRow, memberId: string, changes: Partial<TermsRow>,
): Promise<void> {
  await db.insertInto('lti_terms')
    .values({ ...NO_TERMS, ...changes, assignment_id: assignment.id, member_id: memberId })
    .onConflict((conflict) => conflict.columns(['assignment_id', 'member_id']).doUpdateSet(changes)).execute();
  await markLate(tool, db, assignment, memberId);
}

/** Call it in a launch's transaction. Staff are told the latest of everyone's dates, which is nobody's own. */
export async function savePlatformTerms(
  tool: Tool, db: LtiDatabase, assignmentId: string, member: MemberRow, terms: PlatformTerms,
): Promise<void> {
  const platform = JSON.stringify(terms);
  if (member.role !== 'learner' || (await termsRowOf(db, assignmentId, member.id))?.platform === platform) return;
  await saveTerms(tool, db, await assignmentById(db, assignmentId), member.id, { platform });
}

export const exceptionOf = (row: Omit<TermsRow, 'assignment_id' | 'member_id'> = NO_TERMS): Exception => ({
  dueAt: row.due_at, closesAt: row.closes_at, extraAttempts: row.extra_attempts, version: row.version,
});

function checkException(assignment: AssignmentRow, own: TermsRow | undefined, wanted: Exception): void {
  const [before, platform] = [exceptionOf(own), platformTermsOf(own ?? NO_TERMS)];
  const refuse = (message: string): never => {
    throw new HttpError(409, 'exception', message);
  };
  if (before.version !== wanted.version) refuse('Someone has changed this exception, so nothing was saved.');
  const dates = [
    ['dueAt', 'due date', platform.dueAt, assignment.due_at],
    ['closesAt', 'closing date', platform.lockAt, assignment.closes_at],
  ] as const;
  for (const [key, name, ofPlatform, ofClass] of dates) {
    const date = wanted[key];
    if (date === null || date === before[key]) continue;
    if (ofPlatform !== undefined) refuse(`Canvas sets this student’s ${name}. Change it there.`);
    if (ofClass === null) refuse(`The assignment has no ${name} to extend.`);
    else if (date <= ofClass) refuse(`The student’s ${name} must be later than the class’s.`);
  }
  if (wanted.dueAt !== null && wanted.closesAt !== null && wanted.closesAt < wanted.dueAt) {
    refuse('The student’s closing date cannot come before their due date.');
  }
}

export const saveException = (
  tool: Tool, author: MemberRow, assignmentId: string, memberId: string, wanted: Exception,
): Promise<void> => tool.db.transaction().execute(async (db) => {
  await lockAssignment(db, assignmentId);
  await lockMember(db, memberId);
  const assignment = await assignmentById(db, assignmentId);
  checkException(assignment, await termsRowOf(db, assignmentId, memberId), wanted);
  await saveTerms(tool, db, assignment, memberId, {
    due_at: wanted.dueAt, closes_at: wanted.closesAt, extra_attempts: wanted.extraAttempts, version: wanted.version + 1,
  });
  const { version, ...terms } = wanted;
  await noteChange(db, author, { code: 'exception', ...terms }, { assignmentId, memberId });
});
