// What an instructor's request names, looked for only in their own course.
import type { Request } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { assignmentById, assignmentsOf } from '../assignments/store.js';
import { visibleAttempt } from '../grades/access.js';
import type { AssignmentRow, AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import { sessionOf, type Session } from '../sessions.js';

type Naming = Request<{ id: string }>;

/** Teaching assistants launch as instructors. */
export const teaching = (request: Request): Session => sessionOf(request, ['instructor']);

async function ownAssignment(db: LtiDatabase, { course }: Session, id: string): Promise<AssignmentRow> {
  const assignment = await assignmentById(db, id);
  if (assignment.course_id !== course.id || assignment.link_id === null) throw notFound('assignment');
  return assignment;
}

export const namedAssignment = (db: LtiDatabase, request: Naming): Promise<AssignmentRow> =>
  ownAssignment(db, teaching(request), request.params.id);

/** The one that `?assignment=` names, or else all of the course's. */
export async function chosenAssignments(db: LtiDatabase, request: Request): Promise<AssignmentRow[]> {
  const session = teaching(request);
  const id = checked(z.string().optional(), request.query.assignment);
  return id ? [await ownAssignment(db, session, id)] : assignmentsOf(db, session.course.id);
}

export async function namedAttempt(db: LtiDatabase, request: Naming): Promise<AttemptRow> {
  const attempt = await visibleAttempt(db, teaching(request).member, request.params.id);
  if (!attempt) throw notFound('attempt');
  return attempt;
}

export async function namedMember(db: LtiDatabase, request: Naming): Promise<MemberRow> {
  const member = await db.selectFrom('lti_members').selectAll()
    .where('course_id', '=', teaching(request).course.id).where('id', '=', request.params.id).executeTakeFirst();
  if (!member) throw notFound('student');
  return member;
}
