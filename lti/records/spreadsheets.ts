import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { membersOf } from '../courses.js';
import { classRows } from '../class/rows.js';
import { sectionsOf, type Cohort } from '../class/sections.js';
import type { ClassRow } from '../class/views.js';
import { pointsFor } from '../grades/policy.js';
import type { Change } from '../review/views.js';
import type { AssignmentRow, CourseRow, LtiDatabase } from '../schema.js';
import type { DeliveryState } from '../views.js';

type Cell = string | number | null | undefined;

const GRADE_COLUMNS = [
  'Student', 'LMS user id', 'Note', 'Assignment', 'Grade (%)', 'Points', 'Out of', 'Set by', 'Comment', 'Attempts',
  'Handed in (UTC)', 'Late', 'Gradebook', 'Section', 'In the gradebook instead (%)',
];
const NOTES = { test: 'Test student', left: 'Left the course', staff: 'Staff' };
const DELIVERY: Record<DeliveryState, string> = {
  held: 'Held until the close', sent: 'Sent', unchecked: 'Sent, not checked', differs: 'Differs', sending: 'Being sent',
  refused: 'Refused',
};

/** Excel needs the byte order mark to read any script. A text that could be a formula gets an apostrophe before it. */
const csv = (rows: Cell[][], bom = true): string =>
  stringify(rows, { bom, record_delimiter: 'windows', escape_formulas: true, quoted_string: true });

/** Spreadsheets read this form as a date in every locale. */
const time = (at: number): string => new Date(at).toISOString().slice(0, 19).replace('T', ' ');

function gradeCells({ title, points }: AssignmentRow, row: ClassRow, userId: string): Cell[] {
  const { name, apart, attempts, grade, remark } = row;
  const counted = attempts.find(({ id }) => id === grade?.attemptId);
  return [
    name, userId, apart && NOTES[apart], title, grade?.percent, grade && pointsFor(grade.percent, points), points,
    grade && (remark?.percent == null ? 'Accentor' : remark.grader), remark?.comment,
    attempts.filter(({ number }) => number !== null).length,
    counted && time(counted.submittedAt), counted && (counted.isLate ? 'Yes' : 'No'), grade && DELIVERY[grade.state],
  ];
}

/** A row for each student and assignment, handed in or not. */
export async function gradesCsv(db: LtiDatabase, course: CourseRow, assignments: AssignmentRow[], cohort: Cohort):
Promise<string> {
  const userIds = new Map((await membersOf(db, course.id)).map(({ id, user_id }) => [id, user_id]));
  const sections = await sectionsOf(db, course);
  const sectionOf = (row: ClassRow): string =>
    sections.filter(({ id }) => row.sections.includes(id)).map(({ name }) => name).join('; ');
  let text = csv([GRADE_COLUMNS]);
  for (const assignment of assignments) {
    const rows = await classRows(db, assignment, cohort);
    text += csv(rows.map((row) =>
      [...gradeCells(assignment, row, userIds.get(row.memberId)!), sectionOf(row), row.found]), false);
    await nextTurn();
  }
  return text;
}

export const changesCsv = (changes: Change[]): string => csv([
  ['When (UTC)', 'Who', 'Assignment', 'Student', 'Change'],
  ...changes.map(({ at, author, assignment, student, description }) =>
    [time(at), author, assignment, student, description]),
]);
