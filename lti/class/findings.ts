// A digest of one attempt, kept beside it, so that the class's pages need not read every result.
import { groupBy } from '../../core/evaluation/agreement.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { tokensOf, weakTallies } from '../../core/feedback/evidence.js';
import { mean, round } from '../../core/math/statistics.js';
import { targetOf, type Phone } from '../../core/phones.js';
import type { Reference } from '../../core/reference.js';
import { isFlagged, type Scored, type WordResult } from '../../core/result.js';
import type { Skill, Target } from '../../core/skills.js';
import { estimateAccent, marginOf, wordKey, type Sample } from './accent.js';
import { yardstickKey, type Accent, type Example, type SoundStanding, type Yardstick } from './views.js';

/** A digest in another format is made again from its results when it is next read. */
export const FINDINGS_FORMAT = 2;

/** The last three are totals over the readings. */
export type WordCount = [readings: number, score: number, flagged: number, accent: number];
/** Of the chances, from 0 to 100, that the sound was said, or the skill was done rightly. */
export type SoundCount = [...Sample, flagged: number];

/** Lists and not objects, since a word such as "constructor" is no safe key. */
export interface Findings extends Yardstick {
  format: number;
  /** With the skills. */
  sounds: [Target, SoundCount][];
  words: [string, WordCount][];
  substitutions: { expected: Phone; heard: Phone; count: number; example: Omit<Example, 'student'> }[];
}

export interface ScoredTake {
  id: string;
  result: Scored;
}

/** An unread or guessed word may be the scorer's mistake, and is taken to put this much of its points in doubt. */
const UNSURE_WORD_POINTS = 50;
/** And so this much of a recording's, when it is clipped, cut off or has another voice in it. */
const NOTICE_POINTS = 15;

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

/** A guessed pronunciation may itself be the mistake. */
const isJudged = ({ omitted, guessed, excused }: WordResult): boolean => !omitted && !guessed && !excused;

/**
 * Words have no accent score of their own. Their scores are moved so that their mean is the recording's, and their
 * spread then says how far it can be trusted. An older result has only its score, less what was left out.
 */
function accentShift(result: Scored): number {
  const [{ score }, words] = [result, result.words.filter(({ optional }) => !optional)];
  const level = result.scores.accent ?? (score * words.length) / words.filter(({ omitted }) => !omitted).length;
  return level - mean(words.filter(isJudged).map((word) => word.score));
}

const counted = (chance: number, isWrong: boolean): SoundCount =>
  [1, round(chance), round(chance) ** 2, Number(isWrong)];

const soundsIn = (word: WordResult, reference: Reference): Findings['sounds'] =>
  tokensOf([word]).flatMap(({ phone, doubt }): Findings['sounds'] =>
    (phone.expected ? [[targetOf(phone.expected, reference), counted(100 * (1 - doubt), isFlagged(phone))]] : []));

/** A word that was not read shows nothing of its reader's skill. */
const skillsIn = ({ result }: ScoredTake): Findings['sounds'] => result.words.filter(({ omitted }) => !omitted)
  .flatMap(({ skills = {} }) => Object.entries(skills))
  .map(([skill, chance]) => [skill as Skill, counted(chance, chance < 50)]);

/** Findings outlive a transcript, so a student's own words are in them without their names. */
export function findingsOf(takes: ScoredTake[]): Findings {
  const words = takes.flatMap(({ id, result }) => {
    const shift = accentShift(result);
    const ofTake = { takeId: id, isOwn: result.transcript !== undefined, reference: result.reference };
    return result.words.filter(isJudged).map((word) => ({ ...word, ...ofTake, accent: word.score + shift }));
  });
  // Another word in its place says nothing of a word's sounds.
  const meant = words.filter(({ otherWord }) => !otherWord);
  const substitutions = new Map<string, Findings['substitutions'][number]>();
  for (const { takeId, text, start, end, phones, isOwn, reference } of meant) {
    for (const flag of phones.filter(isFlagged)) {
      const [expected, heard] = [flag.expected, flag.heard].map((phone) => phone && targetOf(phone, reference));
      if (!expected || !heard || expected === heard) continue;
      const key = `${expected} ${heard}`;
      const example = { takeId, word: isOwn ? '' : wordKey(text), start, end };
      if (!substitutions.has(key)) substitutions.set(key, { expected, heard, count: 0, example });
      substitutions.get(key)!.count++;
    }
  }
  const references = [...new Set(takes.map(({ result }) => result.reference))];
  return {
    format: FINDINGS_FORMAT,
    model: [...new Set(takes.map(({ result }) => result.model))].sort().join(' and '),
    reference: references.length === 1 ? references[0] : null,
    scale: takes.every(({ result }) => result.scores.accent !== undefined) ? 'accent' : 'reading',
    sounds: [...added([...meant.flatMap((word) => soundsIn(word, word.reference)), ...takes.flatMap(skillsIn)])],
    words: [...added(words.map((word, place): [string, WordCount] => [
      word.isOwn ? `#${place}` : wordKey(word.text),
      [1, round(word.score), Number(!word.isOwn && flagsOf(word).length > 0), round(word.accent)],
    ]))],
    substitutions: [...substitutions.values()],
  };
}

/** One accent score for each different word. */
export const wordScores = (findings: Findings[]): number[] =>
  [...added(findings.flatMap(({ words }) => words)).values()].map(([readings, , , accent]) => accent / readings);

/** The most that were measured alike. */
export const commonest = <T extends Yardstick>(measured: T[]): T[] =>
  [...groupBy(measured, yardstickKey).values()].sort((a, b) => b.length - a.length)[0] ?? [];

/** Give it findings that are comparable. */
export const accentFrom = (findings: Findings[]): Accent => estimateAccent(wordScores(findings), findings[0]?.scale);

export function doubtOf(takes: ScoredTake[], findings: Findings): number {
  const words = takes.flatMap(({ result }) => result.words).filter(({ optional }) => !optional);
  const unsure = mean(words.map(({ omitted, guessed }) => Number(omitted || guessed)));
  const noticed = mean(takes.map(({ result }) => Number(result.notices.length > 0)));
  return round(marginOf(wordScores([findings]), 'reading') + UNSURE_WORD_POINTS * unsure + NOTICE_POINTS * noticed, 1);
}

/** One speaker's sounds and skills. The weak ones come first, in the order of core's ranking. */
export function standingsOf(sounds: Map<Target, SoundCount>): SoundStanding[] {
  const all =
    [...sounds].map(([sound, [count, total, , flagged]]) => ({ sound, count, score: total / count, flagged }));
  const weak = weakTallies(all).filter(({ flagged }) => flagged > 0).map(({ sound }) => sound);
  const rank = ({ sound }: { sound: Target }): number => (weak.includes(sound) ? weak.indexOf(sound) : weak.length);
  return all.sort((a, b) => rank(a) - rank(b))
    .map(({ sound, count, score }) => ({ sound, count, score: round(score), isWeak: weak.includes(sound) }));
}
