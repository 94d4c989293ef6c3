import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../core/durations.js';
import { HttpError } from '../../adapters/service/http/errors.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { assignmentById, contentOf, isLinked, itemNumber, itemsOf, lockAssignment } from '../assignments/store.js';
import { lockMember } from '../courses.js';
import type { PlatformTerms } from '../protocol/launch.js';
import type { AssignmentRow, AttemptRow, LtiDatabase } from '../schema.js';
import type { Session } from '../sessions.js';
import { refitTake } from '../study/scorers.js';
import { keepAudioDays, type Tool } from '../tool.js';
import type { Assignment, Item } from '../assignments/views.js';
import { ownerParts, workOwner } from './access.js';
import { updateGrade } from './gradebook.js';
import { attemptScore, percentFor } from './policy.js';
import { attemptsOf, takesOfAttempt } from './progress.js';
import { resultsOfAttempt, saveFindings } from './results.js';

type Candidate = Pick<TakeRow, 'id' | 'item' | 'text' | 'status' | 'score'>;

/** The assignment as it applies to one student: Canvas knows their own due date, and may allow fewer attempts. */
export function withTerms(content: Assignment, { dueAt, allowedAttempts = Infinity }: PlatformTerms = {}): Assignment {
  const most = Math.min(content.maxAttempts ?? Infinity, allowedAttempts);
  return { ...content, dueAt: dueAt ?? content.dueAt, maxAttempts: Number.isFinite(most) ? most : null };
}

/** The takes that are still kept, and are of the texts as they stand now. Oldest first. */
export async function currentTakes(db: LtiDatabase, owner: string, items: Item[]): Promise<Candidate[]> {
  const takes = await db.selectFrom('takes').select(['id', 'item', 'text', 'status', 'score'])
    .where('owner', '=', owner).where('status', '!=', 'receiving').where('expires_at', '>', Date.now())
    .orderBy('created_at').execute();
  return takes.filter(({ item, text }) => items.some((each) => each.id === item && each.text === text));
}

/** Call it whenever a graded attempt's results or flags change, and then `updateGrade`. */
export async function regradeAttempt(db: LtiDatabase, assignment: AssignmentRow, attemptId: string): Promise<void> {
  const scores = (await resultsOfAttempt(db, attemptId)).map(({ result }) => result.score);
  const score = attemptScore(scores, (await itemsOf(db, assignment.id)).length);
  await db.updateTable('lti_attempts').set({ state: 'graded', score, percent: percentFor(score, assignment.strictness) })
    .where('id', '=', attemptId).execute();
  await saveFindings(db, attemptId);
}

/** Grades an attempt once all its takes are scored. */
async function settle(tool: Tool, db: LtiDatabase, attempt: AttemptRow): Promise<void> {
  const takes = await takesOfAttempt(db, attempt.id);
  if (takes.some(({ status }) => status === 'waiting')) return;
  const update = db.updateTable('lti_attempts').where('id', '=', attempt.id);
  if (takes.some(({ status }) => status !== 'scored')) return void await update.set({ state: 'returned' }).execute();
  const assignment = await assignmentById(db, attempt.assignment_id);
  await regradeAttempt(db, assignment, attempt.id);
  await updateGrade(tool, db, assignment, attempt.member_id, 'hand-in');
}

async function settleAttemptsWith(tool: Tool, db: LtiDatabase, takeId: string): Promise<void> {
  const waiting = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id').selectAll('attempt')
    .where('part.take_id', '=', takeId).where('attempt.state', '=', 'scoring').orderBy('attempt.sequence').execute();
  for (const attempt of waiting) await settle(tool, db, attempt);
}

export const gradeWhenScored = (tool: Tool): void => tool.takes.onScored({
  // A hand-in locks the student and then their takes, so the other order could deadlock with it.
  async before(transaction, owner) {
    const work = ownerParts(owner);
    if (work) await lockMember(transaction as unknown as LtiDatabase, work.memberId);
  },
  async after(transaction, takeId) {
    const db = transaction as unknown as LtiDatabase;
    await refitTake(db, takeId);
    await settleAttemptsWith(tool, db, takeId);
  },
});

function chosenTakes(available: Candidate[], items: Item[], ids: string[]): Candidate[] {
  const takes = ids.map((id) => available.find((take) => take.id === id));
  if (!takes.every((take) => take !== undefined) || new Set(takes.map(({ item }) => item)).size < takes.length) {
    throw new HttpError(409, 'takes', 'These recordings do not fit the assignment as it is now. Open it again.');
  }
  const ungradable = takes.find(({ status }) => status === 'retake' || status === 'error');
  if (!ungradable) return takes;
  const number = itemNumber(items, ungradable.item);
  throw new HttpError(409, 'retake', `Item ${number} must be recorded again. No attempt was used.`);
}

/** Takes that are still being scored may be handed in, so that a queue at a deadline makes nobody late. */
export const handIn = (tool: Tool, session: Session, takeIds: string[], now = Date.now()): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    const { member, course, terms } = session;
    await lockAssignment(db, session.assignmentId!);
    await lockMember(db, member.id);
    const assignment = await assignmentById(db, session.assignmentId);
    if (!await isLinked(db, assignment)) {
      throw new HttpError(409, 'replaced', 'Your instructor has replaced this assignment. Open it again.');
    }
    const { items, maxAttempts, dueAt } = withTerms(await contentOf(db, assignment), terms);
    const takes = chosenTakes(await currentTakes(db, workOwner(member.id, assignment.id), items), items, takeIds);
    const earlier = await attemptsOf(db, assignment.id, member.id);
    const used = earlier.filter(({ state }) => state !== 'returned');

    // A double click, or a second try after a dropped connection.
    const lastTakes = used.length > 0 ? await takesOfAttempt(db, used.at(-1)!.id) : [];
    if (lastTakes.length === takes.length && lastTakes.every(({ id }) => takeIds.includes(id))) return;
    if (now > (terms?.lockAt ?? Infinity)) throw new HttpError(409, 'closed', 'This assignment has closed.');
    if (used.length >= (maxAttempts ?? Infinity)) {
      throw new HttpError(409, 'attempts', 'You have used all your attempts. You can still practise.');
    }

    const attempt = await db.insertInto('lti_attempts').values({
      id: randomUUID(), assignment_id: assignment.id, member_id: member.id, sequence: earlier.length + 1,
      state: 'scoring', submitted_at: now, is_late: Number(now > (dueAt ?? Infinity)),
    }).returningAll().executeTakeFirstOrThrow();
    await db.insertInto('lti_attempt_takes')
      .values(takes.map(({ id, item }) => ({ attempt_id: attempt.id, item, take_id: id }))).execute();
    await db.updateTable('takes').set({ keeps_result: 1, expires_at: now + keepAudioDays(tool, course) * DAY_MS })
      .where('id', 'in', takeIds).execute();
    await settle(tool, db, attempt);
  });
