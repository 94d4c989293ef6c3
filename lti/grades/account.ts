// The account of a whole attempt: its items' accounts together, each by its weight.
import { merged } from '../../core/feedback/account.js';
import { addingUp, namedRows, type Row } from '../../core/feedback/messages/account.js';
import { coded } from '../../core/language/types.js';
import { sum } from '../../core/math/statistics.js';
import type { Loss, WordResult } from '../../core/result.js';
import type { Assignment } from '../assignments/views.js';
import type { RuledItem } from './marks.js';
import { gradedResult } from './policy.js';
import type { Reckoning } from './views.js';

const MOST_ROWS = 8;

/** They add up to what `score` lacks of 100. */
export function rowsOfAttempt(
  assignment: Assignment, takes: RuledItem[], { items, score }: Pick<Reckoning, 'items' | 'score'>,
): Row[] {
  const whole = sum(items.map(({ weight }) => weight));
  const [words, parts, ofItems] = [[], [], []] as [WordResult[], Loss[], Row[]];
  for (const [place, { weight, mark }] of items.entries()) {
    const [take, share] = [takes.find(({ item }) => item === assignment.items[place].id), weight / (whole || 1)];
    if (!take?.result || take.setMark !== undefined) {
      const name = take ? coded('course.account.marked', { number: place + 1, mark: mark! })
        : coded('course.account.unrecorded', { number: place + 1 });
      ofItems.push({ name, points: share * (100 - (mark ?? 0)) });
      continue;
    }
    for (const loss of share > 0 ? gradedResult(assignment, take.result).losses : []) {
      parts.push({ ...loss, points: share * loss.points, words: loss.words?.map((word) => words.length + word) });
    }
    words.push(...take.result.words);
  }
  const losses = merged(parts).sort((a, b) => b.points - a.points);
  const naming = { words, reference: assignment.reference };
  return addingUp([...ofItems, ...namedRows(losses, naming, MOST_ROWS)], 100 - score, 1);
}
