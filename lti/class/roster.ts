// Keeps a course's members in step with the platform's roster. It is read in a job, so that no page waits for it.
import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '../../core/durations.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { courseById, membersOf } from '../courses.js';
import { platformLane } from '../grades/gradebook.js';
import { platformById } from '../protocol/platforms.js';
import { fetchStudents, ROSTER_WITHHELD, RosterRefused, type RosterStudent } from '../protocol/roster.js';
import { PlatformServices, TokenRefused } from '../protocol/services.js';
import type { CourseRow, LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import type { RosterView } from './views.js';

const ROSTER_JOB = 'lti.roster';
const FRESH_MS = 30 * MINUTE_MS;
const NO_ANSWER = 'The LMS did not answer when asked for its class list.';

/** Asks for the roster if the copy is old, or at once if `isWanted`. Returns how things stand. */
export async function refreshRoster(tool: Tool, course: CourseRow, isWanted = false): Promise<RosterView> {
  const { id, platform_id, roster_state: state, roster_at: at, roster_problem: problem } = course;
  const isFresh = Date.now() - (at ?? 0) < FRESH_MS;
  if (state && isFresh && (!isWanted || state === 'reading')) return { state, at: at!, problem };
  await tool.db.transaction().execute(async (db) => {
    await db.updateTable('lti_courses').set({ roster_state: 'reading', roster_at: Date.now(), roster_problem: null })
      .where('id', '=', id).execute();
    await tool.jobs.add(db, ROSTER_JOB, id, { lane: platformLane(platform_id), priority: PRIORITY.someoneWaiting });
  });
  return { state: 'reading', at: Date.now(), problem: null };
}

async function finish(db: LtiDatabase, courseId: string, problem: string | null): Promise<void> {
  await db.updateTable('lti_courses')
    .set({ roster_state: problem ? 'failed' : 'read', roster_at: Date.now(), roster_problem: problem })
    .where('id', '=', courseId).execute();
}

/** A role comes only from a launch: Moodle's roster calls a non-editing teacher a learner. */
async function saveStudents(db: LtiDatabase, courseId: string, students: RosterStudent[]): Promise<void> {
  // Launches write the course's row first too, so they and this take turns.
  await finish(db, courseId, null);
  const listed = new Map(students.map((student) => [student.userId, student]));
  for (const member of await membersOf(db, courseId)) {
    const student = listed.get(member.user_id);
    listed.delete(member.user_id);
    const latest = { name: student?.name ?? member.name, has_left: Number(!student && member.role === 'learner') };
    if (latest.name === member.name && latest.has_left === member.has_left) continue;
    await db.updateTable('lti_members').set(latest).where('id', '=', member.id).execute();
  }
  for (const { userId, name, isTest } of listed.values()) {
    await db.insertInto('lti_members').values({
      id: randomUUID(), course_id: courseId, user_id: userId, name, role: 'learner', is_test: Number(isTest),
      has_left: 0,
    }).execute();
  }
}

export function handleRosters({ db, jobs, options }: Tool): void {
  const services = new PlatformServices(db, options.development);
  jobs.handle<string>(ROSTER_JOB, {
    capacity: { size: 4 },
    maxAttempts: 3,
    async run(courseId) {
      const { platform_id, roster_url } = await courseById(db, courseId);
      if (!roster_url) return finish(db, courseId, ROSTER_WITHHELD);
      try {
        const students = await fetchStudents(services, await platformById(db, platform_id), roster_url);
        await db.transaction().execute((transaction) => saveStudents(transaction, courseId, students));
      } catch (error) {
        if (error instanceof RosterRefused) return finish(db, courseId, error.message);
        // A platform refuses the token itself when the scope has been taken away.
        if (error instanceof TokenRefused && [400, 401].includes(error.status)) {
          return finish(db, courseId, ROSTER_WITHHELD);
        }
        throw error;
      }
    },
    onSetAside: (courseId) => finish(db, courseId, NO_ANSWER),
  });
}
