// Applies a rescore that an instructor has seen: all of it, or none.
import { HttpError } from '../../adapters/service/http/errors.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { SCORE_JOB } from '../../adapters/service/takes/scoring.js';
import type { Scored } from '../../core/result.js';
import { assignmentById, contentOf, lockAssignment, updateAssignment } from '../assignments/store.js';
import { lockMember, membersOf } from '../courses.js';
import { workOwner } from '../grades/access.js';
import { updateGrade } from '../grades/gradebook.js';
import { saveFindings } from '../grades/results.js';
import type { AssignmentRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { noteChange } from './changes.js';
import { dropDraft } from './rescore-drafts.js';
import { planRescore, type Plan } from './rescore-plan.js';

/** A dismissal follows its flag, if the new result has the same one on the same word. */
async function replaceResult(db: LtiDatabase, takeId: string): Promise<void> {
  const { earlier, ...latest } = await db.selectFrom('lti_rescored_takes as again')
    .innerJoin('takes', 'takes.id', 'again.take_id')
    .select(['again.result', 'again.score', 'takes.result as earlier'])
    .where('again.take_id', '=', takeId).executeTakeFirstOrThrow();
  await db.updateTable('takes').set(latest).where('id', '=', takeId).execute();
  const dismissals = await db.deleteFrom('lti_dismissals').where('take_id', '=', takeId).returningAll().execute();
  for (const dismissal of dismissals) {
    const [before, after] = [earlier!, latest.result].map((result) => {
      const word = (JSON.parse(result) as Scored).words[dismissal.word];
      return word ? flagsOf(word) : [];
    });
    const label = before.find(({ place }) => place === dismissal.place)?.label;
    const alike = after.filter((flag) => flag.label === label);
    const same = alike.find(({ place }) => place === dismissal.place) ?? alike[0];
    if (!same) continue;
    await db.insertInto('lti_dismissals').values({ ...dismissal, place: same.place })
      .onConflict((conflict) => conflict.doNothing()).execute();
  }
}

/** Every recording moves to the corrected text, or it would vanish from its student's page. Practice is scored anew. */
async function moveTakes(tool: Tool, db: LtiDatabase, assignment: AssignmentRow, plan: Plan, earlier: string[]):
Promise<void> {
  const graded = new Set(plan.attempts.flatMap(({ rescored, kept }) => [...rescored, ...kept]));
  for (const member of await membersOf(db, assignment.course_id)) {
    const takes = await db.selectFrom('takes').select(['id', 'item', 'text', 'status', 'has_audio'])
      .where('owner', '=', workOwner(member.id, assignment.id)).execute();
    for (const { id, item, text, status, has_audio } of takes) {
      if (text !== earlier[item] || text === plan.draft.texts[item]) continue;
      const isScoredAnew = !graded.has(id) && has_audio === 1 && status !== 'receiving';
      await db.updateTable('takes')
        .set({ text: plan.draft.texts[item], ...(isScoredAnew && { status: 'waiting', score: null, result: null }) })
        .where('id', '=', id).execute();
      if (!isScoredAnew) continue;
      await db.deleteFrom('lti_dismissals').where('take_id', '=', id).execute();
      await tool.jobs.add(db, SCORE_JOB, id, { priority: PRIORITY.bulk });
    }
  }
}

async function regrade(tool: Tool, db: LtiDatabase, author: MemberRow, assignment: AssignmentRow, plan: Plan):
Promise<void> {
  for (const takeId of new Set(plan.attempts.flatMap(({ rescored }) => rescored))) await replaceResult(db, takeId);
  for (const { id, score, percent, rescored } of plan.attempts) {
    await db.updateTable('lti_attempts').set({ score, percent }).where('id', '=', id).execute();
    if (rescored.length > 0) await saveFindings(db, id);
  }
  for (const { memberId, before, after } of plan.grades) {
    await updateGrade(tool, db, assignment, memberId, 'rescore');
    if (before === after) continue;
    await noteChange(db, author, `Rescoring took the automatic grade from ${before}% to ${after}%.`,
      { assignmentId: assignment.id, memberId });
  }
}

export const applyRescore = (tool: Tool, author: MemberRow, assignmentId: string, seal: string): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    await lockAssignment(db, assignmentId);
    const assignment = await assignmentById(db, assignmentId);
    const students = await db.selectFrom('lti_attempts').select('member_id').distinct()
      .where('assignment_id', '=', assignmentId).orderBy('member_id').execute();
    for (const { member_id } of students) await lockMember(db, member_id);
    const plan = await planRescore(db, assignment);
    if (plan?.seal !== seal || plan.pending > 0) {
      throw new HttpError(409, 'stale', 'The grades have changed since you looked, so nothing was sent. Look again.');
    }
    const { texts, strictness, counts } = plan.draft;
    const content = await contentOf(db, assignment);
    const items = content.items.map((item, index) => ({ ...item, text: texts[index] }));
    await updateAssignment(db, assignmentId, { ...content, items, strictness, counts });
    await noteChange(db, author, `Rescored. ${plan.summary.join('. ')}.`, { assignmentId });
    await moveTakes(tool, db, assignment, plan, content.items.map(({ text }) => text));
    await regrade(tool, db, author, await assignmentById(db, assignmentId), plan);
    await dropDraft(db, assignmentId);
  });
