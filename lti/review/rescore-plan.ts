// What new rules would do to an assignment's grades. Nothing here writes.
import { digest } from '../../adapters/service/secrets.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import type { FlagPlace } from '../../core/feedback/dismissals.js';
import { asRuled } from '../../core/feedback/rulings.js';
import { lineUp } from '../../core/text/line-up.js';
import { questionIn } from '../../core/transcript/question.js';
import type { Scored } from '../../core/result.js';
import { readResult } from '../../core/stored-result.js';
import type { TakeRulings } from '../../core/take.js';
import { lacksSkills } from '../assignments/edit.js';
import { patched, type Patch } from '../assignments/edits.js';
import { contentOf } from '../assignments/store.js';
import type { Counts } from '../assignments/views.js';
import { foundGrades } from '../class/rows.js';
import { reckon, weigh } from '../grades/marks.js';
import { countedAttempt } from '../grades/policy.js';
import { progressOfClass } from '../grades/progress.js';
import { checkOf } from '../grades/read-back.js';
import { markedItems } from '../grades/results.js';
import { rulingsOnTake } from '../grades/rulings.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import { flagsAt, unflaggedAt, type PlacesAt } from './flags.js';
import type { GradeChange, Rescore } from './views.js';

export interface Scoring {
  model: string;
  scorerId: string | null;
}

export interface Draft {
  id: string;
  patch: Patch;
  /** Given if the assignment is to move to another model. */
  scoring?: Scoring;
}

export interface Plan extends Rescore {
  draft: Draft;
  /** The takes that have yet to be scored against their new texts. */
  unscored: string[];
  /** The takes of `attempts`, which are not to be scored again once it is applied. */
  settled: Set<string>;
  /** `rescored` names the takes that have a new result. */
  attempts: { id: string; memberId: string; score: number; percent: number; rescored: string[]; kept: string[] }[];
}

export async function draftOf(db: LtiDatabase, assignmentId: string): Promise<Draft | undefined> {
  const row = await db.selectFrom('lti_rescores').select('content').where('assignment_id', '=', assignmentId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { id, scoring, ...patch } = JSON.parse(row.content) as Patch & Omit<Draft, 'patch'>;
  return { id, patch, scoring };
}

/** A dismissal follows its flag if the same word has it again, and an added error its sound if that is unflagged. */
function followed<T extends FlagPlace>(
  ruled: T[], placesAt: PlacesAt, [earlier, result]: Scored[], places: (number | undefined)[],
): T[] {
  return ruled.flatMap((ruling) => {
    const word = places[ruling.word];
    if (word === undefined) return [];
    const [before, after] = [placesAt(earlier, ruling.word), placesAt(result, word)];
    const alike = after.filter(({ label }) => label === before.find(({ place }) => place === ruling.place)?.label);
    const same = alike.find(({ place }) => place === ruling.place) ?? alike[0];
    return same ? { ...ruling, word, place: same.place } : [];
  });
}

/** A take's result and rulings after the rescore, and the new place of each earlier word. */
export async function outcomeOf(db: LtiDatabase, takeId: string, isRescored: boolean):
Promise<{ result: Scored; rulings: TakeRulings; places: (number | undefined)[] }> {
  const row = await db.selectFrom('takes').leftJoin('lti_rescored_takes as again', 'again.take_id', 'takes.id')
    .select(['takes.result as earlier', 'again.result as latest']).where('takes.id', '=', takeId)
    .executeTakeFirstOrThrow();
  const [earlier, rulings] = [readResult<Scored>(row.earlier!), await rulingsOnTake(db, takeId)];
  if (!isRescored) return { result: earlier, rulings, places: [...earlier.words.keys()] };
  const result = readResult<Scored>(row.latest!);
  const places = lineUp(earlier.words, result.words);
  const dismissed = followed(rulings.dismissed ?? [], flagsAt, [earlier, result], places);
  const missed = followed(rulings.missed ?? [], unflaggedAt, [earlier, result], places);
  return { result, places, rulings: { ...rulings, dismissed, missed } };
}

/** Which of its tries such an attempt will keep is not known yet. */
const countScoring = async (db: LtiDatabase, assignmentId: string): Promise<number> =>
  (await db.selectFrom('lti_attempts').select('id').where('assignment_id', '=', assignmentId)
    .where('state', '=', 'scoring').execute()).length;

async function gradeChanges(db: LtiDatabase, assignment: AssignmentRow, counts: Counts, planned: Plan['attempts']):
Promise<GradeChange[]> {
  const byMember = groupBy(planned, ({ memberId }) => memberId);
  const found = await foundGrades(db, assignment);
  return (await progressOfClass(db, assignment)).flatMap(({ memberId, name, attempts, grade, remark }) => {
    const own = byMember.get(memberId);
    if (!own) return [];
    return {
      memberId, name,
      before: countedAttempt(attempts.filter(({ state }) => state === 'graded'), assignment.counts)!.percent!,
      after: countedAttempt(own, counts)!.percent,
      override: remark?.percent ?? null,
      found: found.get(memberId) ?? null,
      isUnchecked: grade?.problem === 'read-failed' || grade?.problem === 'read-forbidden',
      kept: new Set(own.flatMap(({ kept }) => kept)).size,
    };
  });
}

export async function planRescore(db: LtiDatabase, assignment: AssignmentRow): Promise<Plan | undefined> {
  const draft = await draftOf(db, assignment.id);
  if (!draft) return undefined;
  const before = await contentOf(db, assignment);
  const after = patched(before, draft.patch);
  const texts = new Map(after.items.map(({ id, text }) => [id, text]));
  const rows = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id')
    .innerJoin('takes as take', 'take.id', 'part.take_id')
    .leftJoin('lti_rescored_takes as again', 'again.take_id', 'take.id')
    .select([
      'attempt.id as attemptId', 'attempt.member_id as memberId', 'attempt.state', 'take.id', 'take.item', 'take.text',
      'take.status', 'take.has_audio', 'again.text as newText', 'again.score as newScore',
      lacksSkills(after).as('isUnfit'),
    ])
    .where('attempt.assignment_id', '=', assignment.id).where('attempt.state', '!=', 'returned')
    .orderBy('attempt.sequence').execute();
  const isHeardAnew = draft.scoring !== undefined || after.reference !== before.reference;
  // A test student may have handed in items that have since been removed.
  const takes = rows.filter(({ item }) => texts.has(item)).map((take) => {
    const [wanted, isScored] = [texts.get(take.item), take.status === 'scored'];
    // A question's wording plays no part in its answer's score, and a new transcript here would outlive its recording.
    if (questionIn(take.text)) return { ...take, fate: isHeardAnew ? 'kept' : 'same' };
    if (take.text === wanted && !isHeardAnew && !take.isUnfit) return { ...take, fate: 'same' };
    if (take.newText === wanted) return { ...take, fate: take.newScore === null ? 'kept' : 'rescored' };
    return { ...take, fate: !isScored ? 'waiting' : take.has_audio ? 'unscored' : 'kept' };
  });
  const idsOf = (some: typeof takes, fate: string): string[] =>
    [...new Set(some.filter((take) => take.fate === fate).map(({ id }) => id))];
  const unscored = idsOf(takes, 'unscored');
  const pending = unscored.length + await countScoring(db, assignment.id);
  const graded = pending > 0 ? [] : takes.filter(({ state, status }) => state === 'graded' && status === 'scored');
  const weights = await weigh(after);
  const attempts: Plan['attempts'] = [];
  for (const [id, own] of groupBy(graded, ({ attemptId }) => attemptId)) {
    const results = await markedItems(db, id);
    for (const take of own) {
      const { result, rulings } = await outcomeOf(db, take.id, take.fate === 'rescored');
      results.push({ item: take.item, result: asRuled(result, rulings), setMark: rulings.setMark });
    }
    const { score, percent } = reckon(after, results, weights);
    attempts.push(
      { id, memberId: own[0].memberId, score, percent, rescored: idsOf(own, 'rescored'), kept: idsOf(own, 'kept') });
  }
  const isChecking = (await checkOf(db, assignment.course_id, assignment.link_id!))?.state === 'reading';
  const grades = await gradeChanges(db, assignment, after.counts, attempts);
  // Delivery leaves someone else's grade alone whatever was seen of it, so the seal need not cover the gradebook.
  const own = grades.map(({ found, isUnchecked, ...change }) => change);
  return {
    draft, unscored, attempts, pending, grades, isChecking, before, after, newModel: draft.scoring?.model,
    settled: new Set(graded.map(({ id }) => id)),
    seal: digest(JSON.stringify([draft.id, before.version, pending, own])),
  };
}
