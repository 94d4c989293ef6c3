import { randomUUID } from 'node:crypto';
import { HttpError } from '../../adapters/service/http/errors.js';
import { holdTakes } from '../../adapters/service/takes/expiry.js';
import { DAY_MS } from '../../core/durations.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { coded } from '../../core/language/types.js';
import { assignmentById, contentOf, isLinked, itemNumber, lockAssignment } from '../assignments/store.js';
import { isLate } from '../assignments/terms.js';
import { courseById, lockMember } from '../courses.js';
import { holdGain } from '../review/corrections.js';
import type { AssignmentRow, AttemptRow, LtiDatabase } from '../schema.js';
import type { Session } from '../sessions.js';
import { refitTake } from '../study/scorers.js';
import { keepAudioDays, type Tool } from '../tool.js';
import { ownerParts } from './access.js';
import { updateGrade } from './gradebook.js';
import { reckon } from './marks.js';
import { bestOf, isGradable } from './policy.js';
import { attemptsOf, takesOfAttempt } from './progress.js';
import { itemsOfAttempt, saveFindings } from './results.js';
import { barOf, standingOf, versionOf, type KeptTry, type Standing } from './standing.js';
import { marksOf, staleWork } from './work.js';

/** An offered try that was about to expire stays while the others are scored. */
const SETTLING_MS = DAY_MS;

/** Call it whenever a graded attempt's results or flags change, and then `updateGrade`. */
export async function regradeAttempt(db: LtiDatabase, assignment: AssignmentRow, attemptId: string): Promise<void> {
  const { score, percent } = reckon(await contentOf(db, assignment), await itemsOfAttempt(db, attemptId));
  await db.updateTable('lti_attempts').set({ state: 'graded', score, percent }).where('id', '=', attemptId).execute();
  await saveFindings(db, attemptId);
}

/** From here on the instructors can hear these, and they are kept as handed-in work. */
async function attach(
  tool: Tool, db: LtiDatabase, assignment: AssignmentRow, attempt: AttemptRow, takes: { id: string; item: number }[],
): Promise<void> {
  const keepMs = keepAudioDays(tool, await courseById(db, assignment.course_id)) * DAY_MS;
  for (const { id, item } of takes) {
    await db.insertInto('lti_attempt_takes').values({ attempt_id: attempt.id, item, take_id: id })
      .onConflict((conflict) => conflict.doNothing()).execute();
    await db.updateTable('takes').set({ keeps_result: 1, expires_at: attempt.submitted_at + keepMs })
      .where('id', '=', id).execute();
  }
}

const offeredIn = async (db: LtiDatabase, { id, offered }: AttemptRow): Promise<string[]> =>
  (offered === null ? (await takesOfAttempt(db, id)).map((take) => take.id) : JSON.parse(offered) as string[]);

/** Grades an attempt once all its takes are scored, on the best of those for each item. */
async function settle(tool: Tool, db: LtiDatabase, attempt: AttemptRow): Promise<void> {
  const takes = await db.selectFrom('takes').select(['id', 'item', 'status', 'score'])
    .where('id', 'in', await offeredIn(db, attempt)).orderBy('created_at').execute();
  if (takes.some(({ status }) => status === 'waiting')) return;
  const assignment = await assignmentById(db, attempt.assignment_id);
  const marks = await marksOf(db, await contentOf(db, assignment), takes);
  const byItem = groupBy(takes.map((take, index) => ({ ...take, mark: marks[index] })), ({ item }) => String(item));
  const best = [...byItem.values()].map(bestOf);
  if (best.length === 0 || !best.every((take) => take !== undefined)) {
    return void await db.updateTable('lti_attempts').set({ state: 'returned' }).where('id', '=', attempt.id).execute();
  }
  await attach(tool, db, assignment, attempt, best.filter(({ item }) => byItem.get(String(item))!.length > 1));
  await regradeAttempt(db, assignment, attempt.id);
  await updateGrade(tool, db, assignment, attempt.member_id, 'hand-in');
}

async function settleAttemptsWith(tool: Tool, db: LtiDatabase, takeId: string): Promise<void> {
  const { owner } = await db.selectFrom('takes').select('owner').where('id', '=', takeId).executeTakeFirstOrThrow();
  const work = ownerParts(owner);
  for (const attempt of work ? await attemptsOf(db, work.assignmentId, work.memberId) : []) {
    if (attempt.state === 'scoring') await settle(tool, db, attempt);
  }
}

export const gradeWhenScored = (tool: Tool): void => tool.takes.onScored({
  isGraded: (owner) => ownerParts(owner) !== undefined,
  // A hand-in locks the student and then their takes, so the other order could deadlock with it.
  async before(transaction, owner) {
    const work = ownerParts(owner);
    if (work) await lockMember(transaction as unknown as LtiDatabase, work.memberId);
  },
  async after(transaction, takeId) {
    const db = transaction as unknown as LtiDatabase;
    await refitTake(db, takeId);
    await holdGain(db, takeId);
    await settleAttemptsWith(tool, db, takeId);
  },
});

/** The tries that `ids` name, item by item. */
function triesNamed({ assignment, tries }: Standing, ids: string[]): KeptTry[][] {
  const named = tries.filter(({ id, isOverLimit }) => ids.includes(id) && !isOverLimit);
  if (named.length < ids.length) {
    throw new HttpError(409, 'takes', coded('course.work.takes'));
  }
  const byItem = [...groupBy(named, ({ item }) => String(item)).values()];
  const ungradable = byItem.find((ofItem) => !ofItem.some(isGradable));
  if (!ungradable) return byItem;
  const number = itemNumber(assignment.items, ungradable[0].item);
  throw new HttpError(409, 'retake', coded('course.work.retake', { number }));
}

/** A double click, or a second try after a dropped connection. */
async function isRepeat(db: LtiDatabase, last: AttemptRow | undefined, ids: string[]): Promise<boolean> {
  if (!last) return false;
  const kept = last.state === 'graded' ? (await takesOfAttempt(db, last.id)).map(({ id }) => id) : [];
  return [await offeredIn(db, last), kept]
    .some((earlier) => earlier.length === ids.length && earlier.every((id) => ids.includes(id)));
}

export interface Offer {
  /** Of several for one item, the best counts. */
  takes: string[];
  /** That of the work which the student saw. */
  version: string;
}

/** Takes that are still being scored may be handed in, so that a queue at a deadline makes nobody late. */
export const handIn = (tool: Tool, { member, assignmentId }: Session, offer: Offer, now = Date.now()): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    await lockAssignment(db, assignmentId!);
    await lockMember(db, member.id);
    const assignment = await assignmentById(db, assignmentId);
    if (!await isLinked(db, assignment)) {
      throw new HttpError(409, 'replaced', coded('course.work.replaced'));
    }
    const standing = await standingOf(db, assignment, member, now);
    const byItem = triesNamed(standing, offer.takes);
    if (await isRepeat(db, standing.used.at(-1), offer.takes)) return;
    const bar = barOf(standing);
    if (bar) throw new HttpError(409, bar, coded(`course.work.${bar}`));
    if (versionOf(standing) !== offer.version) throw staleWork();
    if (!await holdTakes(db as never, offer.takes, now + SETTLING_MS)) throw staleWork();

    const attempt = await db.insertInto('lti_attempts').values({
      id: randomUUID(), assignment_id: assignment.id, member_id: member.id, sequence: standing.attempts.length + 1,
      state: 'scoring', submitted_at: now, is_late: Number(isLate(standing.assignment, now)),
      offered: JSON.stringify(offer.takes),
    }).returningAll().executeTakeFirstOrThrow();
    await attach(tool, db, assignment, attempt, byItem.filter((ofItem) => ofItem.length === 1).flat());
    await settle(tool, db, attempt);
  });
