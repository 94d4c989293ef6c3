// The rise and fall of a sentence, for laying one voice over another. Browsers import this file too.
import { argMax, median } from '../math/statistics.js';
import type { PitchContour, Scored } from '../result.js';

/** A passage's melody is a tangle at any width. */
export const MOST_MELODY_WORDS = 20;
const LEAST_VOICED_SECONDS = 0.3;
/** In semitones. A larger one is creak, or the tracker slipping by an octave. */
const LARGEST_LEAP = 7;
const END_SECONDS = 0.08;
const CLOSING_SECONDS = 0.5;
const CLEAR_SEMITONES = 2;

/** `at` runs from 0 to 1 over the voiced time alone, so that pauses and pace leave two readings in step. */
export interface MelodyPoint {
  at: number;
  /** From the voice's own middle, so that a man can follow a woman. */
  semitones: number;
  time: number;
  /** It was taken for an octave slip, and put back. */
  isMoved: boolean;
}

/** Empty when too little is voiced. */
export function melodyOf({ step, hertz }: PitchContour, start = 0, end = Infinity): MelodyPoint[] {
  const voiced = hertz.flatMap((value, frame) => (value ? [{ time: frame * step, note: 12 * Math.log2(value) }] : []))
    .filter(({ time }) => time >= start && time <= end);
  if (voiced.length * step < LEAST_VOICED_SECONDS) return [];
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
    at: index / (voiced.length - 1),
    semitones: median(notes.slice(Math.max(0, index - 2), index + 3)) - middle,
    isMoved: note !== notes[index],
  }));
}

/** Only while the words were being read. */
export function melodyOfReading({ pitch, words }: Scored): MelodyPoint[] {
  const read = words.filter(({ start, end }) => end > start);
  return read.length > 0 ? melodyOf(pitch, read[0].start, read.at(-1)!.end) : [];
}

const OPENS_A_YES_NO_QUESTION =
  /^\W*(?:am|is|are|was|were|do|does|did|have|has|had|can|could|will|would|shall|should|may|must)(?:n['’]t)?\s/i;
const QUESTION_WORD = /^\W*(?:(?:and|but|so|to|for|with|at|in)\s+)?(?:wh(?:at|ich|ere|en|y|o|om|ose)|how)\b/i;

/** Whether one sentence is a question that rises. "Where is it?" falls, and so does "Tea or coffee?" */
export function endsOnARise(text: string): boolean {
  const asking = text.split(/[,;:]/)
    .find((clause) => OPENS_A_YES_NO_QUESTION.test(clause) || QUESTION_WORD.test(clause));
  return /^[^.?!]*\?\W*$/.test(text) && !/\bor\b/i.test(text) && !QUESTION_WORD.test(asking ?? '');
}

const isYesNoQuestion = (text: string): boolean => OPENS_A_YES_NO_QUESTION.test(text) && endsOnARise(text);

/** Only the end of a yes-or-no question has a melody that is both expected and measurable. Null for all else. */
export function remarkOnMelody(text: string, result: Scored): string | null {
  const [melody, last] = [melodyOfReading(result), result.words.at(-1)!];
  if (!isYesNoQuestion(text) || last.omitted || last.excused) return null;
  const lastOf = (seconds: number): MelodyPoint[] => melody.slice(-Math.round(seconds / result.pitch.step));
  // A last word that was whispered or creaked has no pitch to judge.
  if (melody.length === 0 || lastOf(END_SECONDS)[0].time < last.start) return null;
  if (lastOf(CLOSING_SECONDS).some(({ isMoved }) => isMoved)) return null;
  const level = (points: MelodyPoint[]): number => median(points.map(({ semitones }) => semitones));
  const end = level(lastOf(END_SECONDS));
  const rise = end - level(lastOf(CLOSING_SECONDS));
  if (rise >= CLEAR_SEMITONES && end > 0) return 'Your voice rose at the end, as is usual in a yes-or-no question.';
  if (rise <= 0 && end <= -CLEAR_SEMITONES) return 'Your voice fell at the end. A yes-or-no question usually rises.';
  return null;
}
