import { type Arc, arcsByState, EPSILON, START, type Transducer } from './transducer.js';

interface JointState {
  left: number;
  right: number;
  /** The right side has moved alone since the last shared label, so the left side may not. */
  leftWaits: boolean;
}

/**
 * Feeds the output of `left` to the input of `right`. Only states reachable from the start are built.
 *
 * Between two shared labels each side may take epsilon arcs alone, and every interleaving of those moves would count
 * the same pair of paths again. The filter keeps one: all the left side's moves, then all the right side's.
 */
export function compose(left: Transducer, right: Transducer): Transducer {
  const leftArcs = arcsByState(left);
  const rightArcs = arcsByState(right);
  const states: JointState[] = [];
  const numbers = new Map<number, number>();

  const stateOf = (leftState: number, rightState: number, leftWaits: boolean): number => {
    const key = (leftState * rightArcs.length + rightState) * 2 + Number(leftWaits);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, states.length);
    return states.push({ left: leftState, right: rightState, leftWaits }) - 1;
  };

  const arcs: Arc[] = [];
  stateOf(START, START, false);
  for (let from = 0; from < states.length; from++) {
    const state = states[from];
    let leftHasEpsilon = false;

    for (const { to, input, output, weight } of leftArcs[state.left]) {
      if (output === EPSILON) {
        leftHasEpsilon = true;
        if (!state.leftWaits) arcs.push({ from, to: stateOf(to, state.right, false), input, output, weight });
        continue;
      }
      for (const next of rightArcs[state.right]) {
        if (next.input !== output) continue;
        arcs.push({ from, to: stateOf(to, next.to, false), input, output: next.output, weight: weight + next.weight });
      }
    }

    for (const { to, input, output, weight } of rightArcs[state.right]) {
      // Where the left side has no move to forbid, marking it as waiting would only duplicate the state.
      if (input === EPSILON) arcs.push({ from, to: stateOf(state.left, to, leftHasEpsilon), input, output, weight });
    }
  }
  return { arcs, finals: states.map((state) => left.finals[state.left] + right.finals[state.right]) };
}
