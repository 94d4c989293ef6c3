// The rise and fall of a sentence. Browsers import this file too.
import { argMax, median } from '../math/statistics.js';
import type { PitchContour } from '../result.js';

const LEAST_VOICED_SECONDS = 0.3;
/** In semitones. A larger one is creak, or the tracker slipping by an octave. */
const LARGEST_LEAP = 7;

export interface MelodyPoint {
  /** From the voice's own middle, so that a man can follow a woman. */
  semitones: number;
  time: number;
  /** It was taken for an octave slip, and put back. */
  isMoved: boolean;
}

/** Empty when too little is voiced. */
export function melodyOf({ step, hertz }: PitchContour, start = 0, end = Infinity, least = LEAST_VOICED_SECONDS):
MelodyPoint[] {
  const voiced = hertz.flatMap((value, frame) => (value ? [{ time: frame * step, note: 12 * Math.log2(value) }] : []))
    .filter(({ time }) => time >= start && time <= end);
  if (voiced.length * step < least) return [];
  const notes = voiced.map(({ note }) => note);
  const usual = median(notes);
  // From the most ordinary value outwards, so that a slip at either end cannot lead the rest astray.
  const anchor = argMax(notes.map((note) => -Math.abs(note - usual)));
  const follow = (index: number, neighbour: number): void => {
    const isFurther = Math.abs(notes[index] - usual) > Math.abs(notes[neighbour] - usual);
    const leap = notes[index] - notes[neighbour];
    if (Math.abs(leap) > LARGEST_LEAP && isFurther) notes[index] -= 12 * Math.round(leap / 12);
  };
  for (let index = anchor + 1; index < notes.length; index++) follow(index, index - 1);
  for (let index = anchor - 1; index >= 0; index--) follow(index, index + 1);
  const middle = median(notes);
  return voiced.map(({ time, note }, index) => ({
    time,
    semitones: median(notes.slice(Math.max(0, index - 2), index + 3)) - middle,
    isMoved: note !== notes[index],
  }));
}
