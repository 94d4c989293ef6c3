// The fluency and prosody that raters would give. They are shown beside the grade, and are no part of it.
import type { Observed } from '../grade/weighing.js';
import { scoreRows, type Inputs, type Scorer } from '../math/scorer.js';
import { mean, sum } from '../math/statistics.js';
import type { JudgedWord } from '../verdict/verdicts.js';
import { describeDelivery, phrases } from './measures.js';

/** Each phrase that has one of `judged`, the words that count, with how many sounds those have. */
export function describePhrases({ reading, prompt, heard }: Observed, judged: JudgedWord[]):
{ sounds: number; inputs: Inputs }[] {
  const byRead = new Map(judged.map((word) => [word.observed.read, word]));
  return phrases(reading.words, prompt).flatMap((phrase) => {
    const sounds = phrase.flatMap((place) => byRead.get(reading.words[place])?.sounds ?? []);
    if (sounds.length === 0) return [];
    const inputs = {
      ...describeDelivery(phrase, reading, prompt, heard),
      size: [Math.log(sounds.length), Math.log(phrase.length)],
      errors: mean(sounds.map(({ chance }) => chance)),
      fit: mean(sounds.map(({ sound }) => sound.fit)),
    };
    return [{ sounds: sounds.length, inputs }];
  });
}

/** Each from 0 to 1. */
export function rateDelivery(observed: Observed, judged: JudgedWord[], scorer: Scorer): [number, number] {
  const described = describePhrases(observed, judged);
  if (described.length === 0) return [1, 1];
  const ratings = scoreRows(scorer, described.map(({ inputs }) => inputs));
  const overall = (k: number): number =>
    sum(described.map(({ sounds }, i) => sounds * ratings[i][k])) / sum(described.map(({ sounds }) => sounds));
  return [overall(0), overall(1)];
}
