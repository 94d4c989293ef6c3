// Changes an assignment that students may already be working on.
import { sql, type RawBuilder } from 'kysely';
import { HttpError } from '../../adapters/service/http/errors.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { SCORE_JOB } from '../../adapters/service/takes/scoring.js';
import { isSkill } from '../../core/skills.js';
import { lockMember, membersOf, rememberReference } from '../courses.js';
import { workOwner } from '../grades/access.js';
import { saveRulings } from '../grades/rulings.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import { haveSameWords } from './edits.js';
import { markLate } from './exceptions.js';
import { assignmentById, itemsOf, lockAssignment, settingsOf, updateAssignment } from './store.js';
import type { Basis, Content } from './views.js';

/** Locks the assignment for a write by someone who saw `version` of it. */
export async function lockVersion(db: LtiDatabase, id: string, version: number): Promise<AssignmentRow> {
  await lockAssignment(db, id);
  const assignment = await assignmentById(db, id);
  if (assignment.version === version) return assignment;
  throw new HttpError(409, 'stale', 'The assignment has changed since this page read it, so nothing was saved.');
}

/** All at once and in one order, since an edit can reach any student's takes and attempts. */
export async function lockClass(db: LtiDatabase, { course_id }: AssignmentRow): Promise<void> {
  const members = await db.selectFrom('lti_members').select('id').where('course_id', '=', course_id).orderBy('id')
    .execute();
  for (const { id } of members) await lockMember(db, id);
}

/** 1 for a `take` whose result cannot be graded on these targets, since releases before 0.3.0 heard no skills. */
export const lacksSkills = ({ targets }: Basis): RawBuilder<number> =>
  (targets.some(isSkill) ? sql`case when take.result not like '%"skills":%' then 1 else 0 end` : sql`0`);

/**
 * A recording follows its item's text, while the words are the same, and its assignment's reference. Those in `settled`
 * keep their results.
 */
async function moveTakes(tool: Tool, db: LtiDatabase, assignment: AssignmentRow, settled: Set<string>): Promise<void> {
  const texts = new Map((await itemsOf(db, assignment.id)).map(({ id, text }) => [id, text]));
  const [{ reference }, basis] = [assignment, settingsOf(assignment)];
  for (const member of await membersOf(db, assignment.course_id)) {
    const takes = await db.selectFrom('takes as take')
      .select(['id', 'item', 'text', 'reference', 'status', 'has_audio', lacksSkills(basis).as('isUnfit')])
      .where('owner', '=', workOwner(member.id, assignment.id)).execute();
    for (const { id, item, text, reference: heldTo, status, has_audio, isUnfit } of takes) {
      // One of other words can come back into use, if those are put back.
      const wanted = haveSameWords(text, texts.get(item) ?? '') ? texts.get(item) ?? text : text;
      if (wanted === text && heldTo === reference && !isUnfit) continue;
      const isScoredAnew = !settled.has(id) && has_audio === 1 && status !== 'receiving';
      await db.updateTable('takes')
        .set({ text: wanted, reference, ...(isScoredAnew && { status: 'waiting', score: null, result: null }) })
        .where('id', '=', id).execute();
      if (!isScoredAnew) continue;
      await saveRulings(db, id, {});
      await tool.jobs.add(db, SCORE_JOB, id, { priority: PRIORITY.bulk });
    }
  }
}

/** Call it in a transaction that holds the assignment's lock. Returns the assignment as it then is. */
export async function editAssignment(
  tool: Tool, db: LtiDatabase, before: AssignmentRow, content: Content, settled = new Set<string>(),
): Promise<AssignmentRow> {
  await lockClass(db, before);
  const after = await updateAssignment(db, before, content);
  await moveTakes(tool, db, after, settled);
  if (after.due_at === before.due_at) return after;
  const students = await db.selectFrom('lti_attempts').select('member_id').distinct()
    .where('assignment_id', '=', after.id).execute();
  for (const { member_id } of students) await markLate(tool, db, after, member_id);
  return after;
}

/** Call it after the edit's transaction, since a launch locks a course before its members. */
export async function rememberIfChanged(db: LtiDatabase, before: AssignmentRow): Promise<void> {
  const { course_id, reference } = await assignmentById(db, before.id);
  if (reference !== before.reference) await rememberReference(db, course_id, reference);
}
