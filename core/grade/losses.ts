// The lines of a grade's account.
import { round, sum } from '../math/statistics.js';
import type { Loss } from '../result.js';
import { apportion, shareLosses, type GradeModel } from './account.js';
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
  const items = [
    ...faults.map((fault, i) => ({ ...fault, points: 100 * read * shares[i] })),
    ...unread.map((word): Omit<Fault, 'measures'> & { points: number } =>
      ({ kind: 'unread', word, points: 100 / expected })),
  ];
  const byLine = new Map<string, typeof items>();
  for (const item of items) {
    const key = [item.kind, item.phone, item.extra].join();
    (byLine.get(key) ?? byLine.set(key, []).get(key)!).push(item);
  }
  const pointsOf = (some: typeof items): number[] => some.map(({ points }) => points);
  const lines = [...byLine.values()];
  const lost = round(sum(pointsOf(items)), 1);
  const totals = apportion(lines.map((line) => sum(pointsOf(line))), lost, 0.1);

  const costs = new Map<Flag, number>();
  const losses = lines.map((line, at): Loss => {
    const [{ kind, phone, extra }, points, exact] = [line[0], totals[at], pointsOf(line)];
    const scale = points / (sum(exact) || 1);
    apportion(exact.map((value) => value * scale), points, 0.01)
      .forEach((cost, i) => line[i].flag && costs.set(line[i].flag, cost));
    const words = [...new Set(line.flatMap(({ word }) => word ?? []))].sort((a, b) => a - b);
    return { kind, points, ...(phone && { phone }), ...(extra && { extra }), ...(words.length > 0 && { words }) };
  });
  return {
    score: round(100 - lost, 1),
    losses: losses.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points),
    costs,
  };
}
