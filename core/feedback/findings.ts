// What is worth saying about a result, worded once for the terminal and the picture.
import { isVowel } from '../phones.js';
import type { PhoneResult, Practice, Scored, WordResult } from '../result.js';

/** Scores from here up are good, and from `FAIR_SCORE` up fair. */
const GOOD_SCORE = 80;
const FAIR_SCORE = 60;
const MAX_PRACTICE_WORDS = 6;
const MAX_QUOTED_LENGTH = 30;

export type Band = 'good' | 'fair' | 'poor';

export const bandOf = (score: number): Band => {
  const shown = Math.round(score);
  return shown >= GOOD_SCORE ? 'good' : shown >= FAIR_SCORE ? 'fair' : 'poor';
};

export const subScores = ({ scores }: Scored): [label: string, score: number][] => [
  ['Accuracy', scores.accuracy],
  ['Fluency', scores.fluency],
  ['Prosody', scores.prosody],
  ['Completeness', scores.completeness],
];

export const flaggedPhones = (word: WordResult): PhoneResult[] => word.phones.filter((p) => p.verdict !== 'good');

/** A word that was read, but has a flagged sound, the wrong stress or a poor score. */
export const needsWork = (word: WordResult): boolean =>
  !word.omitted &&
  (flaggedPhones(word).length > 0 || word.stress?.verdict === 'wrong' || bandOf(word.score) === 'poor');

/** Of a word said the same way several times, keeps the lowest-scored. */
export function withoutRepeats(words: WordResult[]): WordResult[] {
  const key = ({ text, phones, stress }: WordResult): string =>
    JSON.stringify([text.toLowerCase(), phones.map(({ heard, verdict }) => [heard, verdict]), stress?.verdict]);
  const worst = new Map<string, WordResult>();
  for (const word of words) if (word.score < (worst.get(key(word))?.score ?? Infinity)) worst.set(key(word), word);
  const kept = new Set(worst.values());
  return words.filter((word) => kept.has(word));
}

/** The `count` words most in need of work, in reading order. */
export function weakest(words: WordResult[], count: number): WordResult[] {
  const ranked = words.toSorted((a, b) => Number(needsWork(b)) - Number(needsWork(a)) || a.score - b.score);
  const chosen = new Set(ranked.slice(0, count));
  return words.filter((word) => chosen.has(word));
}

/** The vowel of a syllable, counted from 0 in the expected sounds. */
export const vowelOf = (word: WordResult, syllable: number | null | undefined): PhoneResult | undefined =>
  word.phones.filter(({ expected }) => expected && isVowel(expected))[syllable ?? -1];

export function describeSound({ expectedIpa, heardIpa, expected, heard }: PhoneResult | Practice): string {
  if (expected === null) return `extra /${heardIpa}/`;
  if (heard === null) return `/${expectedIpa}/ was missing`;
  return expected === heard ? `/${expectedIpa}/ was unclear` : `/${expectedIpa}/ sounded like /${heardIpa}/`;
}

export function shorten(text: string, length = MAX_QUOTED_LENGTH): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

export function listSome(items: string[], count = MAX_PRACTICE_WORDS): string {
  const rest = items.length - count;
  return `${items.slice(0, count).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

export const practiceWords = ({ words }: Practice): string =>
  `in ${listSome(words.map((word) => `"${shorten(word)}"`))}`;
