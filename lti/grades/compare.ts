// What a gradebook's entry means for the grade that Accentor has.
import { round } from '../../core/math/statistics.js';
import type { GradeRow } from '../schema.js';
import type { GradeProblem } from './problems.js';
import type { Entry, Failure } from './reader.js';

/** Gradebooks round to hundredths of a point. */
const ROUNDING_POINTS = 0.006;

export type Finding = Pick<GradeRow, 'state' | 'problem' | 'found_percent'>;

const isNear = (a: number, b: number, points: number): boolean => (Math.abs(a - b) * points) / 100 <= ROUNDING_POINTS;

export const holds = (entry: Entry | undefined, percent: number): boolean =>
  entry !== undefined && isNear(entry.percent, percent, entry.points);

export const wasWrittenAs = (entry: Entry, percent: number): boolean => isNear(entry.written, percent, entry.points);

export const givenPercents = ({ given }: Pick<GradeRow, 'given'>): number[] => JSON.parse(given) as number[];

/** Whether posting over it loses nothing but a grade of Accentor's own, or one that an instructor has given up. */
export const mayReplace = (entry: Entry | undefined, grade: GradeRow): boolean =>
  !entry || round(entry.percent, 2) === grade.may_replace
  || [grade.percent, ...givenPercents(grade)].some((percent) => wasWrittenAs(entry, percent));

export const differing = (entry: Entry | undefined, problem: GradeProblem): Finding =>
  ({ state: 'differs', problem, found_percent: entry ? round(entry.percent, 2) : null });

export const unchecked = (problem: GradeProblem): Finding => ({ state: 'unchecked', problem, found_percent: null });

export const unread = (failure: Failure): Finding =>
  unchecked(failure === 'forbidden' ? 'read-forbidden' : 'read-failed');

/** Canvas's results never show a late deduction. */
export const agreeing = (mayBeLowered: boolean): Finding =>
  (mayBeLowered ? unchecked('late') : { state: 'sent', problem: null, found_percent: null });

export interface Delivered {
  percent: number;
  isCanvas: boolean;
  isLate: boolean;
  isTest: boolean;
}

/** For a grade that the platform has taken. `ifOther` explains an entry that is not that grade. */
export function compare(grade: Delivered, entry: Entry | undefined, ifOther: GradeProblem): Finding {
  const { percent, isCanvas, isLate, isTest } = grade;
  if (isCanvas && isTest && !entry) return unchecked('test-student');
  if (!holds(entry, percent)) return differing(entry, ifOther);
  return agreeing(isCanvas && isLate);
}
