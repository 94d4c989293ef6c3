// What recordings are worth, by what their assignment is graded on.
import type { Scored } from '../../core/result.js';
import { checkPrompt } from '../assignments/prompts.js';
import type { Assignment, Content } from '../assignments/views.js';
import { attemptScore, countTargets, gradeFor, markOf } from './policy.js';
import type { Reckoning } from './views.js';

/** On sounds, every occurrence of a target counts alike, whichever item it is in. */
export const weightsOf = ({ gradedOn, targets, items }: Content): number[] =>
  items.map(({ text }) => (gradedOn === 'sounds' ? countTargets(checkPrompt(text).words, targets) : 1));

export interface RuledTake {
  item: number;
  result: Scored;
  setMark?: number;
}

export function reckon(assignment: Assignment, takes: RuledTake[], weights = weightsOf(assignment)):
Omit<Reckoning, 'rows'> {
  const items = assignment.items.map(({ id }, place) => {
    const take = takes.find(({ item }) => item === id);
    return { weight: weights[place], mark: take ? markOf(assignment, take.result, take.setMark) : null };
  });
  const score = attemptScore(items);
  return { items, score, percent: gradeFor(score, assignment) };
}
