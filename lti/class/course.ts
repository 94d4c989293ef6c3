// The whole course at a glance. The database does the adding up, so the size of the class hardly matters.
import { sql, type AliasedRawBuilder } from 'kysely';
import { groupBy } from '../../core/evaluation/agreement.js';
import { round } from '../../core/math/statistics.js';
import { assignmentsOf } from '../assignments/store.js';
import { studentsOf } from '../courses.js';
import { unassignedIn } from '../grades/assigned.js';
import type { LtiDatabase } from '../schema.js';
import type { DeliveryState } from '../views.js';
import type { Cohort } from './sections.js';
import type { CourseView, Student, Tally } from './views.js';

type Counts = Omit<Tally, 'expected'>;

const NO_STATES = { held: 0, sending: 0, sent: 0, unchecked: 0, differs: 0, refused: 0 };
const NOTHING: Counts = { graded: 0, mean: null, ...NO_STATES };

const countIn = (state: DeliveryState): AliasedRawBuilder<number, DeliveryState> =>
  sql<number>`count(case when grade.state = ${sql.lit(state)} then 1 end)`.as(state);

async function talliesBy(db: LtiDatabase, courseId: string, key: 'assignment' | 'student', students: Student[]):
Promise<Map<string, Counts>> {
  if (students.length === 0) return new Map();
  const column = key === 'assignment' ? 'attempt.assignment_id' : 'grade.member_id';
  const rows = await db.selectFrom('lti_links as link')
    .innerJoin('lti_grades as grade', 'grade.link_id', 'link.id')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'grade.attempt_id')
    .select([
      `${column} as id`,
      sql<number>`count(*)`.as('graded'),
      sql<number>`avg(grade.percent)`.as('mean'),
      ...(Object.keys(NO_STATES) as DeliveryState[]).map(countIn),
    ])
    .where('link.course_id', '=', courseId)
    .where('grade.member_id', 'in', students.map(({ memberId }) => memberId))
    .groupBy(column).execute();
  return new Map(rows.map(({ id, mean, ...counts }) => [id, { ...counts, mean: round(mean, 1) }]));
}

export async function courseView(db: LtiDatabase, courseId: string, cohort: Cohort):
Promise<Omit<CourseView, 'roster' | 'check'>> {
  const students = await studentsOf(db, courseId, cohort);
  const counted = students.filter(({ apart }) => !apart);
  const byAssignment = await talliesBy(db, courseId, 'assignment', counted);
  const byStudent = await talliesBy(db, courseId, 'student', students);
  const [assignments, countedIds] = [await assignmentsOf(db, courseId), new Set(counted.map((each) => each.memberId))];
  const unassigned = (await unassignedIn(db, courseId)).filter(({ member_id }) => countedIds.has(member_id));
  const leftOut = groupBy(unassigned.flatMap((row) => [row.assignment_id, row.member_id]), (id) => id);
  const tallyOf = (counts: Map<string, Counts>, id: string, all: number): Tally =>
    ({ ...counts.get(id) ?? NOTHING, expected: all - (leftOut.get(id)?.length ?? 0) });
  return {
    assignments: assignments.map(({ id, title }) => ({ id, title, ...tallyOf(byAssignment, id, counted.length) })),
    students: students
      .filter(({ memberId, apart }) => !apart || byStudent.has(memberId))
      .map((student) => ({ ...student, ...tallyOf(byStudent, student.memberId, assignments.length) })),
  };
}
