// How scores become a grade. Browsers import this file too.
import { fitted } from '../../core/feedback/account.js';
import { withoutDismissed } from '../../core/feedback/dismissals.js';
import { focusAccount, focused } from '../../core/feedback/focus.js';
import { asRuled } from '../../core/feedback/rulings.js';
import { round, sum } from '../../core/math/statistics.js';
import type { Scored } from '../../core/result.js';
import type { Target } from '../../core/skills.js';
import type { TakeSummary, TakeView } from '../../core/take.js';
import type { Basis, CheckedPrompt, Content, Counts, Strictness } from '../assignments/views.js';
import { flagsAt } from '../review/flags.js';
import type { Progress } from '../views.js';
import type { Reckoning, Try } from './views.js';

/** Each curve keeps 0, 100 and the order of students. */
const EXPONENTS: Record<Strictness, number> = { lenient: 0.6, standard: 1, strict: 1.5 };

/**
 * What a reader with a heavy, a mild and no accent typically scores: the medians of `neural` on the `accent-ratings`
 * speakers whom listeners rated under 2, from 4 to 6, and from 6. The targets were /θ ð ɪ i æ ɹ l/.
 */
export const TYPICAL_SCORES = { reading: [49, 87, 99], sounds: [74, 97, 100] };

/** The result with the score, the account and the advice of what is graded. Give it one that is `asRuled`. */
export function gradedResult({ gradedOn, targets }: Basis, result: Scored): Scored {
  if (gradedOn === 'completion') {
    const score = result.scores.completeness ?? 100;
    const words = [...result.words.keys()].filter((index) => result.words[index].omitted);
    return { ...result, score, losses: fitted([{ kind: 'unread', points: 100 - score, words }], 100 - score) };
  }
  // A reading can be right and hold no target, as when a word has two pronunciations.
  return gradedOn === 'sounds' && focusAccount(result, targets) ? focused(result, targets) : result;
}

/** On completion, feedback is still on the whole reading. */
export const shownResult = (basis: Basis, result: Scored): Scored =>
  (basis.gradedOn === 'sounds' ? gradedResult(basis, result) : result);

export const markOf = (basis: Basis, result: Scored, setMark?: number): number =>
  setMark ?? gradedResult(basis, result).score;

export const isCorrectionWaiting = ({ result, ...rulings }: TakeView): boolean =>
  result?.status === 'scored' && !rulings.isCorrectionDeclined && rulings.setMark === undefined
  && asRuled(result, rulings).losses.some(({ kind }) => kind === 'correction');

/** Whether dismissing a word's flags would raise the mark. A result of 0.1.0 does not record what a flag cost. */
export function hasPointsToReturn(basis: Basis, result: Scored, word: number): boolean {
  const flags = flagsAt(result, word).map(({ place }) => ({ word, place }));
  return markOf(basis, withoutDismissed(result, flags)) > markOf(basis, result);
}

/** An item that was not recorded counts as 0. */
export function attemptScore(items: Reckoning['items']): number {
  const whole = sum(items.map(({ weight }) => weight));
  return whole === 0 ? 0 : round(sum(items.map(({ weight, mark }) => weight * (mark ?? 0))) / whole, 1);
}

export const percentFor = (score: number, strictness: Strictness): number =>
  round(100 * (score / 100) ** EXPONENTS[strictness], 1);

export const gradeFor = (score: number, { gradedOn, strictness }: Pick<Content, 'gradedOn' | 'strictness'>): number =>
  (gradedOn === 'completion' ? score : percentFor(score, strictness));

export const countTargets = ({ tested }: Pick<CheckedPrompt, 'tested'>, targets: Target[]): number =>
  tested.filter((target) => targets.includes(target)).length;

export const isGradable = ({ status }: Pick<TakeSummary, 'status'>): boolean =>
  status === 'scored' || status === 'waiting';

/** Of equals, the latest. Undefined if none has a mark. */
export function bestOf<T extends Pick<Try, 'mark'>>(tries: T[]): T | undefined {
  const best = Math.max(...tries.map(({ mark }) => mark ?? -1));
  return tries.findLast(({ mark }) => mark === best);
}

/** What handing in would offer of one item's tries: the student's own pick, or else all that may be the best. */
export function offeredTries(tries: Try[], pickedId: string | null): Try[] {
  const usable = tries.filter((each) => isGradable(each) && !each.isOverLimit);
  const [picked, best] = [usable.find(({ id }) => id === pickedId), bestOf(usable)];
  return picked ? [picked] : usable.filter((each) => each === best || each.mark === null);
}

export const pointsFor = (percent: number, points: number): number => round((percent * points) / 100, 4);

/** `graded` is oldest first. Of equal bests the earliest counts, so that a repeat cannot make a grade late. */
export function countedAttempt<T extends { percent: number | null }>(graded: T[], counts: Counts): T | undefined {
  if (counts === 'latest') return graded.at(-1);
  const best = Math.max(...graded.map(({ percent }) => percent!));
  return graded.find(({ percent }) => percent === best);
}

/** The student has handed in since an instructor set the grade. */
export const hasNewAttempt = ({ attempts, remark }: Progress): boolean =>
  remark?.percent != null && attempts.some(({ state, submittedAt }) => state === 'graded' && submittedAt > remark.at);
