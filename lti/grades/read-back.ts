// A platform can take a grade and later hold another, so its columns are read again while people look at them.
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { isWithin } from '../../adapters/service/storage/clock.js';
import { MINUTE_MS } from '../../core/durations.js';
import { courseById } from '../courses.js';
import { platformById, platformLane } from '../protocol/platforms.js';
import { PlatformServices } from '../protocol/services.js';
import type { CourseRow, GradeRow, LinkRow, LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import type { CheckState } from '../views.js';
import { readAssigned } from './assigned.js';
import { compare, differing, holds, mayReplace, unread, wasWrittenAs, type Finding } from './compare.js';
import { sendAgain } from './gradebook.js';
import { isUnseen } from './problems.js';
import { Reader, type Entry, type Place, type Reading } from './reader.js';
import type { Check } from './views.js';

const CHECK_JOB = 'lti.check';
const FRESH_MS = 10 * MINUTE_MS;
const FAILURE_FRESH_MS = MINUTE_MS;

type Checked = GradeRow & { user_id: string; has_left: number | null; is_test: number; is_late: number };

const isStale = ({ check_state, checked_at }: LinkRow): boolean =>
  !check_state || !isWithin(check_state === 'failed' ? FAILURE_FRESH_MS : FRESH_MS, checked_at);

const linksOf = (db: LtiDatabase, courseId: string, linkId?: string): Promise<LinkRow[]> =>
  db.selectFrom('lti_links').selectAll().where('course_id', '=', courseId)
    .$if(!!linkId, (query) => query.where('id', '=', linkId!)).orderBy('id').execute();

/** Compares the course's columns, or one link's, with our grades: those not compared lately, or all if `isWanted`. */
export async function checkColumns(
  { db, jobs }: Tool, course: CourseRow, { linkId, isWanted = false }: { linkId?: string; isWanted?: boolean } = {},
): Promise<void> {
  // Canvas is also asked who has been given the assignment, which matters before any grade does.
  const listsAssigned = course.family === 'canvas' && course.roster_state !== null;
  for (const link of await linksOf(db, course.id, linkId)) {
    if (!isWanted && !isStale(link)) continue;
    const anyGrade = db.selectFrom('lti_grades').select('link_id').where('link_id', '=', link.id).limit(1);
    if (!listsAssigned && !await anyGrade.executeTakeFirst()) continue;
    await db.updateTable('lti_links').set({ check_state: 'reading', checked_at: Date.now() }).where('id', '=', link.id)
      .execute();
    await jobs.add(db, CHECK_JOB, link.id, { lane: platformLane(course.platform_id), priority: PRIORITY.bulk });
  }
}

/** How the latest reading of the course's columns, or of one link's, went: the worst of them, and the oldest. */
export async function checkOf(db: LtiDatabase, courseId: string, linkId?: string): Promise<Check | null> {
  const links = await linksOf(db, courseId, linkId);
  for (const state of ['reading', 'failed', 'forbidden', 'read'] as const) {
    const times = links.filter(({ check_state }) => check_state === state).map(({ checked_at }) => checked_at!);
    if (times.length > 0) return { state, at: Math.min(...times) };
  }
  return null;
}

function reconsider(grade: Checked, reading: Reading<Map<string, Entry>>, isCanvas: boolean):
Finding | 'send' | undefined {
  const { state, problem, percent } = grade;
  const isDelivered = state === 'sent' || state === 'unchecked';
  // Nothing tells of an unlocking, so each look at the column tries once more.
  if (problem === 'locked') return 'send';
  if (reading.failure) return isDelivered ? unread(reading.failure) : undefined;
  if (isUnseen(problem)) return 'send';
  const entry = reading.value.get(grade.user_id);
  // Results leave out those who have left.
  if ((!isDelivered && state !== 'differs') || (grade.has_left && !entry)) return undefined;
  if (problem === 'kept') return mayReplace(entry, grade) ? 'send' : differing(entry, problem);
  // Still our grade, but in the points of a maximum that has changed.
  if (entry && !holds(entry, percent) && wasWrittenAs(entry, percent)) return 'send';
  return compare({ percent, isCanvas, isLate: grade.is_late === 1, isTest: grade.is_test === 1 }, entry,
    problem === 'overridden' ? problem : 'changed');
}

async function checkColumn(tool: Tool, reader: Reader, place: Place): Promise<CheckState> {
  const { db } = tool;
  const { link, family, platform } = place;
  // Before the results, so that a grade which is sent meanwhile is not compared with what was there before it.
  const grades = await db.selectFrom('lti_grades as grade')
    .innerJoin('lti_members as member', 'member.id', 'grade.member_id')
    .innerJoin('lti_attempts as attempt', (join) =>
      join.on((eb) => eb('attempt.id', '=', eb.fn.coalesce('grade.submission_id', 'grade.attempt_id'))))
    .selectAll('grade').select(['member.user_id', 'member.has_left', 'member.is_test', 'attempt.is_late'])
    .where('grade.link_id', '=', link.id).execute();
  if (grades.length === 0) return 'nothing';
  const column = platform.enabled ? (await reader.column(place)).value : undefined;
  const reading: Reading<Map<string, Entry>> = column ? await reader.entries(column) : { failure: 'unreadable' };
  for (const grade of grades) {
    const { member_id, version } = grade;
    const next = reconsider(grade, reading, family === 'canvas');
    if (next === 'send') {
      await db.transaction().execute((transaction) => sendAgain(tool, transaction, link.id, member_id));
    } else if (next && Object.entries(next).some(([name, value]) => grade[name as keyof Finding] !== value)) {
      await db.updateTable('lti_grades').set(next)
        .where('link_id', '=', link.id).where('member_id', '=', member_id).where('version', '=', version).execute();
    }
  }
  return !reading.failure ? 'read' : reading.failure === 'forbidden' ? 'forbidden' : 'failed';
}

export function handleChecks(tool: Tool): void {
  const { db, jobs, options } = tool;
  const services = new PlatformServices(db, options.development);
  const reader = new Reader(tool, services);
  const links = db.updateTable('lti_links');
  jobs.handle<string>(CHECK_JOB, {
    capacity: { size: 4 },
    maxAttempts: 3,
    async run(linkId) {
      const link = await db.selectFrom('lti_links').selectAll().where('id', '=', linkId).executeTakeFirstOrThrow();
      // However often it was asked for while it waited, once is enough.
      if (link.check_state !== 'reading') return;
      const course = await courseById(db, link.course_id);
      const place = { link, family: course.family, platform: await platformById(db, course.platform_id) };
      const state = await checkColumn(tool, reader, place);
      await readAssigned(tool, services, course, place);
      // One that was asked for meanwhile is still to come.
      await links.set({ check_state: state }).where('id', '=', linkId)
        .where('checked_at', '=', link.checked_at).execute();
    },
    onSetAside: async (linkId) => void await links.set({ check_state: 'failed' }).where('id', '=', linkId).execute(),
  });
}
