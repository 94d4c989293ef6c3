// The whole course at a glance. The database does the adding up, so the size of the class hardly matters.
import { sql } from 'kysely';
import { round } from '../../core/math/statistics.js';
import { assignmentsOf } from '../assignments/store.js';
import { studentsOf } from '../courses.js';
import type { LtiDatabase } from '../schema.js';
import type { Cohort } from './sections.js';
import type { CourseView, Student, Tally } from './views.js';

const NOTHING: Tally = { graded: 0, mean: null, sending: 0, refused: 0, differs: 0 };

async function talliesBy(db: LtiDatabase, courseId: string, key: 'assignment' | 'student', students: Student[]):
Promise<Map<string, Tally>> {
  if (students.length === 0) return new Map();
  const column = key === 'assignment' ? 'attempt.assignment_id' : 'grade.member_id';
  const rows = await db.selectFrom('lti_links as link')
    .innerJoin('lti_grades as grade', 'grade.link_id', 'link.id')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'grade.attempt_id')
    .select([
      `${column} as id`,
      sql<number>`count(*)`.as('graded'),
      sql<number>`avg(grade.percent)`.as('mean'),
      sql<number>`count(case when grade.state = 'sending' then 1 end)`.as('sending'),
      sql<number>`count(case when grade.state = 'refused' then 1 end)`.as('refused'),
      sql<number>`count(case when grade.state = 'differs' then 1 end)`.as('differs'),
    ])
    .where('link.course_id', '=', courseId)
    .where('grade.member_id', 'in', students.map(({ memberId }) => memberId))
    .groupBy(column).execute();
  return new Map(rows.map(({ id, mean, ...counts }) => [id, { ...counts, mean: round(mean, 1) }]));
}

export async function courseView(db: LtiDatabase, courseId: string, cohort: Cohort):
Promise<Omit<CourseView, 'roster'>> {
  const students = await studentsOf(db, courseId, cohort);
  const byAssignment = await talliesBy(db, courseId, 'assignment', students.filter(({ apart }) => !apart));
  const byStudent = await talliesBy(db, courseId, 'student', students);
  return {
    assignments: (await assignmentsOf(db, courseId))
      .map(({ id, title }) => ({ id, title, ...byAssignment.get(id) ?? NOTHING })),
    students: students
      .filter(({ memberId, apart }) => !apart || byStudent.has(memberId))
      .map((student) => ({ ...student, ...byStudent.get(student.memberId) ?? NOTHING })),
  };
}
