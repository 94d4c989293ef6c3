// Which assignment a link in a course stands for.
import { randomUUID } from 'node:crypto';
import { coded } from '../../core/language/types.js';
import { sendAgain } from '../grades/gradebook.js';
import { checkColumns } from '../grades/read-back.js';
import type { Launch } from '../protocol/launch.js';
import { SCOPE } from '../protocol/names.js';
import { launchFault, LaunchRefused } from '../protocol/refusal.js';
import type { AssignmentRow, CourseRow, LinkRow, LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import { forCopy } from './edits.js';
import { possibleSources } from './lineage.js';
import { assignmentById, contentOf, insertAssignment } from './store.js';

const notSetUp = (): LaunchRefused => new LaunchRefused('no-assignment', coded('course.launch.no-assignment'), 404);

/** The first link to launch in its own course gets the assignment; any other gets a copy, with no attempts. */
async function claimOrCopy(tool: Tool, db: LtiDatabase, course: CourseRow, source: AssignmentRow): Promise<string> {
  const sameCourse = source.course_id === course.id;
  if (sameCourse && source.link_id === null) return source.id;
  const copy = await insertAssignment(db, forCopy(await contentOf(db, source), sameCourse),
    { courseId: course.id, model: tool.models.current.id, originId: source.origin_id });
  return copy.id;
}

/** Grades that were refused only for want of a column or a permission go out once a launch shows it. */
async function releaseHeldGrades(tool: Tool, db: LtiDatabase, before: LinkRow, after: LinkRow): Promise<void> {
  const canPost = (link: LinkRow): boolean => link.line_item_url !== null && link.scopes.includes(SCOPE.score);
  if (canPost(before) || !canPost(after)) return;
  const held = await db.selectFrom('lti_grades').select('member_id').where('link_id', '=', after.id)
    .where('state', '=', 'refused').where('problem', 'in', ['no-column', 'no-permission']).execute();
  for (const { member_id } of held) await sendAgain(tool, db, after.id, member_id);
}

/** Undefined if it is a copy that could stem from several, and `chosenId` is none of them. Call it in a transaction. */
export async function assignmentOfLink(
  tool: Tool,
  db: LtiDatabase,
  course: CourseRow,
  launch: Launch,
  chosenId?: string,
): Promise<string | undefined> {
  const { resourceLinkId, grades } = launch;
  if (!resourceLinkId) throw launchFault('message', 'The launch names no resource link.', 400);
  const known = await db
    .selectFrom('lti_links')
    .selectAll()
    .where('course_id', '=', course.id)
    .where('resource_link_id', '=', resourceLinkId)
    .executeTakeFirst();
  const bound = known && (await assignmentById(db, known.assignment_id));
  // Another id on a known link means that the instructor chose new content for it.
  const isCurrent = bound && (launch.assignmentId ?? bound.origin_id) === bound.origin_id;
  const sources = isCurrent ? [] : await possibleSources(db, course, launch);
  if (!isCurrent && sources.length === 0) throw notSetUp();
  const source = sources.length === 1 ? sources[0] : sources.find(({ id }) => id === chosenId);
  if (!isCurrent && !source) return undefined;
  const latest = {
    assignment_id: source ? await claimOrCopy(tool, db, course, source) : bound!.id,
    source_id: source?.id ?? known!.source_id,
    // A launch without a line item does not mean that the one we know has gone.
    line_item_url: grades.lineItemUrl ?? known?.line_item_url ?? null,
    line_items_url: grades.lineItemsUrl ?? known?.line_items_url ?? null,
    scopes: grades.scopes?.join(' ') ?? known?.scopes ?? '',
  };
  const link = await db
    .insertInto('lti_links')
    .values({ ...latest, id: randomUUID(), course_id: course.id, resource_link_id: resourceLinkId })
    .onConflict((conflict) => conflict.columns(['course_id', 'resource_link_id']).doUpdateSet(latest))
    .returningAll()
    .executeTakeFirstOrThrow();
  // Only the first time: a launch holds its member's lock, which hand-ins and rescores take after the assignment's.
  await db.updateTable('lti_assignments').set({ link_id: link.id })
    .where('id', '=', link.assignment_id).where('link_id', 'is', null).execute();
  if (known) await releaseHeldGrades(tool, db, known, link);
  await checkColumns({ ...tool, db }, course, { linkId: link.id });
  return link.assignment_id;
}
