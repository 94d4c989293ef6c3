// What recordings are worth, by what their assignment is graded on.
import { round, sum } from '../../core/math/statistics.js';
import type { Scored } from '../../core/result.js';
import { checkPrompt } from '../assignments/prompts.js';
import type { Assignment, Content } from '../assignments/views.js';
import { attemptScore, countTargets, gradeFor, markOf } from './policy.js';
import type { Reckoning } from './views.js';

/** On sounds, every occurrence of a target counts alike, whichever item it is in. */
export const weightsOf = ({ gradedOn, targets, items }: Content): number[] =>
  items.map(({ text }) => (gradedOn === 'sounds' ? countTargets(checkPrompt(text).words, targets) : 1));

export function reckon(
  assignment: Assignment, takes: { item: number; result: Scored }[], weights = weightsOf(assignment),
): Reckoning {
  const results = assignment.items.map(({ id }) => takes.find(({ item }) => item === id)?.result);
  const items = results.map((result, place) =>
    ({ weight: weights[place], mark: result ? markOf(assignment, result) : null }));
  const heard = results.flatMap((result) => (result && assignment.targets.length > 0 ? result.sounds : []));
  const sounds = assignment.targets.flatMap((phone) => {
    const own = heard.filter((sound) => sound.phone === phone);
    const count = sum(own.map((sound) => sound.count));
    return count ? { phone, count, score: round(sum(own.map((sound) => sound.count * sound.score)) / count, 1) } : [];
  });
  const score = attemptScore(items);
  return { items, sounds, score, percent: gradeFor(score, assignment) };
}
