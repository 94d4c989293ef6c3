import type { Reading } from '../follow/reading.js';
import { mean, quantile, sum } from '../math/statistics.js';
import type { PromptWord } from '../text/types.js';
import { describeDelivery, phrases } from './measures.js';
import type { Inputs } from '../math/scorer.js';
import { logChance } from '../scoring/listener.js';
import { squash, type Heard } from '../evidence/measures.js';
import type { JudgedWord } from '../verdict/verdicts.js';

export const logShortfall = (rating: number): number => Math.log(1.03 - rating);

export const wordInputs = (ratings: number[]): Inputs =>
  ({ meanShortfall: logShortfall(mean(ratings)), worstShortfall: logShortfall(Math.min(...ratings)) });

export interface Phrase {
  sounds: number;
  /** What the phrase scorer sees, `style` among it. */
  inputs: Inputs;
  style: Inputs;
  /** The share of its sounds that were flagged, each counted as far as it is sure. */
  errors: number;
}

/** `judged` follows `reading.words`, and has nothing for a word that does not count. */
export function phraseInputs(
  judged: (JudgedWord | undefined)[],
  reading: Reading,
  prompt: PromptWord[],
  heard: Heard,
): Phrase[] {
  return phrases(reading.words, prompt).flatMap((phrase) => {
    const words = phrase.flatMap((place) => judged[place] ?? []);
    if (words.length === 0) return [];
    const sounds = words.flatMap((word) => word.sounds);
    const byWord = words.map((word) => word.sounds.map(({ rating }) => rating));
    const ratings = byWord.flat();
    const worst = byWord.map((own) => Math.min(...own));
    const { style, rhythm } = describeDelivery(phrase, reading, prompt, heard);
    const inputs = {
      ...style,
      ...rhythm,
      size: [Math.log(sounds.length), Math.log(words.length)],
      wordRatings: [mean(worst), mean(byWord.map(mean)), Math.min(...byWord.map(mean))],
      poorWords: [0.5, 0.8].map((bar) => mean(worst.map((rating) => Number(rating < bar)))),
      soundRatings: [mean(ratings), logShortfall(mean(ratings)), mean(ratings.map(logShortfall)),
        quantile(ratings, 0.1)],
      errors: [mean(sounds.map(({ error }) => error)), mean(sounds.map(({ error }) => logChance(error)))],
      fit: mean(sounds.map(({ sound }) => sound.fit)),
      gop: mean(sounds.map(({ sound }) => squash(sound.gop))),
      rivals: mean(sounds.map(({ sound }) => squash(sound.rival.ratio))),
      extras: sum(words.map(({ extras }) => extras.length)) / sounds.length,
    };
    const errors = [
      ...sounds.flatMap(({ verdict, error }) => (verdict === 'good' ? [] : [error])),
      ...words.flatMap(({ extras }) => extras.map(({ rating }) => 1 - rating)),
    ];
    return [{ sounds: sounds.length, inputs, style, errors: Math.min(1, sum(errors) / sounds.length) }];
  });
}
