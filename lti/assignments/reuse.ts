// An author's own assignments: those of every course on this platform in which they teach or design.
import { notFound } from '../../adapters/service/http/errors.js';
import type { LtiDatabase } from '../schema.js';
import { AUTHORS, type Session } from '../sessions.js';
import { forCopy } from './edits.js';
import { assignmentById, contentOf } from './store.js';
import type { Content, Reusable } from './views.js';

/** Newest first. Someone who only assists in another course may not take its tests elsewhere. */
export async function reusableBy(db: LtiDatabase, { member, course }: Session): Promise<Reusable[]> {
  const rows = await db.selectFrom('lti_courses as course')
    .innerJoin('lti_members as member', 'member.course_id', 'course.id')
    .innerJoin('lti_assignments as assignment', 'assignment.course_id', 'course.id')
    .select(['assignment.id', 'assignment.title', 'course.title as course'])
    .select(['member.id as memberId', 'is_assistant', 'has_left'])
    .where('course.platform_id', '=', course.platform_id).where('member.user_id', '=', member.user_id)
    .where('member.role', 'in', AUTHORS).orderBy('assignment.created_at', 'desc').execute();
  return rows.filter(({ is_assistant, has_left, memberId }) => memberId === member.id || !(is_assistant || has_left))
    .map(({ id, title, course: name }) => ({ id, title, course: name }));
}

export async function contentToReuse(db: LtiDatabase, session: Session, id: string): Promise<Content> {
  if (!(await reusableBy(db, session)).some((each) => each.id === id)) throw notFound('assignment');
  return forCopy(await contentOf(db, await assignmentById(db, id)), false);
}

/** Whether one of the author's own assignments has this take as a model reading. */
export async function isOwnReading(db: LtiDatabase, session: Session, takeId: string): Promise<boolean> {
  if (!AUTHORS.includes(session.member.role)) return false;
  const users = await db.selectFrom('lti_items').select('assignment_id').where('reading_id', '=', takeId).execute();
  return users.length > 0
    && (await reusableBy(db, session)).some(({ id }) => users.some(({ assignment_id }) => assignment_id === id));
}
