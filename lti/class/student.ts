// One student across the course.
import { weakSounds } from '../../core/feedback/evidence.js';
import { round } from '../../core/math/statistics.js';
import { isSkill } from '../../core/skills.js';
import { assignmentsOf } from '../assignments/store.js';
import { nameOf } from '../courses.js';
import { progressOf } from '../grades/progress.js';
import { readFindings, resultsOfAttempt } from '../grades/results.js';
import { isFeedbackHidden, withoutGrades } from '../grades/secrecy.js';
import type { AssignmentRow, LtiDatabase, MemberRow } from '../schema.js';
import { accentFrom, added, standingsOf, type Findings } from './findings.js';
import { taughtSounds, termOf } from './term.js';
import { areComparable, yardstickOf, type Accent, type StudentView } from './views.js';

/** The accent score is about now, so it rests on the latest attempts at this many assignments. */
const RECENT_ASSIGNMENTS = 3;
const MOST_SOUNDS = 5;

interface Graded {
  id: string;
  assignment: AssignmentRow;
  at: number;
  findings: Findings;
}

/** Oldest first. */
async function gradedAttempts(db: LtiDatabase, member: MemberRow, assignments: AssignmentRow[]): Promise<Graded[]> {
  const rows = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_findings as digest', 'digest.attempt_id', 'attempt.id')
    .select(['attempt.id', 'assignment_id', 'submitted_at', 'findings'])
    .where('member_id', '=', member.id).orderBy('submitted_at').execute();
  const graded: Graded[] = [];
  for (const { id, assignment_id, submitted_at: at, findings } of rows) {
    const assignment = assignments.find((each) => each.id === assignment_id);
    if (assignment) graded.push({ id, assignment, at, findings: await readFindings(db, id, findings) });
  }
  return graded;
}

const latestOfEach = (attempts: Graded[]): Graded[] =>
  attempts.filter((attempt) => attempts.findLast(({ assignment }) => assignment === attempt.assignment) === attempt);

/** By the newest assignment's yardstick, so that late work on an old one does not take the score back to another. */
function recentOf(attempts: Graded[]): Graded[] {
  const newest = attempts.toSorted((a, b) => a.assignment.created_at - b.assignment.created_at).at(-1);
  return latestOfEach(attempts).filter(({ findings }) => areComparable(findings, newest!.findings))
    .slice(-RECENT_ASSIGNMENTS);
}

/** Those whose feedback the student may see by now. */
export async function openToStudent(db: LtiDatabase, member: MemberRow, assignments: AssignmentRow[]):
Promise<AssignmentRow[]> {
  const open = [];
  for (const assignment of assignments) if (!await isFeedbackHidden(db, assignment, member.id)) open.push(assignment);
  return open;
}

/** As the student sees it. */
export async function presentAccent(db: LtiDatabase, member: MemberRow): Promise<Accent> {
  const open = await openToStudent(db, member, await assignmentsOf(db, member.course_id));
  return accentFrom(recentOf(await gradedAttempts(db, member, open)).map(({ findings }) => findings));
}

export async function studentView(db: LtiDatabase, member: MemberRow, reader: 'student' | 'staff'):
Promise<StudentView> {
  const all = await assignmentsOf(db, member.course_id);
  const open = reader === 'staff' ? all : await openToStudent(db, member, all);
  const attempts = await gradedAttempts(db, member, open);
  const recent = recentOf(attempts);
  const takes = (await Promise.all(recent.map(({ id }) => resultsOfAttempt(db, id)))).flat();
  const sounds = weakSounds(takes.map(({ result }) => result))
    .flatMap(({ expected: sound, count, score }) => (sound ? { sound, count, score: round(score) } : []));
  const skills = standingsOf(added(recent.flatMap(({ findings }) => findings.sounds)))
    .filter(({ sound, isWeak }) => isWeak && isSkill(sound));
  const assignments = await Promise.all(all.map(async (assignment) => {
    const progress = await progressOf(db, assignment, member.id);
    const { id, title } = assignment;
    return { id, title, ...open.includes(assignment) ? progress : withoutGrades(progress) };
  }));
  return {
    name: nameOf(member),
    accent: accentFrom(recent.map(({ findings }) => findings)),
    sounds: [...sounds.slice(0, MOST_SOUNDS), ...skills],
    reference: recent.at(-1)?.findings.reference ?? 'either',
    term: termOf(latestOfEach(attempts).map(({ findings }) => findings),
      taughtSounds(open.filter((assignment) => attempts.some((attempt) => attempt.assignment === assignment)))),
    history: attempts.map(({ id, assignment: { title }, at, findings }) =>
      ({ attemptId: id, title, submittedAt: at, ...yardstickOf(findings), accent: accentFrom([findings]) })),
    assignments,
  };
}
