// What is measured of how far a word stands out.
import { clamp, mean, quantile, sum } from '../../math/statistics.js';
import { isVowel } from '../../phones.js';
import { listedAs } from '../../text/phrasing/function-words.js';
import { isContent } from '../../text/phrasing/word-classes.js';
import { wordSet } from '../../text/tables.js';
import type { Beat } from '../beats.js';
import { within, type Cues, type Delivered, type Test } from '../delivered.js';
import { above, around, tempoAt } from './context.js';
import { PAUSE_SECONDS } from './pauses.js';

/** Loudness and pitch drift, so a word is held only against this many on either side. */
const NEIGHBOURS = 2;
/** Other weak forms are too like their strong ones to be told by the vowel. */
const HEARD_REDUCED = wordSet('to into for the was');
const HABIT_WORDS = 40;
/** About a third of good readers' content words have this much force. */
const STANDS_OUT = 0.8;

const isPausedAfter = (beat?: Beat): boolean => (beat?.pause ?? Infinity) >= PAUSE_SECONDS.least;
const loudnessOf = ({ vowels }: Beat): number => Math.max(...vowels.map(({ loudness }) => loudness));
const peakOf = ({ notes }: Beat): number[] => (notes.length > 1 ? [quantile(notes, 0.8)] : []);

function prominence(reading: Delivered, place: number): Cues {
  const [beat, tempo] = [reading.beats[place]!, tempoAt(reading, place)];
  const [near, before, after] = [around(reading, place, NEIGHBOURS), ...[-1, 1].map((way) =>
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

/** Whether a word has its full vowel, where good readers nearly always have a schwa. Before a vowel they do not. */
function isFull({ words, phrasing, beats }: Delivered, place: number): boolean | undefined {
  const isTelling = phrasing[place].weight === 'weak' && HEARD_REDUCED.has(listedAs(words[place].text))
    && !isPausedAfter(beats[place]) && !isVowel(words[place + 1].pronunciations[0][0].phone);
  return isTelling ? !beats[place]!.isReduced : undefined;
}

/** One full vowel may be a good reader's, or misheard. A reader who has no weak forms has many. */
function fullness(reading: Delivered, place: number): Cues {
  if (!isFull(reading, place)) return {};
  const others = around(reading, place, HABIT_WORDS).flatMap(({ index }) => isFull(reading, index) ?? []);
  const habit = sum(others.map(Number)) / (others.length + 1);
  return { full: 1, [`full ${listedAs(reading.words[place].text)}`]: 1, habit };
}

/** A word before a pause is drawn out by any reader. That is the pause's fault, if it is one. */
export const weakWord: Test = (reading, place) => {
  const { words, phrasing, beats } = reading;
  if (phrasing[place].weight !== 'weak' || isPausedAfter(beats[place])) return undefined;
  const opens = Number(place === phrasing[place].phrase[0] || isPausedAfter(beats[place - 1]));
  const cues = prominence(reading, place);
  return {
    ...cues, ...fullness(reading, place),
    [`word ${listedAs(words[place].text)}`]: 1, [`class ${phrasing[place].wordClass}`]: 1,
    opens, opensHigh: opens * cues.pitch, beforeContent: Number(isContent(phrasing[place + 1].wordClass)),
  };
};

/** Any reader's voice may fade on a sentence's last word. */
export const carrier: Test = (reading, place) => {
  const { weight, phrase: [first, last], sentence } = reading.phrasing[place];
  if (weight !== 'carrier' || first === last || place === sentence[1]) return undefined;
  const { stretch, loudness, pitch, unvoiced } = prominence(reading, place);
  return { stretch, loudness, pitch, unvoiced, closes: Number(place === last) };
};

/** Against the phrase's other words. Under a rise the strongest word may be the lowest, so pitch says nothing there. */
export const focus: Test = (reading, place) => {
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
      higherThanBefore: above(peakOf(beat), highest(before)) / 3,
      higherThanAfter: above(peakOf(beat), highest(after)) / 3,
    }),
  };
  const setting = `${closes ? 'closing' : 'inner'}${mayRise ? ' rising' : ''}`;
  return Object.fromEntries(Object.entries(cues).map(([name, value]) => [`${setting} ${name}`, value]));
};
