// The lines of a grade's account.
import { apportion, fitted, isSameLine, pointsOf } from '../feedback/account.js';
import { round } from '../math/statistics.js';
import type { Loss } from '../result.js';
import { shareLosses, type GradeModel } from './model.js';
import type { Fault, Flag } from './faults.js';

export interface Account {
  score: number;
  /** `words` are indices among the expected words. */
  losses: Loss[];
  /** Each flag's part of its line, in points. */
  costs: Map<Flag, number>;
}

/** `unread` lists the words, of `expected` in all, that were left out. Each takes its whole share. */
export function accountOf(faults: Fault[], unread: number[], expected: number, model: GradeModel): Account {
  const read = 1 - unread.length / expected;
  const shares = shareLosses(faults.map(({ measures }) => measures), model);
  const parts = [
    ...faults.map(({ measures, flag, word, ...line }, i): Loss =>
      ({ ...line, points: 100 * read * shares[i], ...(word !== undefined && { words: [word] }) })),
    ...unread.map((word): Loss => ({ kind: 'unread', points: 100 / expected, words: [word] })),
  ];
  const lost = round(pointsOf(parts), 1);
  const losses = fitted(parts, lost);
  const costs = new Map(faults.flatMap(({ flag }) => (flag ? [[flag, 0]] : [])));
  for (const line of losses.filter(({ words }) => words)) {
    const own = [...parts.keys()].filter((i) => parts[i].words && isSameLine(parts[i], line));
    apportion(own.map((i) => parts[i].points), line.points, 2).forEach((cost, k) => {
      const flag = faults[own[k]]?.flag;
      if (flag) costs.set(flag, cost);
    });
  }
  return { score: round(100 - lost, 1), losses, costs };
}
