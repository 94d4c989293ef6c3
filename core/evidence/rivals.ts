// Which other sound may have been said in a place.
import { USUAL_ADDITIONS, replacementsOf } from '../contrasts.js';
import { acceptedUnits } from '../follow/reading.js';
import { isVowel, phoneIndex, COMMON_PHONES, type Phone } from '../phones.js';
import type { PromptPhone } from '../text/types.js';
import { DROPPED } from './changes.js';
import { squash } from './measures.js';

/** The likeliest change at one place, and how much better than the expected word it fits. */
export interface Rival {
  /** The phone's, or `DROPPED`. */
  index: number;
  /** Null when nothing at all fits best. */
  phone: Phone | null;
  ratio: number;
}

/** A change that learners are not known to make must fit this much better. */
const UNUSUAL_COST = 2;
/** The ear is surer of itself than the word's fit is. */
const EAR_WEIGHT = 0.4;

const costsFavouring = (usual: readonly Phone[]): number[] =>
  COMMON_PHONES.map((phone) => (usual.includes(phone) ? 0 : UNUSUAL_COST));

const REPLACEMENT_COSTS = COMMON_PHONES.map((expected) => [...costsFavouring(replacementsOf(expected, 'us')), UNUSUAL_COST / 2]);
const ADDITION_COSTS = costsFavouring(USUAL_ADDITIONS);
/** These go with squashed ratios. A consonant is never named for a vowel, nor a vowel for a consonant. */
const NAMING_COSTS = COMMON_PHONES.map((expected, unit) => REPLACEMENT_COSTS[unit].map((cost, other) =>
  (other !== DROPPED && isVowel(COMMON_PHONES[other]) !== isVowel(expected) ? Infinity : 0.6 * cost)));

function strongest(ratios: Float32Array, costs: number[], excluded: number[]): Rival {
  let [index, ratio] = [0, -Infinity];
  for (let i = 0; i < ratios.length; i++) {
    if (ratios[i] - costs[i] > ratio && !excluded.includes(i)) [index, ratio] = [i, ratios[i] - costs[i]];
  }
  return { index, phone: COMMON_PHONES[index] ?? null, ratio };
}

/** `instead` is a sound's evidence. Pass an earlier answer to get the next best. */
export const bestReplacement = (instead: Float32Array, expected: PromptPhone, besides?: Rival): Rival =>
  strongest(instead, REPLACEMENT_COSTS[phoneIndex(expected.phone)], [...acceptedUnits(expected), besides?.index ?? -1]);

export const bestAddition = (added: Float32Array, excluded: number[]): Rival =>
  strongest(added, ADDITION_COSTS, excluded);

/** The change that a learner is told of: the one on which the word's fit and the ear's `odds` agree best. */
export function likeliestChange(instead: Float32Array, odds: Float32Array, expected: PromptPhone): Rival {
  const excluded = acceptedUnits(expected);
  // The ear cannot hear that nothing was said. It may still say that the expected sound was not.
  const anyOther = Math.max(...odds.filter((_, unit) => unit < COMMON_PHONES.length && !excluded.includes(unit)));
  const both = instead.map((ratio, i) => squash(ratio) + EAR_WEIGHT * (i === DROPPED ? anyOther - 1 : odds[i]));
  return strongest(both, NAMING_COSTS[phoneIndex(expected.phone)], excluded);
}

/** The best of `values`, one for each phone, among the usual replacements that are not accepted here. */
export const bestUsual = (values: Float32Array, { phone, accepted }: PromptPhone): number => Math.max(
  -20,
  ...replacementsOf(phone, 'us').filter((other) => !accepted.includes(other)).map((other) => values[phoneIndex(other)]),
);
