import { logMel, MEL_STEP } from '../features/log-mel.js';
import { SAMPLE_RATE } from '../limits.js';
import { rowsOf, zeros, type Matrix } from '../math/matrix.js';
import { range } from '../math/statistics.js';
import { COMMON_PHONES } from '../phones.js';
import { STATES, temperScores, type AcousticModel } from './model.js';

/** Runs the encoder and its head on an even number of mel frames, and gives one row for each. */
export type RunNetwork = (mel: Matrix) => Promise<Matrix>;

/** A row of the network's output is the states' log-likelihoods, a rating for each phone, the traits and the ear. */
const RATINGS_AT = STATES;
const TRAITS_AT = STATES + COMMON_PHONES.length;
export const TRAITS = 6;
const EAR_AT = TRAITS_AT + TRAITS;
const TEMPER = 0.5;

/** Attention costs the square of the length, so a long recording is heard in overlapping windows. */
export const WINDOW_FRAMES = 1_000;
const OVERLAP_FRAMES = 120;
/** The encoder makes little of a clip shorter than this, so a single word is set in silence. */
const LEAST_FRAMES = 120;
const HOP = MEL_STEP * SAMPLE_RATE;

const even = (frames: number): number => frames - (frames % 2);

/** Equal windows that cover an even number of frames. */
export function windows(frames: number): { start: number; end: number }[] {
  const count = Math.max(1, Math.ceil((frames - OVERLAP_FRAMES) / (WINDOW_FRAMES - OVERLAP_FRAMES)));
  const edge = (i: number): number => even(Math.round((i * (frames - OVERLAP_FRAMES)) / count));
  return range(count).map((i) => ({ start: edge(i), end: edge(i + 1) + OVERLAP_FRAMES }));
}

/** Each window fades into the next across their overlap, so that no frame marks the join. */
export async function runInWindows(mel: Matrix, run: RunNetwork): Promise<Matrix> {
  const frames = even(mel.rows);
  let joined: Matrix | undefined;
  for (const { start, end } of windows(frames)) {
    const { rows, columns, data } = await run(rowsOf(mel, start, end));
    joined ??= zeros(frames, columns);
    for (let t = 0; t < rows; t++) {
      const share = start > 0 && t < OVERLAP_FRAMES ? Math.sin((Math.PI * (t + 0.5)) / (2 * OVERLAP_FRAMES)) ** 2 : 1;
      for (let k = 0, to = (start + t) * columns; k < columns; k++, to++) {
        joined.data[to] += share * (data[t * columns + k] - joined.data[to]);
      }
    }
  }
  return joined!;
}

function columnsOf({ rows, columns, data }: Matrix, start: number, end = columns): Matrix {
  const part = zeros(rows, end - start);
  for (let t = 0; t < rows; t++) part.data.set(data.subarray(t * columns + start, t * columns + end), t * part.columns);
  return part;
}

function inSilence(samples: Float32Array, marginFrames: number): Float32Array {
  if (marginFrames === 0) return samples;
  const padded = new Float32Array(samples.length + 2 * marginFrames * HOP);
  padded.set(samples, marginFrames * HOP);
  return padded;
}

/** What the encoder is given, in training and in use. The signal's own `frames` begin at row `margin`. */
export function encoderInput(samples: Float32Array): { mel: Matrix; margin: number; frames: number } {
  const frames = Math.floor(samples.length / HOP);
  const margin = Math.max(0, Math.ceil((LEAST_FRAMES - frames) / 2));
  return { mel: logMel(inSilence(samples, margin)), margin, frames };
}

export function neuralModel(run: RunNetwork, stay: Float32Array): AcousticModel {
  return {
    async hear({ samples }) {
      const { mel, margin, frames } = encoderInput(samples);
      const output = rowsOf(await runInWindows(mel, run), margin, margin + frames);
      return {
        step: MEL_STEP, stay, scores: temperScores(columnsOf(output, 0, RATINGS_AT), TEMPER),
        ratings: columnsOf(output, RATINGS_AT, TRAITS_AT), traits: columnsOf(output, TRAITS_AT, EAR_AT),
        ear: columnsOf(output, EAR_AT),
      };
    },
  };
}
