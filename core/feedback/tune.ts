// A voice's tune over its words, so that two voices can be drawn over the same ones. Browsers import this file too.
import { melodyOf } from '../features/melody.js';
import { clamp } from '../math/statistics.js';
import type { PitchContour, Scored } from '../result.js';

/** Semitones each way from the voice's own middle. The scale is fixed, so that a monotone looks flat. */
export const TUNE_SPAN = 8;
/** The American woman's voice ends a statement in creak, which has no pitch, so her fall could not be drawn. */
export const TUNE_VOICE = 'man';
/** One short word is worth drawing, though it is too little to judge. */
const LEAST_VOICED_SECONDS = 0.08;

/** What is needed to draw a voice's tune. */
export type Melody = Pick<Scored, 'words' | 'pitch'>;

export interface TunePoint {
  /** From 0 to 1 through its word. */
  at: number;
  semitones: number;
}

/** For each word, a stroke for each stretch in which the voice sounds. */
export function tuneByWord(pitch: PitchContour, words: { start: number; end: number }[]): TunePoint[][][] {
  const said = words.filter(({ start, end }) => end > start);
  const melody = said.length > 0 ? melodyOf(pitch, said[0].start, said.at(-1)!.end, LEAST_VOICED_SECONDS) : [];
  return words.map(({ start, end }) => {
    const strokes: TunePoint[][] = [];
    melody.filter(({ time }) => time >= start && time < end).forEach(({ time, semitones }, place, points) => {
      if (place === 0 || time - points[place - 1].time > 1.5 * pitch.step) strokes.push([]);
      strokes.at(-1)!.push({ at: (time - start) / (end - start), semitones: clamp(semitones, -TUNE_SPAN, TUNE_SPAN) });
    });
    return strokes;
  });
}
