// Canvas can give an assignment to only some students. Its roster says which, when it is asked about the link.
import { lockCourse, membersOf } from '../courses.js';
import { fetchRoster } from '../protocol/roster.js';
import type { PlatformServices } from '../protocol/services.js';
import type { CourseRow, LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import type { Place } from './reader.js';

/** If the list cannot be had, the one before it stands. */
export async function readAssigned(tool: Tool, services: PlatformServices, course: CourseRow, place: Place):
Promise<void> {
  const { platform, link } = place;
  if (course.family !== 'canvas' || course.roster_state !== 'read' || !course.roster_url || !platform.enabled) return;
  const roster = await fetchRoster(services, platform, course.roster_url, link.resource_link_id).catch((error: Error) =>
    void tool.log.warn({ link: link.id, cause: error.message }, "An assignment's class list could not be read"));
  if (!roster) return;
  const assigned = new Set(roster.map(({ userId }) => userId));
  await tool.db.transaction().execute(async (db) => {
    await lockCourse(db, course.id);
    await db.deleteFrom('lti_unassigned').where('link_id', '=', link.id).execute();
    for (const { id, role, user_id } of await membersOf(db, course.id)) {
      if (role !== 'learner' || assigned.has(user_id)) continue;
      await db.insertInto('lti_unassigned').values({ link_id: link.id, member_id: id }).execute();
    }
  });
}

/** The students who have not been given an assignment of the course, and have handed in nothing for it. */
export const unassignedIn = (db: LtiDatabase, courseId: string, linkId?: string):
Promise<{ assignment_id: string; member_id: string }[]> =>
  db.selectFrom('lti_unassigned as apart').innerJoin('lti_links as link', 'link.id', 'apart.link_id')
    .select(['link.assignment_id', 'apart.member_id']).where('link.course_id', '=', courseId)
    .$if(!!linkId, (query) => query.where('link.id', '=', linkId!))
    .where(({ not, exists, selectFrom }) => not(exists(selectFrom('lti_attempts as attempt').select('attempt.id')
      .whereRef('attempt.assignment_id', '=', 'link.assignment_id')
      .whereRef('attempt.member_id', '=', 'apart.member_id')))).execute();
