// Keeps a course's members in step with the platform's roster. It is read in a job, so that no page waits for it.
import { randomUUID } from 'node:crypto';
import { HOUR_MS, MINUTE_MS } from '../../core/durations.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { isWithin } from '../../adapters/service/storage/clock.js';
import { courseById, membersOf } from '../courses.js';
import { checkColumns } from '../grades/read-back.js';
import { platformById, platformLane } from '../protocol/platforms.js';
import type { RosterProblem } from '../protocol/roster-problems.js';
import { fetchRoster, RosterRefused, type Listed } from '../protocol/roster.js';
import { PlatformServices, TokenRefused } from '../protocol/services.js';
import type { CourseRow, LtiDatabase, MemberRow } from '../schema.js';
import { endSessions } from '../sessions.js';
import type { Tool } from '../tool.js';
import type { RosterView } from './views.js';

const ROSTER_JOB = 'lti.roster';
const FRESH_MS = 30 * MINUTE_MS;

/** Whether a launch or a roster has shown their role lately enough for them to change grades. */
export const isConfirmed = ({ confirmed_at }: MemberRow): boolean => isWithin(HOUR_MS, confirmed_at);

/** Moodle lists a non-editing teacher as a learner, so its roster cannot confirm their role. A launch does. */
export const isListedLikeStudent = ({ family }: CourseRow, { is_assistant }: MemberRow): boolean =>
  family === 'moodle' && is_assistant === 1;

/** For when roles may have changed: those for whom no roster can vouch must launch again. */
export async function doubtAssistants(db: LtiDatabase, course: CourseRow): Promise<void> {
  for (const member of await membersOf(db, course.id)) {
    if (!isListedLikeStudent(course, member)) continue;
    await db.updateTable('lti_members').set({ confirmed_at: null }).where('id', '=', member.id).execute();
  }
}

/** Asks for the roster if the copy is old, or at once if `isWanted`. Returns how things stand. */
export async function refreshRoster(tool: Tool, course: CourseRow, isWanted = false): Promise<RosterView> {
  const { id, platform_id, roster_state: state, roster_at: at, roster_problem: problem } = course;
  if (state && isWithin(FRESH_MS, at) && (!isWanted || state === 'reading')) return { state, at: at!, problem };
  await tool.db.transaction().execute(async (db) => {
    await db.updateTable('lti_courses').set({ roster_state: 'reading', roster_at: Date.now(), roster_problem: null })
      .where('id', '=', id).execute();
    await tool.jobs.add(db, ROSTER_JOB, id, { lane: platformLane(platform_id), priority: PRIORITY.someoneWaiting });
  });
  return { state: 'reading', at: Date.now(), problem: null };
}

async function finish(db: LtiDatabase, courseId: string, problem: RosterProblem | null): Promise<void> {
  await db.updateTable('lti_courses')
    .set({ roster_state: problem ? 'failed' : 'read', roster_at: Date.now(), roster_problem: problem })
    .where('id', '=', courseId).execute();
}

const hasLaunchedSince = (member: MemberRow, time: number): boolean =>
  isConfirmed(member) && member.confirmed_at! > time;

/** What the roster says of one of the staff, and whether they may keep their open pages. */
function standingOf({ family }: CourseRow, member: MemberRow, listed: Listed | undefined, askedAt: number):
{ changes: Partial<MemberRow>; stays: boolean } {
  if (listed?.role === member.role) {
    const confirmed_at = hasLaunchedSince(member, askedAt) ? member.confirmed_at : askedAt;
    return { changes: { is_assistant: Number(listed.isAssistant), was_listed: 1, confirmed_at }, stays: true };
  }
  // They may be an assistant, or have become a student, so this confirms nothing.
  if (family === 'moodle' && listed?.role === 'learner') {
    return { changes: { is_assistant: 1, was_listed: 1 }, stays: member.is_assistant !== 0 };
  }
  // Outside Canvas, a site's managers launch without being enrolled.
  const isManager = family !== 'canvas' && !listed && !member.was_listed && isConfirmed(member);
  return { changes: { is_assistant: member.is_assistant ?? 0, was_listed: 0 }, stays: isManager };
}

/** The roster takes a role away, but only a launch gives one. */
async function saveRoster(db: LtiDatabase, course: CourseRow, roster: Listed[], askedAt: number): Promise<void> {
  // Launches write the course's row first too, so they and this take turns.
  await finish(db, course.id, null);
  const newcomers = new Map(roster.map((listed) => [listed.userId, listed]));
  // By id, which is the order in which a rescore locks them.
  for (const member of (await membersOf(db, course.id)).sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const listed = newcomers.get(member.user_id);
    newcomers.delete(member.user_id);
    const isStudent = member.role === 'learner';
    const { changes, stays } = isStudent
      ? { changes: { has_left: Number(listed?.role !== 'learner') }, stays: true }
      : standingOf(course, member, listed, askedAt);
    const latest: Partial<MemberRow> = { ...changes, name: listed?.name ?? member.name };
    if (!stays && !hasLaunchedSince(member, askedAt)) {
      await endSessions(db, member.id);
      latest.has_left = 1;
    }
    if (Object.entries(latest).every(([column, value]) => member[column as keyof MemberRow] === value)) continue;
    await db.updateTable('lti_members').set(latest).where('id', '=', member.id).execute();
  }
  for (const { userId, name, role, isTest } of newcomers.values()) {
    if (role !== 'learner') continue;
    await db.insertInto('lti_members').values({
      id: randomUUID(), course_id: course.id, user_id: userId, name, role, is_test: Number(isTest), has_left: 0,
    }).execute();
  }
}

export function handleRosters(tool: Tool): void {
  const { db, jobs, log, options } = tool;
  const services = new PlatformServices(db, options.development);
  jobs.handle<string>(ROSTER_JOB, {
    capacity: { size: 4 },
    maxAttempts: 3,
    async run(courseId) {
      const [course, askedAt] = [await courseById(db, courseId), Date.now()];
      const { platform_id, roster_url } = course;
      if (!roster_url) return finish(db, courseId, 'withheld');
      try {
        const roster = await fetchRoster(services, await platformById(db, platform_id), roster_url);
        await db.transaction().execute(async (transaction) => {
          await saveRoster(transaction, course, roster, askedAt);
          // Whom each assignment was given to follows from the same enrolments.
          if (course.family === 'canvas') await checkColumns({ ...tool, db: transaction }, course, { isWanted: true });
        });
      } catch (error) {
        if (error instanceof RosterRefused) {
          log.warn({ cause: error.message }, 'A class list could not be read');
          return finish(db, courseId, error.problem);
        }
        // A platform refuses the token itself when the scope has been taken away.
        if (error instanceof TokenRefused && [400, 401].includes(error.status)) {
          return finish(db, courseId, 'withheld');
        }
        throw error;
      }
    },
    onSetAside: (courseId) => finish(db, courseId, 'no-answer'),
  });
}
