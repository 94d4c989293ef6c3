// How scores become a grade. Browsers import this file too.
import { round, sum } from '../../core/math/statistics.js';
import type { Counts, Strictness } from '../assignments/views.js';
import type { Progress } from '../views.js';

/** Each curve keeps 0, 100 and the order of students. */
const EXPONENTS: Record<Strictness, number> = { lenient: 0.6, standard: 1, strict: 1.5 };

/** An item that was not recorded counts as 0. */
export const attemptScore = (scores: number[], items: number): number => round(sum(scores) / items, 1);

export const percentFor = (score: number, strictness: Strictness): number =>
  round(100 * (score / 100) ** EXPONENTS[strictness], 1);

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
