import { randomUUID } from 'node:crypto';
import { notFound } from '../../adapters/service/http/errors.js';
import type { Target } from '../../core/skills.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import { haveSameWords } from './edits.js';
import type { Assignment, Content, Item, ItemContent } from './views.js';

type Bookkeeping = 'id' | 'course_id' | 'link_id' | 'origin_id' | 'model' | 'scorer_id' | 'created_at'
  | 'points_read_at' | 'version' | 'next_item_id';

const columnsOf = (content: Content): Omit<AssignmentRow, Bookkeeping> => ({
  title: content.title, instructions: content.instructions, unit: content.unit, points: content.points,
  max_attempts: content.maxAttempts, counts: content.counts, strictness: content.strictness,
  reference: content.reference, graded_on: content.gradedOn, targets: content.targets.join(' '),
  opens_at: content.opensAt, due_at: content.dueAt, closes_at: content.closesAt,
  max_tries: content.maxTries, feedback: content.feedback,
  allows_uploads: Number(content.allowsUploads), hides_text: Number(content.hidesText),
});

export const settingsOf = (row: AssignmentRow): Omit<Assignment, 'items'> => ({
  version: row.version, title: row.title, instructions: row.instructions, unit: row.unit, points: row.points,
  maxAttempts: row.max_attempts, counts: row.counts, strictness: row.strictness,
  reference: row.reference, gradedOn: row.graded_on, targets: row.targets.split(' ').filter(Boolean) as Target[],
  opensAt: row.opens_at, dueAt: row.due_at, closesAt: row.closes_at,
  maxTries: row.max_tries, feedback: row.feedback,
  allowsUploads: row.allows_uploads === 1, hidesText: row.hides_text === 1,
});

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
  db.selectFrom('lti_items').select(['id', 'text', 'reading_id as readingId'])
    .where('assignment_id', '=', assignmentId).orderBy('position').execute();

export const contentOf = async (db: LtiDatabase, assignment: AssignmentRow): Promise<Assignment> =>
  ({ ...settingsOf(assignment), items: await itemsOf(db, assignment.id) });

/** For people: an item's place in its assignment, from 1. 0 if it has been removed. */
export const itemNumber = (items: Item[], id: number): number => items.findIndex((item) => item.id === id) + 1;

/** A model reading is kept for as long as any assignment uses it. */
export async function replaceItems(db: LtiDatabase, assignmentId: string, items: Item[]): Promise<void> {
  const earlier = await itemsOf(db, assignmentId);
  await db.deleteFrom('lti_items').where('assignment_id', '=', assignmentId).execute();
  for (const [position, { id, text, readingId }] of items.entries()) {
    await db.insertInto('lti_items')
      .values({ assignment_id: assignmentId, id, position, text, reading_id: readingId }).execute();
  }
  for (const id of new Set([...earlier, ...items].flatMap(({ readingId }) => readingId ?? []))) {
    const inUse = await db.selectFrom('lti_items').select('position').where('reading_id', '=', id).executeTakeFirst();
    await db.updateTable('takes').set({ expires_at: inUse ? null : Date.now() }).where('id', '=', id).execute();
  }
}

/** The id of the course's refit, if that is of this model. */
export async function adoptedFor(db: LtiDatabase, courseId: string, model: string): Promise<string | null> {
  const scorer = await db.selectFrom('lti_courses as course')
    .innerJoin('lti_scorers as scorer', 'scorer.id', 'course.scorer_id').select('scorer.id')
    .where('course.id', '=', courseId).where('scorer.model', '=', model).executeTakeFirst();
  return scorer?.id ?? null;
}

/** Call it in a transaction. */
export async function insertAssignment(
  db: LtiDatabase, content: Content, place: { courseId: string; model: string; originId?: string },
): Promise<AssignmentRow> {
  const id = randomUUID();
  const assignment = await db.insertInto('lti_assignments').values({
    ...columnsOf(content), id, course_id: place.courseId, origin_id: place.originId ?? id, model: place.model,
    scorer_id: await adoptedFor(db, place.courseId, place.model), created_at: Date.now(), version: 1,
    next_item_id: content.items.length,
  }).returningAll().executeTakeFirstOrThrow();
  await replaceItems(db, id, identify(content.items, [], 0));
  return assignment;
}

/** An item that is removed and typed in again is the same item, and keeps its recordings. */
function identify(items: ItemContent[], earlier: Item[], nextId: number): Item[] {
  const free = new Set(earlier);
  const claim = (fits: (item: Item) => boolean): number | undefined => {
    const found = [...free].find(fits);
    return found && free.delete(found) ? found.id : undefined;
  };
  const ids = items.map(({ id }) => claim((item) => item.id === id));
  return items.map((item, place) =>
    ({ ...item, id: ids[place] ?? claim(({ text }) => haveSameWords(text, item.text)) ?? nextId++ }));
}

/** As it would be stored: with its items' ids, and with the points of the gradebook's column once those are known. */
export const identified = async (db: LtiDatabase, row: AssignmentRow, content: Content): Promise<Assignment> => ({
  ...content, version: row.version, items: identify(content.items, await itemsOf(db, row.id), row.next_item_id),
  points: row.points_read_at === null ? content.points : row.points,
});

/** Call it in a transaction. `editAssignment` also brings students' work into line. */
export async function updateAssignment(db: LtiDatabase, before: AssignmentRow, content: Content):
Promise<AssignmentRow> {
  const { items, points } = await identified(db, before, content);
  await replaceItems(db, before.id, items);
  return db.updateTable('lti_assignments').set((eb) => ({
    ...columnsOf(content), points, version: eb('version', '+', 1),
    next_item_id: Math.max(before.next_item_id, ...items.map(({ id }) => id + 1)),
  })).where('id', '=', before.id).returningAll().executeTakeFirstOrThrow();
}

/** Whether a real student has an attempt, after which texts and grading rules change only by rescoring. */
export async function isLocked(db: LtiDatabase, assignmentId: string): Promise<boolean> {
  return undefined !== await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_members as member', 'member.id', 'attempt.member_id').select('attempt.id')
    .where('assignment_id', '=', assignmentId).where('state', '!=', 'returned').where('is_test', '=', 0)
    // In Moodle an instructor can switch role and hand in.
    .where('role', '=', 'learner').limit(1).executeTakeFirst();
}
