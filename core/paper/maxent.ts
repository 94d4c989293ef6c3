import { z } from 'zod';
import { argMax, clamp, sum } from '../math/statistics.js';
import type { PhonePair } from './alignment.js';

export const MIN_CATEGORIES = 4;
export const MAX_CATEGORIES = 10;
export const DEFAULT_CATEGORIES = 6;

/** Stands for every phone that was said as written. */
export const MATCH_FEATURE = 'X:X';

/** Counts every mismatch, so that one which the raters never heard still costs what the usual one does. */
export const ANY_MISMATCH = '*:*';

/** The features that are on, each with how far. */
export type Features = Record<string, number>;

/** Equation 8: the distribution of a listener's score for a word, given its mismatches. */
export interface MaxEntModel {
  /** How many equal bands divide the scale of 0 to 100. Every list of weights has one for each, lowest first. */
  categories: number;
  /** A feature that is always on. Without it a word with no match, such as a misread "a", would have no baseline. */
  bias: number[];
  /** By name, `decoded:canonical` with ε for no phone. `words` counts the training words that had the feature. */
  features: Record<string, { words: number; weights: number[] }>;
}

export const maxEntModelSchema: z.ZodType<MaxEntModel> = z
  .object({
    categories: z.int().min(MIN_CATEGORIES).max(MAX_CATEGORIES),
    bias: z.array(z.number()),
    features: z.record(z.string(), z.object({ words: z.int().positive(), weights: z.array(z.number()) })),
  })
  .refine(
    ({ categories, bias, features }) =>
      bias.length === categories && Object.values(features).every(({ weights }) => weights.length === categories),
    'Every feature must have one weight for each category',
  );

/** Both from 0 to 100. */
export interface PerceptualScore {
  expected: number;
  /** The paper's score. Where most words are rated well, it is the top category for nearly all of them. */
  argmax: number;
}

export interface RankedFeature {
  name: string;
  words: number;
  /** In bits. Lower is more telling. */
  entropy: number;
  distribution: number[];
}

/** Fig. 3: a band includes its upper edge, so of four categories the third is 50 < score <= 75. */
export const categoryOf = (score: number, categories: number): number =>
  clamp(Math.ceil((score * categories) / 100) - 1, 0, categories - 1);

/** The middle of the band. */
export const categoryScore = (category: number, categories: number): number => ((category + 0.5) * 100) / categories;

export const mismatchName = ({ decoded, canonical }: PhonePair): string =>
  (decoded === canonical ? MATCH_FEATURE : `${decoded ?? 'ε'}:${canonical ?? 'ε'}`);

/** The features of one sure alignment. As in the paper, a mismatch that occurs twice counts once. */
export function mismatchFeatures(pairs: readonly PhonePair[]): Features {
  const names = [...new Set(pairs.map(mismatchName))].sort();
  const mismatches = names.filter((name) => name !== MATCH_FEATURE).length;
  return { ...Object.fromEntries(names.map((name) => [name, 1])), ...(mismatches && { [ANY_MISMATCH]: mismatches }) };
}

function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** A feature that training never met has no effect. */
export function categoryProbabilities(model: MaxEntModel, features: Features): number[] {
  const logits = [...model.bias];
  for (const [name, count] of Object.entries(features))
    model.features[name]?.weights.forEach((weight, i) => (logits[i] += count * weight));
  return softmax(logits);
}

export function perceptualScore(model: MaxEntModel, features: Features): PerceptualScore {
  const probabilities = categoryProbabilities(model, features);
  return {
    expected: sum(probabilities.map((probability, i) => probability * categoryScore(i, model.categories))),
    argmax: categoryScore(argMax(probabilities), model.categories),
  };
}

/** A rare mismatch's weights are noisy, and none may cost nothing. */
const SEVERITIES = { least: 0.7, most: 1.4 };
/** The points that one mismatch takes off a word, on average. */
const USUAL_FALL = 8;

/** How much listeners mind one mismatch in a word, where the usual one has 1. */
export function severityOf(model: MaxEntModel, name: string): number {
  const scoreWith = (features: Features): number =>
    perceptualScore(model, { [MATCH_FEATURE]: 1, ...features }).expected;
  const fall = scoreWith({}) - scoreWith({ [ANY_MISMATCH]: 1, [name]: 1 });
  return clamp(fall / USUAL_FALL, SEVERITIES.least, SEVERITIES.most);
}

/**
 * The features seen in at least `minWords` words, lowest entropy first (Fig. 8). The distribution is that of the
 * feature's own weights. With the bias in it, a corpus of mostly good words would rank harmless features as telling.
 */
export function rankFeatures(model: MaxEntModel, minWords = 1): RankedFeature[] {
  return Object.entries(model.features)
    .filter(([name, { words }]) => name !== ANY_MISMATCH && words >= minWords)
    .map(([name, { words, weights }]) => {
      const distribution = softmax(weights);
      const entropy = sum(distribution.map((share) => (share > 0 ? -share * Math.log2(share) : 0)));
      return { name, words, entropy, distribution };
    })
    .sort((a, b) => a.entropy - b.entropy);
}
