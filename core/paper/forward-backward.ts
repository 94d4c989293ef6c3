import { range } from '../math/statistics.js';
import { IMPOSSIBLE, START, type Transducer } from './transducer.js';

export interface PathSum {
  /** The weight of all complete paths together; `IMPOSSIBLE` if there is none. */
  weight: number;
  /** For each arc, the share of the total probability that passes through it. */
  posteriors: number[];
}

/** The weight of one alternative or the other, without leaving the log domain. */
function either(a: number, b: number): number {
  if (a === IMPOSSIBLE) return b;
  return Math.min(a, b) - Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** Arc indexes, ordered so that all the arcs into a state come before those out of it. */
export function topologicalOrder({ arcs, finals }: Transducer): number[] {
  const leaving = finals.map((): number[] => []);
  const unvisitedArrivals = finals.map(() => 0);
  arcs.forEach((arc, index) => {
    leaving[arc.from].push(index);
    unvisitedArrivals[arc.to]++;
  });

  const order: number[] = [];
  const ready = range(finals.length).filter((state) => unvisitedArrivals[state] === 0);
  while (ready.length > 0) {
    for (const index of leaving[ready.pop()!]) {
      order.push(index);
      if (--unvisitedArrivals[arcs[index].to] === 0) ready.push(arcs[index].to);
    }
  }
  if (order.length < arcs.length) throw new RangeError('Paths can be summed only in a transducer without cycles');
  return order;
}

/** Sums over the paths of a transducer without cycles. A caller that only changes weights can reuse `order`. */
export function forwardBackward(transducer: Transducer, order = topologicalOrder(transducer)): PathSum {
  const { arcs, finals } = transducer;

  const backward = [...finals];
  for (let i = order.length - 1; i >= 0; i--) {
    const { from, to, weight } = arcs[order[i]];
    backward[from] = either(backward[from], weight + backward[to]);
  }

  // The forward pass shares out each state's posterior among its arcs. Shares cannot overflow, so it needs no logs.
  const posteriors = arcs.map(() => 0);
  const visits = finals.map(() => 0);
  if (backward[START] !== IMPOSSIBLE) visits[START] = 1;
  for (const index of order) {
    const { from, to, weight } = arcs[index];
    if (visits[from] === 0) continue;
    posteriors[index] = visits[from] * Math.exp(backward[from] - weight - backward[to]);
    visits[to] += posteriors[index];
  }
  return { weight: backward[START], posteriors };
}
