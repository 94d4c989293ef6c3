import { STATES, STATES_PER_UNIT, transitionScores, type Hearing } from '../acoustic/model.js';
import type { Span } from '../follow/reading.js';

/**
 * Forward and backward sums over all alignments within a short stretch of frames. A curve has one value for each
 * frame boundary: the summed probability of the paths that stand at some point of a phone sequence at that time.
 */
export class Lattice {
  readonly frames: number;
  /** State-major. */
  private readonly emissions: Float64Array;
  private readonly stay: Float64Array;
  private readonly leave: Float64Array;

  /** `baseline` is taken off each frame's scores to keep products in range; ratios of sums do not depend on it. */
  constructor({ scores, stay }: Hearing, { start, end }: Span, baseline: (frame: number) => number) {
    this.frames = end - start;
    this.emissions = new Float64Array(STATES * this.frames);
    for (let t = 0; t < this.frames; t++) {
      const base = baseline(start + t);
      for (let state = 0; state < STATES; state++) {
        this.emissions[state * this.frames + t] = Math.exp(scores.data[(start + t) * STATES + state] - base);
      }
    }
    const transitions = transitionScores(stay);
    this.stay = transitions.stay.map(Math.exp);
    this.leave = transitions.leave.map(Math.exp);
  }

  /** A curve that is 1 at one boundary, counted from the stretch's start. */
  point(boundary: number): Float64Array {
    const curve = new Float64Array(this.frames + 1);
    curve[boundary] = 1;
    return curve;
  }

  /** Adds to `exit` the paths of `entry` after passing through `unit`. */
  advance(entry: Float64Array, unit: number, exit: Float64Array, from = 0, to = this.frames): void {
    const { emissions, frames, stay, leave } = this;
    const state = unit * STATES_PER_UNIT;
    const at = state * frames;
    for (let t = from, first = 0, middle = 0, last = 0; t < to; t++) {
      last = (last * stay[state + 2] + middle * leave[state + 1]) * emissions[at + 2 * frames + t];
      middle = (middle * stay[state + 1] + first * leave[state]) * emissions[at + frames + t];
      first = (first * stay[state] + entry[t]) * emissions[at + t];
      exit[t + 1] += last * leave[state + 2];
    }
  }

  /** The same backwards in time. */
  retreat(exit: Float64Array, unit: number, entry: Float64Array): void {
    const { emissions, frames, stay, leave } = this;
    const state = unit * STATES_PER_UNIT;
    const at = state * frames;
    for (let t = frames - 1, first = 0, middle = 0, last = 0; t >= 0; t--) {
      first = (first * stay[state] + middle * leave[state]) * emissions[at + t];
      middle = (middle * stay[state + 1] + last * leave[state + 1]) * emissions[at + frames + t];
      last = (last * stay[state + 2] + exit[t + 1] * leave[state + 2]) * emissions[at + 2 * frames + t];
      entry[t] += first;
    }
  }
}

/** The summed probability of the paths that join a forward curve to a backward one. */
export function joined(forward: Float64Array, backward: Float64Array): number {
  let total = 0;
  for (let t = 0; t < forward.length; t++) total += forward[t] * backward[t];
  return total;
}
