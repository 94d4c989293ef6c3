// What is measured of a whole reading's time, rhythm and range. Each is 0 for a good reader, and grows from there.
import { mean, sum } from '../math/statistics.js';
import type { Beat } from './beats.js';
import { PAUSE_SECONDS } from './cues/pauses.js';
import { spreadOf } from './cues/tune.js';
import { running, type Delivered } from './delivered.js';

/** Seconds over a sound, pauses apart: of an unhurried reader, and of a careful one. */
export const SECONDS_A_SOUND = { unhurried: 0.095, careful: 0.11 };
const LIGHT_VOWEL_SECONDS = 0.06;
const LEAST_NOTES = 10;

const excess = (value: number, usual: number): number => Math.max(0, Math.log(value / usual)) || 0;

/** The logarithm of how much longer the words took, with `waits` seconds more, than at the `usual` pace. */
export const slowness = (beats: Beat[], usual: number, waits = 0): number =>
  excess((sum(beats.map(({ seconds }) => seconds)) + waits) / sum(beats.map(({ sounds }) => sounds)), usual);

/** The seconds after a word that the text gives no reason for. */
export function waitAfter({ index, pause = 0, stumble }: Beat, { phrasing }: Delivered): number {
  const isInvited = phrasing[index].pause === 'must' || phrasing[index].pause === 'free';
  return Math.min(PAUSE_SECONDS.most, Math.max(isInvited ? 0 : pause, stumble));
}

/** How much longer the syllables that should be light were than a good reader's. */
export function heaviness(reading: Delivered): number {
  const light = running(reading).flatMap(({ index, vowels }) =>
    vowels.filter(({ isStressed }) => !isStressed || reading.phrasing[index].weight === 'weak'));
  // One syllable is slight evidence.
  return excess(mean([LIGHT_VOWEL_SECONDS, ...light.map(({ seconds }) => seconds)]), LIGHT_VOWEL_SECONDS);
}

export function narrowness(beats: Beat[]): number {
  const notes = beats.flatMap((beat) => beat.notes);
  return notes.length > LEAST_NOTES ? Math.max(0, -spreadOf(notes)) : 0;
}
