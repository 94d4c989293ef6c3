import { STATES_PER_UNIT, unitScore, type Hearing } from '../acoustic/model.js';
import type { AlignedPhone, Span } from '../follow/reading.js';
import { PITCH_STEP } from '../features/pitch.js';
import { LOUDNESS_STEP } from '../features/signal.js';
import { columnMeans, rowsOf } from '../math/matrix.js';
import { mean, range, sum } from '../math/statistics.js';

/** Everything that is measured from the sound alone, before the prompt is looked at. */
export interface Heard {
  hearing: Hearing;
  loudness: Float32Array;
  pitch: Float32Array;
}

/** Keeps small ratios apart while drawing huge ones in. */
export const squash = (ratio: number): number => Math.sign(ratio) * Math.log1p(Math.abs(ratio));

export const seconds = ({ hearing }: Heard, { start, end }: Span): number => (end - start) * hearing.step;

function during(values: Float32Array, valueStep: number, { step }: Hearing, { start, end }: Span): Float32Array {
  return values.subarray(Math.round((start * step) / valueStep), Math.round((end * step) / valueStep));
}

export const decibels = ({ loudness, hearing }: Heard, span: Span): Float32Array =>
  during(loudness, LOUDNESS_STEP, hearing, span);

/** The voiced part of a span, in semitones above 1 Hz. */
export const semitones = ({ pitch, hearing }: Heard, span: Span): Float32Array =>
  during(pitch, PITCH_STEP, hearing, span).filter((hertz) => hertz > 0).map((hertz) => 12 * Math.log2(hertz));

export const meanTraits = ({ hearing }: Heard, { start, end }: Span): Float64Array =>
  columnMeans(rowsOf(hearing.traits, start, end));

/** How near a phone's frames came to being each frame's best; at most 0. */
export const meanFit = ({ hearing }: Heard, { unit, start, end }: AlignedPhone): number =>
  mean(range(end - start).map((t) => unitScore(hearing, unit, start + t)));

/** The logarithm of a phone's length against that phone's usual length. */
export function stretchOf({ hearing: { stay } }: Heard, { unit, start, end }: AlignedPhone): number {
  const usualFrames = sum(stay.subarray(unit * STATES_PER_UNIT, (unit + 1) * STATES_PER_UNIT).map((p) => 1 / (1 - p)));
  return Math.log((end - start) / usualFrames);
}
