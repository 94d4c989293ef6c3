// Which other sound may have been said in a place.
import { USUAL_REPLACEMENTS } from '../contrasts.js';
import { DROPPED } from './changes.js';
import { acceptedUnits, type AlignedPhone } from '../follow/reading.js';
import { EXTENDED_TABLE } from '../paper/substitutions.js';
import { columnMeans, rowsOf } from '../math/matrix.js';
import { argMax, sum } from '../math/statistics.js';
import { isVowel, phoneIndex, PHONES, type Phone } from '../phones.js';
import { squash, type Heard } from './measures.js';

/** The likeliest change at one place, and how much better than the expected word it fits. */
export interface Rival {
  /** The phone's, or `DROPPED`. */
  index: number;
  /** Null when nothing at all fits best. */
  phone: Phone | null;
  ratio: number;
}

/** A change that learners are not known to make must fit this much better to be named. */
const UNUSUAL_COST = 2.5;

const costsFavouring = (usual: readonly Phone[]): number[] =>
  PHONES.map((phone) => (usual.includes(phone) ? 0 : UNUSUAL_COST));

const isListed = (expected: Phone, other: Phone): boolean => EXTENDED_TABLE.substitutions[expected].includes(other);

/** The table's substitutions, in either direction. */
export const CONFUSABLE: Phone[][] = PHONES.map((expected) =>
  PHONES.filter((other) => other !== expected && (isListed(expected, other) || isListed(other, expected))));

const SUBSTITUTION_COSTS = CONFUSABLE.map((usual) => [...costsFavouring(usual), UNUSUAL_COST / 2]);
const INSERTION_COSTS = costsFavouring(EXTENDED_TABLE.insertions);

/** A consonant is never named for a vowel, nor a vowel for a consonant. */
const NAMING_COSTS = PHONES.map((expected, unit) => [
  ...PHONES.map((other) => (isVowel(other) !== isVowel(expected) ? Infinity
    : USUAL_REPLACEMENTS[expected].includes(other) ? 0 : CONFUSABLE[unit].includes(other) ? 0.7 : 1.5)),
  0.5,
]);

function strongest(ratios: Float32Array, costs: number[], excluded: number[]): Rival {
  const scores = ratios.map((ratio, i) => (excluded.includes(i) ? -Infinity : ratio - costs[i]));
  const index = argMax(scores);
  return { index, phone: PHONES[index] ?? null, ratio: scores[index] };
}

/** `instead` is a sound's evidence. Pass an earlier answer to get the next best. */
export const bestReplacement = (instead: Float32Array, { expected }: AlignedPhone, besides?: Rival): Rival =>
  strongest(instead, SUBSTITUTION_COSTS[phoneIndex(expected.phone)],
    [...acceptedUnits(expected), besides?.index ?? -1]);

export const bestAddition = (added: Float32Array, excluded: number[]): Rival =>
  strongest(added, INSERTION_COSTS, excluded);

/** For each phone, the ear's log-odds that it was said here and not an accepted one. All 0 without an ear. */
export function earOdds({ hearing: { ear } }: Heard, { expected, start, end }: AlignedPhone): Float32Array {
  if (!ear) return new Float32Array(PHONES.length);
  const logits = columnMeans(rowsOf(ear, start, end));
  const accepted = Math.log(sum(acceptedUnits(expected).map((unit) => Math.exp(logits[unit]))));
  return Float32Array.from(logits, (logit) => logit - accepted);
}

/** The change that a learner is told of: the one on which the word's fit and the ear agree best. */
export function likeliestChange(instead: Float32Array, odds: Float32Array, { expected }: AlignedPhone): Rival {
  const squashed = instead.map(squash);
  // The ear cannot hear that nothing was said. It may still say that the expected sound was not.
  const excluded = acceptedUnits(expected);
  const anyOther = Math.max(...odds.filter((_, unit) => !excluded.includes(unit)));
  const both = squashed.map((ratio, i) => ratio + 0.4 * (i === DROPPED ? anyOther - 1 : odds[i]));
  return strongest(both, NAMING_COSTS[phoneIndex(expected.phone)], excluded);
}

/** The best of `values`, one for each phone, among the usual replacements that are not accepted here. */
export const bestUsual = (values: Float32Array, { expected }: AlignedPhone): number => Math.max(
  -20,
  ...USUAL_REPLACEMENTS[expected.phone].filter((other) => !expected.accepted.includes(other))
    .map((other) => values[phoneIndex(other)]),
);
