// An accent score with its uncertainty. Browsers import this file too.
import { clamp, mean, round, sum } from '../../core/math/statistics.js';
import type { Accent } from './views.js';

/** The P-WFST paper found one word unreliable, and 7 or 8 about as good as all 23. */
export const ENOUGH_WORDS = 8;

/** The standard deviation of a speaker's word scores, as a rule. */
const WORD_SPREAD = 15;
/** The accent score is a recording's, and wavers like a mean of words with this spread, however alike they score. */
const ACCENT_SPREAD = 34;
/** A few scores that happen to be alike prove little, so their spread starts as that of this many usual ones. */
const USUAL_SCORES = 3;
/** The standard error, in points, that the scorer is allowed against listeners however much it hears. */
const SCORER_ERROR = { accent: 10, reading: 5 };

/** Some scores: how many, their sum, and the sum of their squares. */
export type Sample = [count: number, total: number, squares: number];

export const sampleOf = (scores: number[]): Sample => [scores.length, sum(scores), sum(scores.map((s) => s * s))];

/** "Sheep," and "sheep" are one word: repeating it shows nothing about other sounds. */
export const wordKey = (text: string): string => text.toLowerCase().replace(/^\p{P}+|\p{P}+$/gu, '').replace('’', "'");

/** Half the width of a 95% interval for the sample's mean, had other words been read. */
export function samplingMargin([size, total, squares]: Sample, usualSpread: number): number {
  const count = Math.max(1, size);
  const freedom = count - 1 + USUAL_SCORES;
  const variance = (Math.max(0, squares - total ** 2 / count) + USUAL_SCORES * usualSpread ** 2) / freedom;
  const studentsT = 1.96 + 2.7 / freedom;
  return studentsT * Math.sqrt(variance / count);
}

export const wordMargin = (sample: Sample, scale: Accent['scale']): number => Math.max(
  samplingMargin(sample, WORD_SPREAD), scale === 'accent' ? (1.96 * ACCENT_SPREAD) / Math.sqrt(sample[0] || 1) : 0);

/** Against listeners: other words would differ, and the scorer errs. */
export const marginOf = (scores: number[], scale: Accent['scale']): number =>
  Math.hypot(wordMargin(sampleOf(scores), scale), 1.96 * SCORER_ERROR[scale]);

/** From one score for each different word. */
export function estimateAccent(scores: number[], scale: Accent['scale'] = 'accent'): Accent {
  if (scores.length < ENOUGH_WORDS) return { words: scores.length, scale, estimate: null };
  const [score, low, high] = [0, -1, 1]
    .map((side) => round(clamp(mean(scores) + side * marginOf(scores, scale), 0, 100)));
  return { words: scores.length, scale, estimate: { score, low, high } };
}
