import { randomUUID } from 'node:crypto';
import { notFound } from '../../adapters/service/http/errors.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import type { Content, Item } from '../views.js';

const columnsOf = ({ title, instructions, points, maxAttempts, counts, strictness, dueAt }: Content):
Pick<AssignmentRow, 'title' | 'instructions' | 'points' | 'max_attempts' | 'counts' | 'strictness' | 'due_at'> =>
  ({ title, instructions, points, max_attempts: maxAttempts, counts, strictness, due_at: dueAt });

export async function assignmentById(db: LtiDatabase, id: string | undefined): Promise<AssignmentRow> {
  const assignment = await db.selectFrom('lti_assignments').selectAll().where('id', '=', id ?? '').executeTakeFirst();
  if (!assignment) throw notFound('assignment');
  return assignment;
}

/** Those that have been opened in the course, oldest first. */
export const assignmentsOf = (db: LtiDatabase, courseId: string): Promise<AssignmentRow[]> =>
  db.selectFrom('lti_assignments').selectAll().where('course_id', '=', courseId).where('link_id', 'is not', null)
    .orderBy('created_at').orderBy('id').execute();

/** False once its activity has been given other content, after which its grades have nowhere to go. */
export const isLinked = async (db: LtiDatabase, { id, link_id }: AssignmentRow): Promise<boolean> =>
  undefined !== await db.selectFrom('lti_links').select('id').where('id', '=', link_id).where('assignment_id', '=', id)
    .executeTakeFirst();

/** Makes hand-ins and changes of rules take turns on PostgreSQL. Take it before any member's lock. */
export async function lockAssignment(db: LtiDatabase, id: string): Promise<void> {
  await db.updateTable('lti_assignments').set((eb) => ({ title: eb.ref('title') })).where('id', '=', id).execute();
}

export const itemsOf = (db: LtiDatabase, assignmentId: string): Promise<Item[]> =>
  db.selectFrom('lti_items').select(['text', 'reading_id as readingId'])
    .where('assignment_id', '=', assignmentId).orderBy('position').execute();

export async function contentOf(db: LtiDatabase, assignment: AssignmentRow): Promise<Content> {
  const { id, title, instructions, points, max_attempts: maxAttempts, counts, strictness, due_at: dueAt } = assignment;
  return { title, instructions, items: await itemsOf(db, id), points, maxAttempts, counts, strictness, dueAt };
}

/** A model reading is kept for as long as any assignment uses it. */
export async function replaceItems(db: LtiDatabase, assignmentId: string, items: Item[]): Promise<void> {
  const earlier = await itemsOf(db, assignmentId);
  await db.deleteFrom('lti_items').where('assignment_id', '=', assignmentId).execute();
  for (const [position, { text, readingId }] of items.entries()) {
    await db.insertInto('lti_items').values({ assignment_id: assignmentId, position, text, reading_id: readingId })
      .execute();
  }
  for (const id of new Set([...earlier, ...items].flatMap(({ readingId }) => readingId ?? []))) {
    const inUse = await db.selectFrom('lti_items').select('position').where('reading_id', '=', id).executeTakeFirst();
    await db.updateTable('takes').set({ expires_at: inUse ? null : Date.now() }).where('id', '=', id).execute();
  }
}

/** Call it in a transaction. */
export async function insertAssignment(
  db: LtiDatabase, content: Content, place: { courseId: string; model: string; originId?: string },
): Promise<AssignmentRow> {
  const id = randomUUID();
  const adopted = db.selectFrom('lti_courses as course')
    .innerJoin('lti_scorers as scorer', 'scorer.id', 'course.scorer_id').select('scorer.id')
    .where('course.id', '=', place.courseId).where('scorer.model', '=', place.model);
  const assignment = await db.insertInto('lti_assignments').values({
    ...columnsOf(content), id, course_id: place.courseId, origin_id: place.originId ?? id, model: place.model,
    scorer_id: adopted, created_at: Date.now(),
  }).returningAll().executeTakeFirstOrThrow();
  await replaceItems(db, id, content.items);
  return assignment;
}

/** Call it in a transaction. */
export async function updateAssignment(db: LtiDatabase, id: string, content: Content): Promise<void> {
  await db.updateTable('lti_assignments').set(columnsOf(content)).where('id', '=', id).execute();
  await replaceItems(db, id, content.items);
}

/** Whether a real student has an attempt, after which texts and grading rules change only by rescoring. */
export async function isLocked(db: LtiDatabase, assignmentId: string): Promise<boolean> {
  return undefined !== await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_members as member', 'member.id', 'attempt.member_id').select('attempt.id')
    .where('assignment_id', '=', assignmentId).where('state', '!=', 'returned').where('is_test', '=', 0)
    // In Moodle an instructor can switch role and hand in.
    .where('role', '=', 'learner').limit(1).executeTakeFirst();
}
