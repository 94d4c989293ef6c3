// How a word is measured against those around it.
import { clamp, median, sum } from '../../math/statistics.js';
import type { Beat } from '../beats.js';
import { within, type Delivered } from '../delivered.js';

/** Words on either side that show the reader's pace and range just here. */
export const NEARBY_WORDS = 8;

export const around = (reading: Delivered, place: number, reach: number): Beat[] =>
  within(reading, [place - reach, place + reach]).filter(({ index }) => index !== place);

/** The middle of some semitones above the middle of others, or 0 if either has none. */
export const above = (own: number[], others: number[]): number =>
  (own.length > 0 && others.length > 0 ? clamp(median(own) - median(others), -8, 8) : 0);

/** How much slower than usual the words around were said. Weak words are left out: they are what is being judged. */
export function tempoAt(reading: Delivered, place: number): number {
  const full = around(reading, place, NEARBY_WORDS).filter(({ index }) => reading.phrasing[index].weight !== 'weak');
  return sum(full.map(({ stretch, sounds }) => stretch * sounds)) / Math.max(1, sum(full.map(({ sounds }) => sounds)));
}
