// Flags that a listener has found wrong. The stored result stays the engine's own. Browsers import this file too.
import { clamp, round, sum } from '../math/statistics.js';
import { isFlagged, type Cost, type Loss, type PhoneResult, type Scored, type WordResult } from '../result.js';
import { fitted, isSameLine, merged, partsOfFlags } from './account.js';
import { summariseSounds } from './evidence.js';
import { describeSound } from './findings.js';
import { choosePractice } from './practice.js';

/** One flag in a result: the index of its word, and its place there. */
export interface FlagPlace {
  word: number;
  place: number;
}

/** The `place` of a word's stress. A sound's is its index in the word. */
export const STRESS_FLAG = -1;

export function flagsOf({ omitted, phones, stress }: WordResult): { place: number; label: string }[] {
  if (omitted) return [];
  return [
    ...phones.flatMap((phone, place) => (isFlagged(phone) ? [{ place, label: describeSound(phone) }] : [])),
    ...(stress?.verdict === 'wrong' ? [{ place: STRESS_FLAG, label: 'the stress was misplaced' }] : []),
  ];
}

const raised = (score: number, costs: Cost[], part: 'score' | 'word'): number =>
  round(clamp(score + sum(costs.map((cost) => cost[part])), 0, 100), 1);

/** A listener has heard it right, which no chance outweighs. */
const asGood = ({ tip, cost, ...phone }: PhoneResult): PhoneResult[] => (phone.expected
  ? [{ ...phone, heard: phone.expected, heardIpa: phone.expectedIpa, verdict: 'good', score: 100, said: 100 }]
  : []);

function costsOf({ phones, stress }: WordResult, places: number[]): Cost[] {
  return [...new Set(places)].flatMap((place) => (place === STRESS_FLAG ? stress : phones[place])?.cost ?? []);
}

function mended(word: WordResult, places: number[]): WordResult {
  if (places.length === 0) return word;
  const { otherWord, stress, ...rest } = word;
  const phones = word.phones.flatMap((phone, place) => (places.includes(place) ? asGood(phone) : phone));
  return {
    ...rest,
    ...(otherWord && phones.some(isFlagged) && { otherWord }),
    score: raised(word.score, costsOf(word, places), 'word'),
    phones,
    stress: stress && places.includes(STRESS_FLAG)
      ? { expected: stress.expected, heard: stress.expected, verdict: 'good' }
      : stress,
  };
}

/** The lines lose what their flags no longer cost. An erased transcript's flags have no line, and all give a share. */
function lossesLeft(result: Scored, words: WordResult[], score: number): Loss[] {
  const [before, after] = [result.words, words].map((each) => merged(partsOfFlags(each)));
  return fitted(result.losses.map((line) => {
    const [was, is] = [before, after].map((lines) => lines.find((other) => isSameLine(line, other)));
    if (!was) return line;
    const left = line.words?.filter((index) => words[index].omitted || is?.words?.includes(index)) ?? [];
    const points = line.points - was.points + (is?.points ?? 0);
    return { ...line, points: left.length > 0 ? Math.max(points, is?.points ?? 0) : 0, words: left };
  }), 100 - score);
}

/** Each dismissed flag gives back the points that it took. A flag of an older result records none. */
export function withoutDismissed(result: Scored, dismissed: FlagPlace[] = []): Scored {
  if (dismissed.length === 0) return result;
  const places = result.words.map((_, index) => dismissed.flatMap(({ word, place }) => (word === index ? place : [])));
  const words = result.words.map((word, index) => mended(word, places[index]));
  const costs = result.words.flatMap((word, index) => costsOf(word, places[index]));
  const score = raised(result.score, costs, 'score');
  return {
    ...result,
    score,
    losses: lossesLeft(result, words, score),
    scores: { ...result.scores, accuracy: raised(result.scores.accuracy, costs, 'score') },
    words,
    sounds: summariseSounds(words),
    practice: choosePractice(words),
  };
}
