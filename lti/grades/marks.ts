// What recordings are worth, by what their assignment is graded on.
import type { Scored } from '../../core/result.js';
import { checkPrompt, checkPrompts } from '../assignments/prompts.js';
import type { Assignment, Content } from '../assignments/views.js';
import { attemptScore, countTargets, gradeFor, markOf } from './policy.js';
import type { Reckoning } from './views.js';

/** On targets, every occurrence of one counts alike, whichever item it is in. */
const weightsOf = ({ reference, gradedOn, targets, items }: Content): number[] =>
  items.map(({ text }) => (gradedOn === 'sounds' ? countTargets(checkPrompt(text, reference), targets) : 1));

/** Parses the texts off the event loop, after which `reckon` need parse nothing inside a transaction. */
export async function weigh(content: Content): Promise<number[]> {
  if (content.gradedOn === 'sounds') await checkPrompts(content.items.map(({ text }) => text), content.reference);
  return weightsOf(content);
}

/** An item of an attempt that has a recording, an instructor's mark, or both. */
export interface RuledItem {
  item: number;
  result?: Scored;
  setMark?: number;
}

export function reckon(assignment: Assignment, ruled: RuledItem[], weights = weightsOf(assignment)):
Omit<Reckoning, 'rows'> {
  const items = assignment.items.map(({ id }, place) => {
    const { result, setMark } = ruled.find(({ item }) => item === id) ?? {};
    return { weight: weights[place], mark: result ? markOf(assignment, result, setMark) : setMark ?? null };
  });
  const score = attemptScore(items);
  return { items, score, percent: gradeFor(score, assignment) };
}
