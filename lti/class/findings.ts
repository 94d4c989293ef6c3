// A digest of one attempt, kept beside it, so that the class's pages need not read every result.
import { flagsOf } from '../../core/feedback/dismissals.js';
import { mean, round } from '../../core/math/statistics.js';
import type { Phone } from '../../core/phones.js';
import type { Scored } from '../../core/result.js';
import { marginOf, wordKey } from './accent.js';
import type { Example, Needs, SoundCount } from './views.js';

/** The last three are totals over the readings. */
export type WordCount = [readings: number, score: number, flagged: number, accent: number];

/** Lists and not objects, since a word such as "constructor" is no safe key. */
export interface Findings {
  sounds: [Phone, SoundCount][];
  words: [string, WordCount][];
  substitutions: { expected: Phone; heard: Phone; count: number; example: Omit<Example, 'student'> }[];
}

export interface ScoredTake {
  id: string;
  result: Scored;
}

/** An unread or guessed word may be the scorer's mistake, and is taken to put this much of its points in doubt. */
const UNSURE_WORD_POINTS = 50;

/** Adds the counts that have the same key. */
export function added<Key, Counts extends number[]>(entries: Iterable<[Key, Counts]>, totals = new Map<Key, Counts>()):
Map<Key, Counts> {
  for (const [key, counts] of entries) {
    const total = totals.get(key);
    if (total) counts.forEach((count, i) => (total[i] += count));
    else totals.set(key, [...counts] as Counts);
  }
  return totals;
}

/**
 * Words score higher than whole recordings do. For an accent score on the scale of the grades, they are moved so
 * that their mean is the recording's score, with nothing taken off for words that were left out.
 */
function accentShift({ score, words }: Scored): number {
  const read = words.filter(({ omitted }) => !omitted);
  return (score * words.length) / read.length - mean(read.map((word) => word.score));
}

export function findingsOf(takes: ScoredTake[]): Findings {
  // A guessed pronunciation may itself be the mistake.
  const words = takes.flatMap(({ id, result }) => {
    const shift = accentShift(result);
    return result.words.map((word) => ({ ...word, takeId: id, accent: word.score + shift }));
  }).filter(({ omitted, guessed }) => !omitted && !guessed);
  const substitutions = new Map<string, Findings['substitutions'][number]>();
  for (const { takeId, text, start, end, phones } of words) {
    for (const { expected, heard } of phones) {
      if (!expected || !heard || expected === heard) continue;
      const key = `${expected} ${heard}`;
      const example = { takeId, word: wordKey(text), start, end };
      if (!substitutions.has(key)) substitutions.set(key, { expected, heard, count: 0, example });
      substitutions.get(key)!.count++;
    }
  }
  return {
    sounds: [...added(words.flatMap(({ phones }) => phones).flatMap(({ expected, verdict }): Findings['sounds'] =>
      (expected ? [[expected, [1, Number(verdict !== 'good')]]] : [])))],
    words: [...added(words.map((word): [string, WordCount] =>
      [wordKey(word.text), [1, round(word.score), Number(flagsOf(word).length > 0), round(word.accent)]]))],
    substitutions: [...substitutions.values()],
  };
}

/** One accent score for each different word. */
export const wordScores = (findings: Findings[]): number[] =>
  [...added(findings.flatMap(({ words }) => words)).values()].map(([readings, , , accent]) => accent / readings);

export function doubtOf(takes: ScoredTake[], findings: Findings): number {
  const words = takes.flatMap(({ result }) => result.words);
  const unsure = words.filter(({ omitted, guessed }) => omitted || guessed).length / words.length;
  return round(marginOf(wordScores([findings])) + UNSURE_WORD_POINTS * unsure, 1);
}

/** As if each sound had also been said well this often, so that one slip in one try does not come first. */
const BENEFIT_OF_DOUBT = 4;

export function weakestFirst(sounds: Map<Phone, SoundCount>): Needs['sounds'] {
  const weakness = ([tried, flagged]: SoundCount): number => flagged / (tried + BENEFIT_OF_DOUBT);
  return [...sounds].map(([sound, count]) => ({ sound, count }))
    .sort((a, b) => weakness(b.count) - weakness(a.count) || b.count[0] - a.count[0]);
}
