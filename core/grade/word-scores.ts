// A sound's and a word's own scores, each from 0 to 1. Both follow from the chances alone.
import { mean } from '../math/statistics.js';
import { CLEAR, FLAGGED, judgedSounds, type JudgedWord } from '../verdict/verdicts.js';

/** Raters pass many a sound that a careful listener faults: their odds of faulting it are this many times lower. */
export const RATERS_LENIENCY = 8.5;

/** A word with a clear error scores under the first, and any other at least the second. */
const [MOST_IF_FAILED, LEAST_IF_PASSED] = [0.58, 0.6];

/** What raters would give a sound. */
export const soundScore = (chance: number): number => 1 - chance / (chance + RATERS_LENIENCY * (1 - chance));

/** What a flagged sound loses of its own mark, in a grade on chosen sounds. */
export const forfeitOf = (chance: number): number => Math.min(1, chance / CLEAR);

export const chancesIn = (word: JudgedWord): number[] =>
  [...judgedSounds(word), ...word.extras, ...(word.stress?.verdict === 'wrong' ? [word.stress] : [])]
    .map(({ chance }) => chance);

export function wordScore(chances: number[]): number {
  if (chances.some((chance) => chance >= CLEAR)) return MOST_IF_FAILED * Math.sqrt(mean(chances.map(soundScore)));
  const kept = chances.reduce((left, chance) => left * (1 - (chance > FLAGGED ? chance : chance / chances.length)), 1);
  return LEAST_IF_PASSED + (1 - LEAST_IF_PASSED) * kept;
}
