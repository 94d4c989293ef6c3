// Part of a scored take as a prompt of its own, with the pronunciations and marks that it had there.
import { pointTarget, promptOfPhrase, wordTargets } from '../../../core/practice/words.js';
import type { Scored } from '../../../core/result.js';
import type { TakeRow } from '../takes/schema.js';
import { takeView } from '../takes/takes.js';
import { notFound } from './errors.js';

function scoredOf(take: TakeRow): Scored {
  const { result } = takeView(take);
  if (result?.status !== 'scored') throw notFound('word');
  return result;
}

/** What can be said again: a word, as `3`, or the phrase of a finding on it, as `3-break`. */
export function promptToRepeat(take: TakeRow, spot: string): string {
  const result = scoredOf(take);
  const finding = result.delivery.find(({ word, kind }) => spot === `${word}-${kind}`);
  if (finding) return pointTarget(take.text, result, finding).text;
  if (!/^\d+$/.test(spot) || !result.words[Number(spot)]) throw notFound('word');
  return wordTargets(take.text, result, [Number(spot)])[0].text;
}

/** The model voice may also say any run of words, as `3-9`. */
export function promptToHear(take: TakeRow, spot: string): string {
  const [, first, last] = /^(\d+)-(\d+)$/.exec(spot) ?? [];
  return last ? promptOfPhrase(take.text, scoredOf(take), [Number(first), Number(last)]) : promptToRepeat(take, spot);
}
