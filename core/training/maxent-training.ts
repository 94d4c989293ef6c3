import { AccentorError } from '../errors.js';
import { mean, round, sum } from '../math/statistics.js';
import {
  categoryOf, categoryProbabilities, type Features, MAX_CATEGORIES, type MaxEntModel, MIN_CATEGORIES,
} from '../paper/maxent.js';
import { minimise, type Objective } from './lbfgs.js';

export interface RatedFeatures {
  features: Features;
  /** One score a rater, 0 to 100. Each is an observation of its own. */
  ratings: readonly number[];
  /** What each of them counts for. 1 unless given. */
  weight?: number;
}

/** Of the Gaussian prior. It is narrow because the ratings of one word are far from independent. */
export const FEATURE_VARIANCE = 0.25;
/** Wide: it only has to keep the bias of a category that no rater used finite. */
export const BIAS_VARIANCE = 100;

/** In standard errors, roughly. */
const GRADIENT_TOLERANCE = 1e-3;
const WEIGHT_DIGITS = 4;
const BIAS_ROW = 0;

/** All the words that have the same features. */
interface Context {
  /** The rows of the weight matrix that are on, the bias among them. */
  rows: number[];
  /** How far each is on. */
  amounts: number[];
  /** How many ratings fell in each category. */
  counts: number[];
  /** The logits at the centre of the prior. */
  offsets: number[];
}

export function checkCategories(categories: number): void {
  if (Number.isInteger(categories) && categories >= MIN_CATEGORIES && categories <= MAX_CATEGORIES) return;
  throw new AccentorError(
    'usage',
    `The number of categories must be a whole number from ${MIN_CATEGORIES} to ${MAX_CATEGORIES}, not ${categories}.`,
  );
}

function mergeContexts(words: readonly RatedFeatures[], names: string[], centre: MaxEntModel): Context[] {
  const { categories } = centre;
  const rowOf = new Map(names.map((name, i) => [name, i + 1]));
  const contexts = new Map<string, Context>();
  for (const { features, ratings, weight = 1 } of words) {
    const rows = [BIAS_ROW, ...Object.keys(features).map((name) => rowOf.get(name)!)];
    const key = JSON.stringify(features);
    const context = contexts.get(key) ?? {
      rows, amounts: [1, ...Object.values(features)], counts: new Array<number>(categories).fill(0),
      offsets: categoryProbabilities(centre, features).map(Math.log),
    };
    contexts.set(key, context);
    for (const rating of ratings) context.counts[categoryOf(rating, categories)] += weight;
  }
  return [...contexts.values()];
}

const priorVariance = (row: number): number => (row === BIAS_ROW ? BIAS_VARIANCE : FEATURE_VARIANCE);

/**
 * Adding a constant to a row changes no probability, and the prior is highest when the row sums to 0. Centring the rows
 * outright spares the search a long crawl in directions where only the prior has any slope.
 */
function centreRows(weights: Float64Array, categories: number): Float64Array {
  const centred = new Float64Array(weights.length);
  for (let start = 0; start < weights.length; start += categories) {
    const centre = mean(weights.subarray(start, start + categories));
    for (let i = start; i < start + categories; i++) centred[i] = weights[i] - centre;
  }
  return centred;
}

/** Minus the log posterior of the weights, which lie row after row. */
function negativeLogPosterior(contexts: Context[], categories: number): Objective {
  const logits = new Float64Array(categories);
  const odds = new Float64Array(categories);
  return (point, gradient) => {
    const weights = centreRows(point, categories);
    let value = 0;
    for (let i = 0; i < weights.length; i++) {
      gradient[i] = weights[i] / priorVariance(Math.floor(i / categories));
      value += (gradient[i] * weights[i]) / 2;
    }
    for (const { rows, amounts, counts, offsets } of contexts) {
      let highest = -Infinity;
      for (let c = 0; c < categories; c++) {
        logits[c] = offsets[c];
        for (let i = 0; i < rows.length; i++) logits[c] += amounts[i] * weights[rows[i] * categories + c];
        highest = Math.max(highest, logits[c]);
      }
      let total = 0;
      for (let c = 0; c < categories; c++) total += odds[c] = Math.exp(logits[c] - highest);

      const logNormaliser = highest + Math.log(total);
      const ratings = sum(counts);
      for (let c = 0; c < categories; c++) {
        value += counts[c] * (logNormaliser - logits[c]);
        const surplus = (ratings * odds[c]) / total - counts[c];
        for (let i = 0; i < rows.length; i++) gradient[rows[i] * categories + c] += amounts[i] * surplus;
      }
    }
    return value;
  };
}

/** A rough standard error for each weight: the inverse root of the Hessian's diagonal, judged from the counts. */
function weightScales(contexts: Context[], rowCount: number, categories: number): Float64Array {
  const counts = new Float64Array(rowCount * categories);
  for (const context of contexts) {
    context.rows.forEach((row, i) =>
      context.counts.forEach((count, c) => (counts[row * categories + c] += count * context.amounts[i] ** 2)));
  }
  return counts.map((count, i) => 1 / Math.sqrt(count + 1 / priorVariance(Math.floor(i / categories))));
}

/** Some weights rest on 100,000 ratings and some on five. Searching in units of `scales` evens that out. */
function minimiseScaled(objective: Objective, scales: Float64Array): Float64Array {
  const weights = new Float64Array(scales.length);
  const scaledObjective: Objective = (point, gradient) => {
    for (let i = 0; i < scales.length; i++) weights[i] = point[i] * scales[i];
    const value = objective(weights, gradient);
    for (let i = 0; i < scales.length; i++) gradient[i] *= scales[i];
    return value;
  };
  const best = minimise(scaledObjective, new Float64Array(scales.length), GRADIENT_TOLERANCE);
  return best.map((value, i) => value * scales[i]);
}

/** The weights of highest posterior, under a prior centred on `from`, or on 0. Words without ratings are left out. */
export function trainMaxEnt(words: readonly RatedFeatures[], categories: number, from?: MaxEntModel): MaxEntModel {
  checkCategories(categories);
  const centre = from ?? { categories, bias: new Array<number>(categories).fill(0), features: {} };
  const rated = words.filter(({ ratings }) => ratings.length > 0);
  const wordCounts = new Map<string, number>();
  for (const name of rated.flatMap(({ features }) => Object.keys(features)))
    wordCounts.set(name, (wordCounts.get(name) ?? 0) + 1);
  const names = [...wordCounts.keys()].sort();

  const contexts = mergeContexts(rated, names, centre);
  const scales = weightScales(contexts, names.length + 1, categories);
  const weights = centreRows(minimiseScaled(negativeLogPosterior(contexts, categories), scales), categories);

  const weightsOf = (row: number, start?: number[]): number[] => Array.from(
    weights.subarray(row * categories, (row + 1) * categories),
    (weight, c) => round(weight + (start?.[c] ?? 0), WEIGHT_DIGITS));
  const features = { ...centre.features };
  names.forEach((name, i) => {
    const { words: earlier = 0, weights: start } = centre.features[name] ?? {};
    features[name] = { words: earlier + wordCounts.get(name)!, weights: weightsOf(i + 1, start) };
  });
  return { categories, bias: weightsOf(BIAS_ROW, centre.bias), features };
}
