// Puts faults of delivery, and right deliveries that books lack, into what was measured of a good reader's words.
import type { Beat } from '../../core/delivery/beats.js';
import type { Random } from '../../core/math/random.js';
import { clamp, range, sum } from '../../core/math/statistics.js';

type Range = [least: number, most: number];

export interface Force {
  times: Range;
  decibels: Range;
  semitones: Range;
}

/** The word said with more force, or less. Each of the three cues varies by itself, as it does between speakers. */
export function forced(beat: Beat, force: Force, random: Random): Beat {
  const [times, decibels, semitones] =
    [force.times, force.decibels, force.semitones].map((ends) => random.between(...ends));
  return {
    ...beat,
    seconds: beat.seconds * times,
    stretch: beat.stretch + Math.log(times),
    vowels: beat.vowels.map((vowel) =>
      ({ ...vowel, seconds: vowel.seconds * times ** random.between(0.8, 1.4), loudness: vowel.loudness + decibels })),
    notes: beat.notes.map((note) => note + semitones),
  };
}

/** No voice is perfectly level. */
const WAVER = 0.15;
const SAG = 0.08;

export const narrowed = (beat: Beat, share: number, random: Random): Beat =>
  ({ ...beat, notes: beat.notes.map((note) => share * note + WAVER * random.normal()) });

/** The last words of a phrase, rising by `semitones` from somewhere in them. A rise that ends early sags a little. */
export function risen(tail: Beat[], semitones: number, random: Random): Beat[] {
  const count = sum(tail.map(({ notes }) => notes.length));
  const [from, start, curve] = [random.below(Math.ceil(count / 2)), random.between(-3, 2), random.between(0.7, 2)];
  const steps = Math.max(1, (count - 1 - from) * Math.min(1, random.between(0.3, 2.3)));
  const notes = range(count).map((at) => start + semitones * clamp((at - from) / steps, 0, 1) ** curve
    - SAG * Math.min(10, Math.max(0, at - from - steps)) + WAVER * random.normal());
  return tail.map((beat) => ({ ...beat, notes: notes.splice(0, beat.notes.length) }));
}
