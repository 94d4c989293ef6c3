// Which words of a result are worth showing, and how good a score is. Browsers import this file too.
import { isVowel } from '../phones.js';
import { isFlagged, type PhoneResult, type WordResult } from '../result.js';

/** Scores from here up are good, and from `FAIR_SCORE` up fair. */
export const GOOD_SCORE = 80;
const FAIR_SCORE = 60;
/** A sound whose `said` is under this is flagged. */
export const PASS_MARK = 50;
const MAX_LISTED = 6;
const MAX_QUOTED_LENGTH = 30;

export type Band = 'good' | 'fair' | 'poor';

export const bandOf = (score: number): Band => {
  const shown = Math.round(score);
  return shown >= GOOD_SCORE ? 'good' : shown >= FAIR_SCORE ? 'fair' : 'poor';
};

export const flaggedPhones = (word: WordResult): PhoneResult[] => word.phones.filter(isFlagged);

/** A word that was read, but has a flagged sound, the wrong stress or a poor score. */
export const needsWork = (word: WordResult): boolean =>
  !word.omitted && !word.excused &&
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
  const ranked = words.filter(({ optional }) => !optional)
    .sort((a, b) => Number(needsWork(b)) - Number(needsWork(a)) || a.score - b.score);
  const chosen = new Set(ranked.slice(0, count));
  return words.filter((word) => chosen.has(word));
}

/** The vowel of a syllable, counted from 0 in the expected sounds. */
export const vowelOf = (word: WordResult, syllable: number | null | undefined): PhoneResult | undefined =>
  word.phones.filter(({ expected }) => expected && isVowel(expected))[syllable ?? -1];

export const heardSymbol = ({ verdict, heardIpa }: PhoneResult): string | null =>
  (verdict === 'unjudged' ? '?' : heardIpa);

export function shorten(text: string, length = MAX_QUOTED_LENGTH): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** In English, for instructors and the command line. */
export function listSome(items: string[], count = MAX_LISTED): string {
  const rest = items.length - count;
  return `${items.slice(0, count).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}
