import { type Arc, IMPOSSIBLE, START, type Transducer } from './transducer.js';

export interface Path {
  arcs: Arc[];
  /** Includes the final weight. */
  weight: number;
}

/** The path of least weight from the start to a final state, or null if there is none. Cycles are allowed. */
export function bestPath({ arcs, finals }: Transducer): Path | null {
  const distances = finals.map(() => IMPOSSIBLE);
  const arrivals = finals.map((): Arc | null => null);
  distances[START] = 0;

  // Bellman-Ford. Composition lists arcs outwards from the start, so a few sweeps settle its results.
  for (let sweep = 0, improved = true; improved; sweep++) {
    if (sweep > finals.length) throw new RangeError('A cycle of negative weight leaves no best path');
    improved = false;
    for (const arc of arcs) {
      const distance = distances[arc.from] + arc.weight;
      if (distance >= distances[arc.to]) continue;
      distances[arc.to] = distance;
      arrivals[arc.to] = arc;
      improved = true;
    }
  }

  let last = START;
  for (let state = 0; state < finals.length; state++) {
    if (distances[state] + finals[state] < distances[last] + finals[last]) last = state;
  }
  const weight = distances[last] + finals[last];
  if (weight === IMPOSSIBLE) return null;

  const path: Arc[] = [];
  for (let arc = arrivals[last]; arc; arc = arrivals[arc.from]) path.push(arc);
  return { arcs: path.reverse(), weight };
}
