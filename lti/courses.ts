import { randomUUID } from 'node:crypto';
import type { Reference } from '../core/reference.js';
import { byName, EVERYONE, saveSections, sectionIdsOf, type Cohort } from './class/sections.js';
import type { Student } from './class/views.js';
import type { Launch, LaunchUser } from './protocol/launch.js';
import type { CourseRow, LtiDatabase, MemberRow } from './schema.js';

type CourseLaunch = Pick<Launch, 'platformId' | 'deploymentId' | 'family' | 'course'>;

/**
 * Course ids are unique only within a deployment, and Moodle's are small numbers that every site has. Canvas's hold
 * for the whole school, and it makes a new deployment whenever the app is installed, so there a course keeps the
 * deployment under which its latest work was handed in.
 */
async function deploymentOf(db: LtiDatabase, { platformId, deploymentId, family, course }: CourseLaunch):
Promise<string> {
  if (family !== 'canvas') return deploymentId;
  const known = await db.selectFrom('lti_courses').select(['id', 'deployment_id'])
    .where('platform_id', '=', platformId).where('context_id', '=', course.id).orderBy('id').execute();
  if (known.length < 2) return known[0]?.deployment_id ?? deploymentId;
  const latest = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_members as member', 'member.id', 'attempt.member_id').select('course_id')
    .where('course_id', 'in', known.map(({ id }) => id)).orderBy('submitted_at', 'desc').limit(1).executeTakeFirst();
  const own = known.find(({ deployment_id }) => deployment_id === deploymentId);
  return (known.find(({ id }) => id === latest?.course_id) ?? own ?? known[0]).deployment_id;
}

export async function saveCourse(db: LtiDatabase, launch: CourseLaunch): Promise<CourseRow> {
  const { platformId, family, course } = launch;
  const latest = { title: course.title ?? '', roster_url: course.rosterUrl, family };
  return db.insertInto('lti_courses')
    .values({
      ...latest, id: randomUUID(), platform_id: platformId, deployment_id: await deploymentOf(db, launch),
      context_id: course.id, reference: 'either', is_kept_in_english: 0, sends_unseen: 0,
    })
    .onConflict((conflict) => conflict.columns(['platform_id', 'deployment_id', 'context_id']).doUpdateSet(latest))
    .returningAll().executeTakeFirstOrThrow();
}

/** What a launch does not say stays as it was: SpeedGrader's, for one, may name no sections. */
export async function saveMember(db: LtiDatabase, course: CourseRow, user: LaunchUser): Promise<MemberRow> {
  const { role, isAssistant, sections, isLimited, locale } = user;
  const before = await db.selectFrom('lti_members').select(['role', 'is_assistant'])
    .where('course_id', '=', course.id).where('user_id', '=', user.id).executeTakeFirst();
  const wasAssistant = before?.role === role ? before.is_assistant : null;
  const latest = {
    name: user.name ?? null, role, is_test: Number(user.isTest), has_left: 0, confirmed_at: Date.now(),
    is_gradable: null, probed_at: null,
    is_assistant: isAssistant === undefined ? wasAssistant : Number(isAssistant),
    ...(sections && { sections: JSON.stringify(sections.map(({ id }) => id)) }),
    ...(locale && { locale }),
    ...(isLimited !== undefined && { is_limited: Number(isLimited) }),
  };
  await saveSections(db, course.id, sections ?? []);
  return db.insertInto('lti_members').values({ ...latest, id: randomUUID(), course_id: course.id, user_id: user.id })
    .onConflict((conflict) => conflict.columns(['course_id', 'user_id']).doUpdateSet(latest))
    .returningAll().executeTakeFirstOrThrow();
}

export async function rememberReference(db: LtiDatabase, courseId: string, reference: Reference): Promise<void> {
  await db.updateTable('lti_courses').set({ reference }).where('id', '=', courseId).execute();
}

/** A platform may be set to send no names. */
export const nameOf = ({ name, user_id, role }: Pick<MemberRow, 'name' | 'user_id' | 'role'>): string =>
  name ?? `${role === 'learner' ? 'Student' : 'Instructor'} ${user_id.slice(0, 8)}`;

export const courseById = (db: LtiDatabase, id: string): Promise<CourseRow> =>
  db.selectFrom('lti_courses').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const memberById = (db: LtiDatabase, id: string): Promise<MemberRow> =>
  db.selectFrom('lti_members').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const membersOf = (db: LtiDatabase, courseId: string): Promise<MemberRow[]> =>
  db.selectFrom('lti_members').selectAll().where('course_id', '=', courseId).execute();

function apartOf({ role, is_test, has_left }: MemberRow): Student['apart'] {
  if (role !== 'learner') return 'staff';
  return is_test ? 'test' : has_left ? 'left' : null;
}

/** Every member, by name: in Moodle an instructor can switch role and hand in. */
export const studentsOf = async (db: LtiDatabase, courseId: string, cohort: Cohort = EVERYONE): Promise<Student[]> =>
  (await membersOf(db, courseId))
    .map((member): Student =>
      ({ memberId: member.id, name: nameOf(member), apart: apartOf(member), sections: sectionIdsOf(member) }))
    .filter(cohort)
    .sort((a, b) => byName(a.name, b.name) || byName(a.memberId, b.memberId));

/** On PostgreSQL this write makes transactions about one student take turns. SQLite's always do. */
export async function lockMember(db: LtiDatabase, memberId: string): Promise<void> {
  await db.updateTable('lti_members').set((eb) => ({ role: eb.ref('role') })).where('id', '=', memberId).execute();
}

/** Likewise for a course's own settings. Returns the course as it then is. */
export const lockCourse = (db: LtiDatabase, id: string): Promise<CourseRow> =>
  db.updateTable('lti_courses').set((eb) => ({ title: eb.ref('title') })).where('id', '=', id).returningAll()
    .executeTakeFirstOrThrow();
