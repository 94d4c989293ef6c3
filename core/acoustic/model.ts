import type { Signal } from '../features/signal.js';
import type { Matrix } from '../math/matrix.js';
import { COMMON_PHONES } from '../phones.js';

/** A unit is a phone, by its index, or silence. Each is a left-to-right HMM; its states are numbered from 3 × unit. */
export const SILENCE = COMMON_PHONES.length;
export const UNITS = COMMON_PHONES.length + 1;
export const STATES_PER_UNIT = 3;
export const STATES = UNITS * STATES_PER_UNIT;

/** What an acoustic model makes of a recording. It knows nothing of the prompt. */
export interface Hearing {
  /** Seconds a frame. */
  step: number;
  /** Frames by `STATES`: tempered log-likelihoods, from `SCORE_FLOOR` up to 0 for each frame's best state. */
  scores: Matrix;
  /** For each state, the probability of staying in it for another frame. */
  stay: Float32Array;
  /** Frames by the model's own impressions of the voice, which the scorers learn to use. May have no columns. */
  traits: Matrix;
  /** Frames by phones: the model's guess, as a logit, at how listeners would rate the frame as that phone. Or none. */
  ratings: Matrix | null;
  /** Frames by `EAR_SOUNDS`: logits for the sound that was really said, whatever word it is in. Or none. */
  ear: Matrix | null;
}

export function unitScore({ scores }: Hearing, unit: number, frame: number): number {
  const at = frame * STATES + unit * STATES_PER_UNIT;
  return Math.max(scores.data[at], scores.data[at + 1], scores.data[at + 2]);
}

/** Which of a hearing's optional parts a model gives. */
export interface Senses {
  traits: number;
  ratings: boolean;
  ear: boolean;
}

export interface AcousticModel {
  hear(signal: Signal): Promise<Hearing>;
}

/** Keeps one odd frame, such as a click, from outweighing a whole sound. */
export const SCORE_FLOOR = -8;

/**
 * Turns log-likelihoods into `Hearing.scores`, in place. Neighbouring frames are not independent evidence, so
 * `temper` scales them down; it also puts every model on the one scale that the decoder's costs assume.
 */
export function temperScores(scores: Matrix, temper: number): Matrix {
  const { data } = scores;
  for (let row = 0; row < data.length; row += STATES) {
    let best = -Infinity;
    for (let i = row; i < row + STATES; i++) if (data[i] > best) best = data[i];
    for (let i = row; i < row + STATES; i++) data[i] = Math.max(SCORE_FLOOR, temper * (data[i] - best));
  }
  return scores;
}

const TRANSITION_TEMPER = 0.3;

/** Tempered log-probabilities of staying in and of leaving each state. */
export const transitionScores = (stay: Float32Array): { stay: Float64Array; leave: Float64Array } => ({
  stay: new Float64Array(stay).map((p) => TRANSITION_TEMPER * Math.log(p)),
  leave: new Float64Array(stay).map((p) => TRANSITION_TEMPER * Math.log(1 - p)),
});
