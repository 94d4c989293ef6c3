// How measured faults become lost marks.
import { sum } from '../math/statistics.js';

/** What is measured of a fault. Each is at least 0, and grows as the fault gets worse. */
export const MEASURES = ['doubt', 'flagged', 'clear', 'voice', 'accent', 'pace', 'pauses', 'rhythm', 'tune'] as const;
export type Measures = Partial<Record<(typeof MEASURES)[number], number>>;

/** Fitted to raters. No weight is negative, so a worse fault never raises a grade. */
export interface GradeModel {
  weights: Required<Measures>;
  /** How slowly losses level off: a first mistake costs in full, and a beginner's twentieth still leaves something. */
  shape: number;
}

export const burdenOf = (measures: Measures, { weights }: GradeModel): number =>
  sum(MEASURES.map((name) => weights[name] * (measures[name] ?? 0)));

/** The share of the marks that is left, from 1 down towards 0. */
export const keptUnder = (burden: number, { shape }: Pick<GradeModel, 'shape'>): number =>
  (1 + burden / shape) ** -shape;

/** The share of the marks that each fault takes. They divide what is lost in proportion to their burdens. */
export function shareLosses(faults: Measures[], model: GradeModel): number[] {
  const burdens = faults.map((measures) => burdenOf(measures, model));
  const total = sum(burdens);
  return burdens.map((burden) => (total > 0 ? (burden / total) * (1 - keptUnder(total, model)) : 0));
}
