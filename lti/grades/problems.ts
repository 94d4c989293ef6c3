// What can stand between a grade and the gradebook, as it is stored. Browsers import this file too.
import { coded, type Coded, type Key } from '../../core/language/types.js';

type Named<Each> = Each extends `course.problem.${infer Name}` ? Name : never;
/** Students read these too, so none gives the gradebook's figure, which they may not be meant to see yet. */
export type GradeProblem = Named<Key>;

export const explainProblem = (problem: GradeProblem): Coded => coded(`course.problem.${problem}`);

/** Whether the grade was kept back only because nobody knows what it would replace. */
export const isUnseen = (problem: GradeProblem | null): boolean =>
  problem === 'unreadable' || problem === 'no-reading' || problem === 'restored';
