// A score on one group of listeners' own scale.
import { clamp, mean, round } from '../math/statistics.js';
import type { Scored } from '../result.js';
import { type AlignmentModel, alignPhones } from './alignment.js';
import { type Features, type MaxEntModel, mismatchFeatures, perceptualScore } from './maxent.js';

/** What a refit sees of a recording. It comes from a stored result, so no audio is needed. */
export interface RefitInputs {
  /** The engine's score. */
  score: number;
  /** The share of the words that were read, 0 to 1. */
  completeness: number;
  /** The mismatch features of each word that was read. */
  words: Features[];
}

export interface Blend {
  base: number;
  engine: number;
  /** The weight of the perceptual score's distance from its mean. */
  perceptual: number;
}

export interface Refit {
  perceptual: MaxEntModel;
  /** The perceptual scores of the rated recordings. The blend is trusted only within their range. */
  usual: { low: number; mean: number; high: number };
  blend: Blend;
}

export const refitInputs = (learner: AlignmentModel, { score, scores, words }: Scored): RefitInputs => ({
  score,
  completeness: (scores.completeness ?? 100) / 100,
  words: words.filter(({ omitted }) => !omitted).map(({ decoded, phones }) =>
    mismatchFeatures(alignPhones(learner, decoded, phones.flatMap(({ expected }) => expected ?? [])).pairs)),
});

export const meanPerceptualScore = (model: MaxEntModel, { words }: RefitInputs): number =>
  mean(words.map((features) => perceptualScore(model, features).expected));

export const perceptualDistance = ({ perceptual, usual }: Omit<Refit, 'blend'>, inputs: RefitInputs): number =>
  clamp(meanPerceptualScore(perceptual, inputs), usual.low, usual.high) - usual.mean;

/** The engine's score is in proportion to completeness already. So is the rest, so that unread words earn nothing. */
export function refitScore(refit: Refit, inputs: RefitInputs): number {
  const { blend } = refit;
  const { score, completeness } = inputs;
  const own = completeness * (blend.base + blend.perceptual * perceptualDistance(refit, inputs));
  return round(clamp(blend.engine * score + own, 0, 100 * completeness), 1);
}
