// Which assignment a copied link stems from. Every link of a line carries the id of its first assignment.
import type { Launch } from '../protocol/launch.js';
import type { AssignmentRow, CourseRow, LtiDatabase } from '../schema.js';
import { contentOf } from './store.js';

export type Relative = AssignmentRow & { context_id: string; course_title: string; resource_link_id: string | null };

/** A copy has new identities, and dates are set anew each term. */
const NOT_HOMEWORK = ['id', 'version', 'dueAt', 'opensAt', 'closesAt'];

/** The first of each homework: which of two alike is copied makes no difference. */
async function distinct(db: LtiDatabase, relatives: Relative[]): Promise<Relative[]> {
  const byContent = new Map<string, Relative>();
  for (const relative of relatives) {
    const content = JSON.stringify(await contentOf(db, relative),
      (key, value: unknown) => (NOT_HOMEWORK.includes(key) ? undefined : value));
    if (!byContent.has(content)) byContent.set(content, relative);
  }
  return [...byContent.values()];
}

/** One if that is certain, and otherwise all that it could be. */
export async function possibleSources(db: LtiDatabase, course: CourseRow, launch: Launch): Promise<Relative[]> {
  const relatives = await db.selectFrom('lti_assignments as assignment')
    .innerJoin('lti_courses as course', 'course.id', 'assignment.course_id')
    .leftJoin('lti_links as link', 'link.id', 'assignment.link_id')
    .selectAll('assignment')
    .select(['course.context_id', 'course.title as course_title', 'link.resource_link_id', 'link.source_id'])
    .where('origin_id', '=', launch.assignmentId ?? '').where('course.platform_id', '=', course.platform_id)
    .orderBy('assignment.created_at').execute();
  const told = launch.linkHistory?.flatMap((id) => relatives.filter(({ resource_link_id }) => resource_link_id === id));
  if (told?.length) return [told[0]];

  const here = relatives.filter(({ course_id }) => course_id === course.id);
  const unclaimed = here.find(({ link_id }) => link_id === null);
  if (unclaimed) return [unclaimed];
  // It is a duplicate of one in this course, or came with the copy of an earlier course. Without a history, as after
  // an import, that could be any course.
  const earlier = launch.course.copiedFrom.map((id) => relatives.filter(({ context_id }) => context_id === id))
    .find((some) => some.length > 0);
  const isHome = here.some(({ id }) => id === launch.assignmentId);
  const elsewhere = earlier ?? (isHome ? [] : relatives.filter((relative) => !here.includes(relative)));
  return distinct(db, [...here, ...elsewhere.filter(({ id }) => !here.some(({ source_id }) => source_id === id))]);
}
