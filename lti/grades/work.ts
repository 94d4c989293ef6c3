// A student's view of their work, and what they do to it short of handing it in.
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { asRuled } from '../../core/feedback/rulings.js';
import { coded } from '../../core/language/types.js';
import { describeException } from '../assignments/describe.js';
import { exceptionOf } from '../assignments/exceptions.js';
import { assignmentById } from '../assignments/store.js';
import { termsRowOf } from '../assignments/terms.js';
import type { Assignment } from '../assignments/views.js';
import { lockMember } from '../courses.js';
import type { ItemStateRow, LtiDatabase } from '../schema.js';
import type { Session } from '../sessions.js';
import { rowsOfAttempt } from './account.js';
import { reckon, weigh } from './marks.js';
import { isGradable, markOf } from './policy.js';
import { progressOf } from './progress.js';
import { itemsOfAttempt, withRulings } from './results.js';
import { rulingsOn } from './rulings.js';
import { isFeedbackHidden, resultsShown, withoutGrades, withoutHiddenTexts } from './secrecy.js';
import { barOf, standingOf, triesLeft, versionOf, type KeptTry, type Standing } from './standing.js';
import type { Reckoning, Try, Work } from './views.js';

/** Null for one that is not scored. Results are long, so one is read only if its stored score is not its mark. */
export async function marksOf(db: LtiDatabase, assignment: Assignment, takes: Pick<Try, 'id' | 'score'>[]):
Promise<(number | null)[]> {
  const ids = takes.map(({ id }) => id);
  const toRead = assignment.gradedOn === 'reading' ? [...(await rulingsOn(db, ids)).keys()] : ids;
  const rows = toRead.length > 0 ? await db.selectFrom('takes').selectAll().where('id', 'in', toRead).execute() : [];
  const views = await withRulings(db, rows);
  return takes.map(({ id, score }) => {
    const view = views.find((each) => each.id === id);
    return score !== null && view?.result?.status === 'scored'
      ? markOf(assignment, asRuled(view.result, view), view.setMark) : score;
  });
}

/** Its totals are the stored ones, which no later release changes. */
export async function reckoningOf(db: LtiDatabase, assignment: Assignment, attemptId: string):
Promise<Reckoning | null> {
  const { score, percent } = await db.selectFrom('lti_attempts').select(['score', 'percent'])
    .where('id', '=', attemptId).executeTakeFirstOrThrow();
  if (score === null || percent === null) return null;
  const takes = await itemsOfAttempt(db, attemptId);
  const { items } = reckon(assignment, takes, await weigh(assignment));
  return { items, rows: rowsOfAttempt(assignment, takes, { items, score }), score, percent };
}

export async function workOf(db: LtiDatabase, { member, assignmentId }: Session): Promise<Work> {
  const row = await assignmentById(db, assignmentId);
  const standing = await standingOf(db, row, member);
  const { phase, states, tries, outdated } = standing;
  const whole = phase === 'early' ? { ...standing.assignment, items: [] } : standing.assignment;
  const assignment = withoutHiddenTexts(whole, states, tries);
  const isShown = await resultsShown(db, row, member);
  const shown = tries.map(({ round, ...take }: KeptTry) => (isShown(take.id) ? take : { ...take, score: null }));
  const [marks, weights] = [await marksOf(db, whole, shown), await weigh(whole)];
  const isHeld = member.role === 'learner' && await isFeedbackHidden(db, row, member.id);
  const progress = await progressOf(db, row, member.id);
  return {
    ...(isHeld ? withoutGrades(progress) : progress),
    assignment, phase, isHeld, version: versionOf(standing), arePointsRead: row.points_read_at !== null,
    hasException: describeException(exceptionOf(await termsRowOf(db, row.id, member.id))) !== '',
    takes: shown.map((take, index) => ({ ...take, mark: marks[index] })),
    items: assignment.items.map(({ id, text }, place) => ({
      weight: weights[place],
      triesLeft: triesLeft(standing, id),
      pickedId: states.find(({ item }) => item === id)?.picked_id ?? null,
      isHidden: text === '',
      hasChanged: outdated.some(({ item }) => item === id) && !tries.some(({ item }) => item === id),
    })),
    reckoning: progress.grade && !isHeld && phase !== 'early'
      ? await reckoningOf(db, whole, progress.grade.attemptId) : null,
  };
}

export function checkMayRecord(standing: Standing, item: number): void {
  if (triesLeft(standing, item) !== 0) return;
  throw new HttpError(409, 'tries', coded(`course.work.${barOf(standing) ?? 'tries'}`));
}

type StateChange = (standing: Standing, before?: ItemStateRow) => Partial<ItemStateRow>;

const changeState = (database: LtiDatabase, { member, assignmentId }: Session, item: number, change: StateChange):
Promise<void> => database.transaction().execute(async (db) => {
  await lockMember(db, member.id);
  const row = await assignmentById(db, assignmentId);
  const standing = await standingOf(db, row, member);
  if (!standing.assignment.items.some(({ id }) => id === item)) throw notFound('item');
  const changes = change(standing, standing.states.find((state) => state.item === item));
  await db.insertInto('lti_item_states').values({ ...changes, assignment_id: row.id, member_id: member.id, item })
    .onConflict((conflict) => conflict.columns(['assignment_id', 'member_id', 'item']).doUpdateSet(changes)).execute();
});

/** Shows a hidden text. It costs no try, since the microphone may yet fail. */
export const startItem = (db: LtiDatabase, session: Session, item: number): Promise<void> =>
  changeState(db, session, item, (standing, before) => {
    checkMayRecord(standing, item);
    return { started_at: before?.started_at ?? Date.now() };
  });

export const staleWork = (): HttpError => new HttpError(409, 'stale', coded('course.work.stale'));

/** Null goes back to the best. */
export const pickTry = (db: LtiDatabase, session: Session, item: number, takeId: string | null, version: string):
Promise<void> => changeState(db, session, item, (standing) => {
  if (versionOf(standing) !== version) throw staleWork();
  const isOwn = standing.tries.some((each) => each.id === takeId && each.item === item && isGradable(each));
  if (takeId !== null && !isOwn) throw notFound('try');
  return { picked_id: takeId };
});
