// What a request names, looked for only among what its caller may see.
import { z } from 'zod';
import { notFound } from '../../adapters/service/http/errors.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { assignmentById, assignmentsOf } from '../assignments/store.js';
import { maySee } from '../class/sections.js';
import { mayHear, visibleAttempt } from '../grades/access.js';
import type { AssignmentRow, AttemptRow, MemberRow } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';

/** A path's `:assignment`, `:attempt`, `:member` or `:take` reaches the handler as its row, or not at all. */
export const FINDERS = {
  async assignment({ db }: Tool, { course }: Session, id: string): Promise<AssignmentRow & { link_id: string }> {
    const { link_id, ...assignment } = await assignmentById(db, id);
    if (assignment.course_id !== course.id || link_id === null) throw notFound('assignment');
    return { ...assignment, link_id };
  },
  async attempt({ db }: Tool, { member }: Session, id: string): Promise<AttemptRow> {
    const attempt = await visibleAttempt(db, member, id);
    if (!attempt) throw notFound('attempt');
    return attempt;
  },
  async member({ db }: Tool, { member: viewer }: Session, id: string): Promise<MemberRow> {
    const member = await db.selectFrom('lti_members').selectAll().where('id', '=', id).executeTakeFirst();
    if (!member || !maySee(viewer, member)) throw notFound('student');
    return member;
  },
  async take({ db, takes }: Tool, session: Session, id: string): Promise<TakeRow> {
    const take = await takes.find(id);
    if (!take || !await mayHear(db, session, take)) throw notFound('recording');
    return take;
  },
};

export const choiceSchema = z.object({ assignment: z.string().optional() });

/** The one that `?assignment=` names, or else all of the course's. */
export const chosenAssignments = async (tool: Tool, session: Session, { assignment }: z.infer<typeof choiceSchema>):
Promise<AssignmentRow[]> =>
  (assignment ? [await FINDERS.assignment(tool, session, assignment)] : assignmentsOf(tool.db, session.course.id));
