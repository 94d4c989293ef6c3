// Flags that a listener has found wrong. The stored result stays the engine's own. Browsers import this file too.
import { choosePractice } from './practice.js';
import type { PhoneResult, Scored, WordResult } from '../result.js';
import { describeSound } from './findings.js';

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
    ...phones.flatMap((phone, place) => (phone.verdict === 'good' ? [] : [{ place, label: describeSound(phone) }])),
    ...(stress?.verdict === 'wrong' ? [{ place: STRESS_FLAG, label: 'the stress was misplaced' }] : []),
  ];
}

const asGood = ({ tip, ...phone }: PhoneResult): PhoneResult[] =>
  (phone.expected ? [{ ...phone, heard: phone.expected, heardIpa: phone.expectedIpa, verdict: 'good' }] : []);

/** The scores stay as they were: they do not come from the flags. */
export function withoutDismissed(result: Scored, dismissed: FlagPlace[] = []): Scored {
  if (dismissed.length === 0) return result;
  const words = result.words.map((word, index): WordResult => {
    const places = dismissed.filter((flag) => flag.word === index).map(({ place }) => place);
    const { stress } = word;
    return {
      ...word,
      phones: word.phones.flatMap((phone, place) => (places.includes(place) ? asGood(phone) : phone)),
      stress: stress && places.includes(STRESS_FLAG) ? { ...stress, heard: stress.expected, verdict: 'good' } : stress,
    };
  });
  return { ...result, words, practice: choosePractice(words) };
}
