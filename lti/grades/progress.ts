// Reads attempts and grades.
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import type { ClassRow } from '../class/views.js';
import { studentsOf } from '../courses.js';
import type { AssignmentRow, AttemptRow, GradeRow, LtiDatabase, RemarkRow } from '../schema.js';
import type { Progress } from '../views.js';
import { unassignedIn } from './assigned.js';

export const attemptsOf = (db: LtiDatabase, assignmentId: string, memberId: string): Promise<AttemptRow[]> =>
  db.selectFrom('lti_attempts').selectAll().where('assignment_id', '=', assignmentId).where('member_id', '=', memberId)
    .orderBy('sequence').execute();

export const takesOfAttempt = (db: LtiDatabase, attemptId: string): Promise<TakeRow[]> =>
  db.selectFrom('lti_attempt_takes as part').innerJoin('takes', 'takes.id', 'part.take_id').selectAll('takes')
    .where('part.attempt_id', '=', attemptId).orderBy('part.item').execute();

export const gradeOf = (db: LtiDatabase, linkId: string, memberId: string): Promise<GradeRow | undefined> =>
  db.selectFrom('lti_grades').selectAll().where('link_id', '=', linkId).where('member_id', '=', memberId)
    .executeTakeFirst();

export const remarkOf = (db: LtiDatabase, assignmentId: string, memberId: string): Promise<RemarkRow | undefined> =>
  db.selectFrom('lti_remarks').selectAll().where('assignment_id', '=', assignmentId).where('member_id', '=', memberId)
    .executeTakeFirst();

function describe(attempts: AttemptRow[], grade?: GradeRow, remark?: RemarkRow): Progress {
  let used = 0;
  // A link that was given new content may still hold a grade for the old.
  const isOfThese = grade && attempts.some(({ id }) => id === grade.attempt_id);
  return {
    attempts: attempts.map(({ id, state, submitted_at, is_late, percent }) => ({
      id,
      state,
      percent,
      number: state === 'returned' ? null : ++used,
      submittedAt: submitted_at,
      isLate: is_late === 1,
    })),
    grade: isOfThese
      ? { attemptId: grade.attempt_id, percent: grade.percent, state: grade.state, problem: grade.problem }
      : null,
    remark: remark
      ? {
        percent: remark.percent, comment: remark.comment, voiceId: remark.voice_id, author: remark.author,
        grader: remark.grader ?? remark.author, at: remark.changed_at,
      }
      : null,
  };
}

export const progressOf = async (db: LtiDatabase, { id, link_id }: AssignmentRow, memberId: string):
Promise<Progress> =>
  describe(await attemptsOf(db, id, memberId), await gradeOf(db, link_id!, memberId), await remarkOf(db, id, memberId));

/** Every student who was given it, and anyone else who has handed in, by name. */
export async function progressOfClass(db: LtiDatabase, { id, link_id, course_id }: AssignmentRow): Promise<ClassRow[]> {
  const byMember = <Row extends { member_id: string }>(rows: Row[]): Map<string, Row[]> =>
    groupBy(rows, ({ member_id }) => member_id);
  const attempts = byMember(
    await db.selectFrom('lti_attempts').selectAll().where('assignment_id', '=', id).orderBy('sequence').execute());
  const grades = byMember(await db.selectFrom('lti_grades').selectAll().where('link_id', '=', link_id!).execute());
  const remarks = byMember(await db.selectFrom('lti_remarks').selectAll().where('assignment_id', '=', id).execute());
  const unassigned = byMember(await unassignedIn(db, course_id, link_id!));
  return (await studentsOf(db, course_id))
    .filter(({ memberId, apart }) => attempts.has(memberId) || !(apart || unassigned.has(memberId)))
    .map((student) => {
      const own = attempts.get(student.memberId) ?? [];
      const [[grade], [remark]] = [grades.get(student.memberId) ?? [], remarks.get(student.memberId) ?? []];
      const doubt = own.find((attempt) => attempt.id === grade?.attempt_id)?.doubt ?? null;
      return { ...student, ...describe(own, grade, remark), doubt };
    });
}
