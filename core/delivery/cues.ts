// What is measured at each point where delivery can go wrong. Nothing here is a verdict.
import { PITCH_STEP } from '../features/pitch.js';
import { clamp, mean, median, pearson, quantile, sum } from '../math/statistics.js';
import { listedAs } from '../text/phrasing/function-words.js';
import type { Phrasing, Stretch } from '../text/phrasing/phrasing.js';
import { LEAST_MELODY_WORDS } from '../text/phrasing/skills.js';
import { isContent } from '../text/phrasing/word-classes.js';
import type { PromptWord } from '../text/types.js';
import type { Beat } from './beats.js';

/** A reading. Each list follows the expected words, and `beats` has a hole for each word that cannot be judged. */
export interface Delivered {
  words: PromptWord[];
  phrasing: Phrasing[];
  beats: (Beat | undefined)[];
}

export type Cues = Record<string, number>;
/** Undefined where the test does not apply to the word at `place`, or the word has too little to measure. */
type Test = (reading: Delivered, place: number) => Cues | undefined;

/** A shorter silence is a stop consonant's, and nobody minds a longer one more. */
export const PAUSE_SECONDS = { least: 0.15, most: 1.5 };
/** Words on either side that show the reader's pace, loudness and pitch just here. */
const NEIGHBOURS = { pace: 8, voice: 2, sentences: 3 };
/** About a third of good readers' content words have this much force. */
const STANDS_OUT = 0.8;
const END_NOTES = 3;
const CLOSING_NOTES = 12;
const LEAP_SEMITONES = 3.5;
const LEAST_MELODY_SECONDS = 0.5;

const within = ({ beats }: Delivered, [first, last]: Stretch): Beat[] =>
  beats.slice(Math.max(0, first), last + 1).filter((beat) => beat !== undefined);

const around = (reading: Delivered, place: number, reach: number): Beat[] =>
  within(reading, [place - reach, place + reach]).filter(({ index }) => index !== place);

const isPausedAfter = (beat?: Beat): boolean => (beat?.pause ?? Infinity) >= PAUSE_SECONDS.least;
const loudnessOf = ({ vowels }: Beat): number => Math.max(...vowels.map(({ loudness }) => loudness));
const peakOf = ({ notes }: Beat): number[] => (notes.length > 1 ? [quantile(notes, 0.8)] : []);

/** The middle of some semitones above the middle of others, or 0 if either has none. */
const above = (own: number[], others: number[]): number =>
  (own.length > 0 && others.length > 0 ? clamp(median(own) - median(others), -8, 8) : 0);

/** How much slower than usual the words around were said. Weak words are left out: they are what is being judged. */
function tempoAt(reading: Delivered, place: number): number {
  const full = around(reading, place, NEIGHBOURS.pace).filter(({ index }) => reading.phrasing[index].weight !== 'weak');
  return sum(full.map(({ stretch, sounds }) => stretch * sounds)) / Math.max(1, sum(full.map(({ sounds }) => sounds)));
}

function prominence(reading: Delivered, place: number): Cues {
  const [beat, tempo] = [reading.beats[place]!, tempoAt(reading, place)];
  const [near, before, after] = [around(reading, place, NEIGHBOURS.voice), ...[-1, 1].map((way) =>
    within(reading, [place + way, place + way]))];
  const louderThan = (others: Beat[]): number =>
    (others.length > 0 ? clamp(loudnessOf(beat) - mean(others.map(loudnessOf)), -15, 15) / 5 : 0);
  const higherThan = (others: Beat[]): number => above(peakOf(beat), others.flatMap(peakOf)) / 3;
  return {
    stretch: beat.stretch - tempo,
    length: Math.log(beat.seconds / 0.12) - tempo,
    vowel: Math.log(Math.max(...beat.vowels.map(({ seconds }) => seconds)) / 0.06) - tempo,
    loudness: louderThan(near), louderThanNext: louderThan(after),
    pitch: higherThan(near), higherThanLast: higherThan(before), higherThanNext: higherThan(after),
    unvoiced: Number(beat.notes.length < 2),
  };
}

/** Length, loudness and pitch in one number, which is 0 for a word like those around it. */
function forceOf(reading: Delivered, place: number, hearsPitch = true): number {
  const { stretch, loudness, pitch } = prominence(reading, place);
  return 2 * stretch + loudness + (hearsPitch ? pitch : 0);
}

export const standsOut = (reading: Delivered, place: number): boolean =>
  (isContent(reading.phrasing[place].wordClass) || reading.phrasing[place].weight === 'focus')
  && forceOf(reading, place) > STANDS_OUT;

const inPhrase: Test = ({ beats, phrasing }, place) => {
  const [{ pause = 0 }, own] = [beats[place]!, phrasing[place]];
  if (pause < PAUSE_SECONDS.least || own.pause === 'must' || own.pause === 'free') return undefined;
  const [after, before] = [own.wordClass, phrasing[place + 1].wordClass];
  const length = Math.log(Math.min(pause, PAUSE_SECONDS.most) / 0.4);
  return {
    length, short: Math.min(0, length), allowed: Number(own.pause === 'may'),
    [`after ${after}`]: 1, [`before ${before}`]: 1, [`between ${after} ${before}`]: 1,
  };
};

/** A boundary can be heard without a silence too, as a long last word and a fresh start in pitch. */
function boundary(reading: Delivered, place: number): Cues | undefined {
  const [beat, next] = [reading.beats[place]!, reading.beats[place + 1]];
  if (beat.pause === undefined || !next || reading.phrasing[place].pause !== 'must') return undefined;
  return {
    silence: Math.min(beat.pause, 0.3) / 0.1,
    stretch: clamp(beat.stretch - tempoAt(reading, place), -1, 1),
    reset: Math.abs(above(next.notes, beat.notes.slice(-END_NOTES))) / 3,
  };
}

/** From the 15th to the 85th centile, which creak does not reach. */
const spreadOf = (notes: number[]): number => Math.log((0.5 + quantile(notes, 0.85) - quantile(notes, 0.15)) / 3);

/** Of the sentence that starts at `place`. A short one says little, so the words around it count too. */
const melody: Test = (reading, place) => {
  const [first, last] = reading.phrasing[place].sentence;
  if (place !== within(reading, [first, place])[0].index) return undefined;
  const beats = within(reading, [first, last]);
  const [own, wide] = [beats, within(reading, [first - NEIGHBOURS.pace, last + NEIGHBOURS.pace])]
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
  const lines: number[][] = [];
  notes.forEach((note, at) => (Math.abs(note - notes[at - 1]) < LEAP_SEMITONES ? lines.at(-1)!.push(note) : lines.push([note])));
  const longest = Math.max(...lines.map(({ length }) => length));
  return lines.findLast(({ length }) => length >= Math.min(longest, CLOSING_NOTES / 2))?.slice(-CLOSING_NOTES) ?? [];
}

/** The words of the phrase that ends at `place`, from its strongest on. They carry its tune. */
export function tailAt(reading: Delivered, place: number): Beat[] {
  const phrase = within(reading, [reading.phrasing[place].phrase[0], place]);
  return phrase.slice(phrase.findLastIndex(({ index }) => /carrier|focus/.test(reading.phrasing[index].weight)));
}

/** What the voice does at a phrase's end. A whispered or creaked end cannot be judged. */
function ending(reading: Delivered, place: number): Cues | undefined {
  const beats = tailAt(reading, place);
  const closing = beats.map(closingNotes).findLast(({ length }) => length >= END_NOTES);
  if (!closing) return undefined;
  const sentence = within(reading, [reading.phrasing[place].sentence[0], place]).flatMap(({ notes }) => notes);
  const [tail, end] = [beats.flatMap(({ notes }) => notes), mean(closing.slice(-2))];
  const over = (level: number): number => clamp(end - level, -4, 6) / 3;
  return {
    rise: over(quantile(tail, 0.1)), drop: over(quantile(tail, 0.9)), height: over(median(sentence)),
    // Creak often takes the top of a rise, so how steadily it climbed says more than where it was last heard.
    steadiness: (pearson([...closing.keys()], closing) || 0) * Math.min(1, Math.abs(end - closing[0]) / 2),
  };
}

/** A good reader's statement rises now and then. The fault is the habit, so the sentences around it count too. */
const statement: Test = (reading, place) => {
  const { phrasing } = reading;
  const own = phrasing[place].tune === 'fall' ? ending(reading, place) : undefined;
  const endsFrom = (end: number, way: 1 | -1, count: number): number[] => {
    const next = way > 0 ? phrasing[end + 1]?.sentence[1] : phrasing[end].sentence[0] - 1;
    return count > 0 && next >= 0 ? [next, ...endsFrom(next, way, count - 1)] : [];
  };
  if (!own) return undefined;
  const others = [...endsFrom(place, -1, NEIGHBOURS.sentences), ...endsFrom(place, 1, NEIGHBOURS.sentences)]
    .filter((end) => phrasing[end].tune === 'fall').map((end) => ending(reading, end))
    .filter((cues) => cues !== undefined);
  return { ...own, habit: sum(others.map(({ steadiness, height }) => Math.max(0, steadiness + height))) / (others.length + 1) };
};

/** A word before a pause is drawn out by any reader. That is the pause's fault, if it is one. */
const weakWord: Test = (reading, place) => {
  const { words, phrasing, beats } = reading;
  if (phrasing[place].weight !== 'weak' || isPausedAfter(beats[place])) return undefined;
  const opens = Number(place === phrasing[place].phrase[0] || isPausedAfter(beats[place - 1]));
  const cues = prominence(reading, place);
  return {
    ...cues, [`word ${listedAs(words[place].text)}`]: 1, [`class ${phrasing[place].wordClass}`]: 1,
    opens, opensHigh: opens * cues.pitch, beforeContent: Number(isContent(phrasing[place + 1].wordClass)),
  };
};

const carrier: Test = (reading, place) => {
  const { weight, phrase: [first, last] } = reading.phrasing[place];
  if (weight !== 'carrier' || first === last) return undefined;
  const { stretch, loudness, pitch, unvoiced } = prominence(reading, place);
  return { stretch, loudness, pitch, unvoiced, closes: Number(place === last) };
};

/** Against the phrase's other words. Under a rise the strongest word may be the lowest, so pitch says nothing there. */
const focus: Test = (reading, place) => {
  const { phrasing, beats, words } = reading;
  const [{ weight, phrase }, beat] = [phrasing[place], beats[place]!];
  const others = within(reading, phrase).filter(({ index }) => phrasing[index].weight !== 'focus');
  if (weight !== 'focus' || others.length === 0) return undefined;
  const [before, after] = [others.filter(({ index }) => index < place), others.filter(({ index }) => index > place)];
  const closes = !after.some(({ index }) => isContent(phrasing[index].wordClass));
  const highest = (some: Beat[]): number[] => some.flatMap(peakOf).sort((a, b) => b - a).slice(0, 1);
  const louderThan = (some: Beat[]): number =>
    (some.length > 0 ? clamp(loudnessOf(beat) - Math.max(...some.map(loudnessOf)), -12, 12) / 5 : 0);
  const mayRise = words[phrase[1]].stop === '?' || phrasing[phrase[1]].tune === 'rise';
  const cues = {
    usual: 1, stretch: beat.stretch - tempoAt(reading, place), opens: Number(before.length === 0),
    rival: Math.max(...others.map(({ index }) => forceOf(reading, index, !mayRise))),
    force: forceOf(reading, place, !mayRise), small: Number(!isContent(phrasing[place].wordClass)),
    louderThanBefore: louderThan(before), louderThanAfter: louderThan(after),
    ...(!mayRise && {
      higherThanBefore: above(peakOf(beat), highest(before)) / 3, higherThanAfter: above(peakOf(beat), highest(after)) / 3,
    }),
  };
  const setting = `${closes ? 'closing' : 'inner'}${mayRise ? ' rising' : ''}`;
  return Object.fromEntries(Object.entries(cues).map(([name, value]) => [`${setting} ${name}`, value]));
};

const where = (applies: (reading: Delivered, place: number) => unknown, test: Test): Test =>
  (reading, place) => (applies(reading, place) ? test(reading, place) : undefined);

export const TESTS = {
  inPhrase,
  fullStop: where(({ words }, place) => !words[place].marked?.pause, boundary),
  markedPause: where(({ words }, place) => words[place].marked?.pause, boundary),
  melody,
  statement: where(({ words }, place) => !words[place].marked?.tune, statement),
  markedFall: where(({ words }, place) => words[place].marked?.tune === 'fall', ending),
  rise: where(({ phrasing }, place) => phrasing[place].tune === 'rise', ending),
  weakWord,
  carrier,
  focus,
} satisfies Record<string, Test>;

export type TestName = keyof typeof TESTS;
