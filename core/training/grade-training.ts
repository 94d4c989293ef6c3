// Fits the grade to the raters.
import { burdenOf, keptUnder, MEASURES, type GradeModel, type Measures } from '../grade/model.js';
import { faultsOf } from '../grade/faults.js';
import type { Scale } from '../grade/scale.js';
import type { Findings } from '../grade/weighing.js';
import { mean, median, round, sum } from '../math/statistics.js';
import type { MaxEntModel } from '../paper/maxent.js';
import { minimise } from './lbfgs.js';
import type { Lesson } from './lessons.js';

export interface GradeRecipe {
  scale: Scale;
  /**
   * Raters heard no accentless voice make a mistake, and cannot say which of two things that go together was the cause.
   * So these measures' weights stay within bounds, whatever they say.
   */
  bounds: Partial<Record<keyof Measures, readonly [least: number, most: number]>>;
  shape: number;
}

/** A lesson of real speech, and what was found in it. */
export type Weighed = [Lesson, Findings];

const MOST_WEIGHT = 10;
/** Native speech is the top of the scale, which no rated learner reaches. */
const NATIVE = { rating: 0.99, weight: 0.3 };

/** From the raters' scale, on which every fluent reader is near the top, to the teacher's, by listeners' ratings. */
const TEACHERS_SCALE = [[0, 0], [0.35, 0.22], [0.8, 0.635], [0.89, 0.74], [0.94, 0.85], [0.975, 0.925], [0.99, 0.99]];

export function onScale({ name }: Scale, rating: number): number {
  const next = TEACHERS_SCALE.findIndex(([from]) => from > rating);
  if (name === 'raters' || next < 0) return rating;
  const [[x0, y0], [x1, y1]] = [TEACHERS_SCALE[next - 1], TEACHERS_SCALE[next]];
  return y0 + ((y1 - y0) * (rating - x0)) / (x1 - x0);
}

function targetOf({ utterance: { total, native } }: Lesson, scale: Scale): number {
  if (total) return onScale(scale, Math.min(NATIVE.rating, (median(total) + mean(total)) / 20));
  return native ? NATIVE.rating : NaN;
}

const weightOf = ({ utterance }: Lesson): number => (utterance.native ? NATIVE.weight : 1);

/** Least squares on the grade. Each weight swings between its bounds as a sine's square, and so never leaves them. */
export function trainGrade(weighed: Weighed[], perceptual: MaxEntModel, recipe: GradeRecipe): GradeModel {
  const readings = weighed.map(([lesson, findings]) => {
    const faults = faultsOf(findings, perceptual);
    const total = (name: keyof Measures): number => sum(faults.map(({ measures }) => measures[name] ?? 0));
    return {
      measures: Object.fromEntries(MEASURES.map((name) => [name, total(name)])),
      read: findings.words.length / lesson.prompt.length,
      target: targetOf(lesson, recipe.scale),
      weight: weightOf(lesson),
    };
  }).filter(({ target }) => !Number.isNaN(target));
  const bounds = MEASURES.map((name) => recipe.bounds[name] ?? [0, MOST_WEIGHT]);
  const spans = bounds.map(([least, most]) => most - least);
  const modelAt = (point: Float64Array, digits = 12): GradeModel => ({
    shape: recipe.shape,
    weights: Object.fromEntries(MEASURES.map((name, k) =>
      [name, round(bounds[k][0] + spans[k] * Math.sin(point[k]) ** 2, digits)])) as GradeModel['weights'],
  });
  const best = minimise((point, gradient) => {
    const model = modelAt(point);
    gradient.fill(0);
    return sum(readings.map(({ measures, read, target, weight }) => {
      const burden = burdenOf(measures, model);
      const grade = read * keptUnder(burden, model);
      const slope = (-2 * weight * (grade - target) * grade) / (1 + burden / model.shape);
      MEASURES.forEach((name, k) => (gradient[k] += slope * measures[name] * spans[k] * Math.sin(2 * point[k])));
      return weight * (grade - target) ** 2;
    }));
  }, new Float64Array(MEASURES.length).fill(0.2), 1e-3);
  return modelAt(best, 4);
}
