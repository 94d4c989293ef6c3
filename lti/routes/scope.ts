// What an instructor's request names, looked for only in their own course.
import type { Request } from 'express';
import { z } from 'zod';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { assignmentById, assignmentsOf } from '../assignments/store.js';
import { cohortFor, isLimited, maySee, type Cohort } from '../class/sections.js';
import { visibleAttempt } from '../grades/access.js';
import type { AssignmentRow, AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import { AUTHORS, sessionOf, type Session } from '../sessions.js';

type Naming = Request<{ id: string }>;

/** Instructors and their assistants. */
export const teaching = (request: Request): Session => sessionOf(request, ['instructor']);

function unlessAssistant(session: Session): Session {
  if (!session.member.is_assistant) return session;
  throw new HttpError(403, 'role', "Only the course's instructors can do that. Assistants grade and comment.");
}

function unlessLimited(session: Session): Session {
  if (!isLimited(session.member)) return session;
  throw new HttpError(403, 'role', 'That concerns the whole class, and you are limited to your own sections.');
}

/** For what is an instructor's own, within the sections that they see. */
export const leading = (request: Request): Session => unlessAssistant(teaching(request));

/** For what shows the work of every section. */
export const overseeing = (request: Request): Session => unlessLimited(teaching(request));

/** For what changes the grades or the recordings of every section. */
export const governing = (request: Request): Session => unlessLimited(leading(request));

/** For changing what an activity holds. Who may add one is the platform's to decide. */
export const editing = (request: Request): Session => unlessAssistant(sessionOf(request, AUTHORS));

/** The students whom the viewer may see, narrowed to the section that `?section=` names. */
export const cohortOf = (request: Request): Cohort =>
  cohortFor(teaching(request).member, checked(z.string().optional(), request.query.section));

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
  const viewer = teaching(request).member;
  const member = await db.selectFrom('lti_members').selectAll().where('id', '=', request.params.id).executeTakeFirst();
  if (!member || !maySee(viewer, member)) throw notFound('student');
  return member;
}
