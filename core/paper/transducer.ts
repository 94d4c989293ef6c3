// Weights are negative natural logarithms of probabilities: they add along a path, and lower is likelier.

/** The label that reads or writes nothing. Other labels are positive whole numbers. */
export const EPSILON = 0;
export const START = 0;
/** The weight of probability 0. */
export const IMPOSSIBLE = Infinity;

export interface Arc {
  from: number;
  to: number;
  input: number;
  output: number;
  weight: number;
}

/** States are numbered from `START`. */
export interface Transducer {
  arcs: Arc[];
  /** For every state, the weight of stopping there: `IMPOSSIBLE` unless it is final. */
  finals: number[];
}

/** Maps exactly this sequence to itself. */
export function sequenceAcceptor(labels: readonly number[]): Transducer {
  const arcs = labels.map((label, i) => ({ from: i, to: i + 1, input: label, output: label, weight: 0 }));
  const finals = labels.map(() => IMPOSSIBLE);
  finals.push(0);
  return { arcs, finals };
}

export function arcsByState({ arcs, finals }: Transducer): Arc[][] {
  const leaving = finals.map((): Arc[] => []);
  for (const arc of arcs) leaving[arc.from].push(arc);
  return leaving;
}
