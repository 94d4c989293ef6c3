// What is measured of a sentence's range of pitch, and of how a phrase ends.
import { PITCH_STEP } from '../../features/pitch.js';
import { runsOf } from '../../math/runs.js';
import { clamp, mean, median, pearson, quantile, sum } from '../../math/statistics.js';
import { LEAST_MELODY_WORDS } from '../../text/phrasing/skills.js';
import type { Beat } from '../beats.js';
import { within, type Cues, type Delivered, type Test } from '../delivered.js';
import { NEARBY_WORDS } from './context.js';

const NEARBY_SENTENCES = 3;
const LEAST_MELODY_SECONDS = 0.5;
const CLOSING_NOTES = { least: 3, sure: 6, most: 12 };
const LEAP_SEMITONES = 3.5;
/** Most audiobook readers span more. */
const LIVELY_SEMITONES = 3;

/** The logarithm of the notes' span against a lively one. From the 15th to the 85th centile, which creak misses. */
export const spreadOf = (notes: number[]): number =>
  Math.log((0.5 + quantile(notes, 0.85) - quantile(notes, 0.15)) / LIVELY_SEMITONES);

/** Of the sentence that starts at `place`. A short one says little, so the words around it count too. */
export const melody: Test = (reading, place) => {
  const [first, last] = reading.phrasing[place].sentence;
  if (place !== within(reading, [first, place])[0].index || reading.phrasing[last].isListed) return undefined;
  const beats = within(reading, [first, last]);
  const [own, wide] = [beats, within(reading, [first - NEARBY_WORDS, last + NEARBY_WORDS])]
    .map((some) => some.flatMap(({ notes }) => notes));
  if (beats.length < LEAST_MELODY_WORDS || own.length * PITCH_STEP < LEAST_MELODY_SECONDS) return undefined;
  const trusted = (notes: number[]): number => (spreadOf(notes) * notes.length) / (notes.length + 1 / PITCH_STEP);
  return {
    spread: trusted(own), wide: trusted(wide),
    reach: Math.log((0.5 + quantile(own, 0.97) - quantile(own, 0.03)) / 5),
  };
};

/** A word's last notes that make one line. What follows a leap, if it is short, is creak or noise. */
function closingNotes({ notes }: Beat): number[] {
  const lines = runsOf(notes, (note, at) => Math.abs(notes[at + 1] - note) >= LEAP_SEMITONES);
  const enough = Math.min(CLOSING_NOTES.sure, Math.max(...lines.map(({ length }) => length)));
  return lines.findLast(({ length }) => length >= enough)?.slice(-CLOSING_NOTES.most) ?? [];
}

/** The words of the phrase that ends at `place`, from its strongest on. They carry its tune. */
export function tailAt(reading: Delivered, place: number): Beat[] {
  const phrase = within(reading, [reading.phrasing[place].phrase[0], place]);
  return phrase.slice(phrase.findLastIndex(({ index }) => /carrier|focus/.test(reading.phrasing[index].weight)));
}

/** What the voice does at a phrase's end. A whispered or creaked end cannot be judged. */
export function ending(reading: Delivered, place: number): Cues | undefined {
  const beats = tailAt(reading, place);
  const closing = beats.map(closingNotes).findLast(({ length }) => length >= CLOSING_NOTES.least);
  if (!closing) return undefined;
  const first = Math.max(reading.phrasing[place].sentence[0], place - 2 * NEARBY_WORDS);
  const sentence = within(reading, [first, place]).flatMap(({ notes }) => notes);
  const [tail, end] = [beats.flatMap(({ notes }) => notes), mean(closing.slice(-2))];
  const over = (level: number): number => clamp(end - level, -4, 6) / 3;
  return {
    rise: over(quantile(tail, 0.1)), drop: over(quantile(tail, 0.9)), height: over(median(sentence)),
    // Creak often takes the top of a rise, so how steadily it climbed says more than where it was last heard.
    steadiness: (pearson([...closing.keys()], closing) || 0) * Math.min(1, Math.abs(end - closing[0]) / 2),
  };
}

/** A good reader's statement rises now and then. The fault is the habit, so the sentences around it count too. */
export const statement: Test = (reading, place) => {
  const { phrasing } = reading;
  const own = ending(reading, place);
  const endsFrom = (end: number, way: 1 | -1, count: number): number[] => {
    const next = way > 0 ? phrasing[end + 1]?.sentence[1] : phrasing[end].sentence[0] - 1;
    return count > 0 && next >= 0 ? [next, ...endsFrom(next, way, count - 1)] : [];
  };
  const others = [...endsFrom(place, -1, NEARBY_SENTENCES), ...endsFrom(place, 1, NEARBY_SENTENCES)]
    .filter((end) => phrasing[end].tune === 'fall').map((end) => ending(reading, end))
    .flatMap((cues) => (cues ? Math.max(0, cues.steadiness + cues.height) : []));
  return own && { ...own, habit: sum(others) / (others.length + 1) };
};
