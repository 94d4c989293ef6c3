// Which other sound may have been said in a place.
import { acceptedUnits, byAccentAndPhone, REALISATIONS, type Realisation } from '../acoustic/realisations.js';
import { replacementsOf, USUAL_ADDITIONS } from '../contrasts.js';
import { mean } from '../math/statistics.js';
import { COMMON_PHONES, isVowel, phoneIndex, soundsOf, type Phone } from '../phones.js';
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
const DROPPING_COST = UNUSUAL_COST / 2;
/** The costs weigh this much against squashed ratios. */
const NAMING_WEIGHT = 0.6;
/** The ear is surer of itself than the word's fit is. */
const EAR_WEIGHT = 0.4;

const costOf = (phone: Phone, usual: readonly Phone[]): number => (usual.includes(phone) ? 0 : UNUSUAL_COST);

const REPLACEMENT_COSTS = byAccentAndPhone((accent, expected) =>
  [...COMMON_PHONES.map((phone) => costOf(phone, replacementsOf(expected, accent))), DROPPING_COST]);
const ADDITION_COSTS = COMMON_PHONES.map((phone) => costOf(phone, USUAL_ADDITIONS));

/** What a learner may be told that they said. */
interface Name extends Realisation {
  phone: Phone;
  cost: number;
}

const R_COLOURED: Name = { ...REALISATIONS.us.ER, phone: 'ER', cost: 0 };

/** A consonant is never named for a vowel, nor a vowel for a consonant. */
const NAMES = byAccentAndPhone((accent, expected): Name[] => soundsOf(accent)
  .filter((phone) => isVowel(phone) === isVowel(expected))
  .map((phone) => ({ ...REALISATIONS[accent][phone], phone, cost: costOf(phone, replacementsOf(expected, accent)) })));

/** Where ER has no /r/ in it, one that has is a wrong sound too. */
function namesFor({ accent, phone, accepted }: PromptPhone): Name[] {
  const others = NAMES[accent][phone].filter((name) => name.phone !== phone && !accepted.includes(name.phone));
  const isROdd = REALISATIONS[accent].ER.ear[0] !== R_COLOURED.ear[0] && (phone === 'ER' || phone === 'AH');
  return isROdd ? [...others, R_COLOURED] : others;
}

function strongest(ratios: Float32Array, costs: number[], excluded: number[]): Rival {
  let [index, ratio] = [0, -Infinity];
  for (let i = 0; i < ratios.length; i++) {
    if (ratios[i] - costs[i] > ratio && !excluded.includes(i)) [index, ratio] = [i, ratios[i] - costs[i]];
  }
  return { index, phone: COMMON_PHONES[index] ?? null, ratio };
}

/** `instead` is a sound's evidence. Pass an earlier answer to get the next best. */
export const bestReplacement = (instead: Float32Array, expected: PromptPhone, besides?: Rival): Rival => strongest(
  instead, REPLACEMENT_COSTS[expected.accent][expected.phone], [...acceptedUnits(expected), besides?.index ?? -1],
);

export const bestAddition = (added: Float32Array, excluded: number[]): Rival =>
  strongest(added, ADDITION_COSTS, excluded);

/** The ear's log-odds for a sound that it hears as a blend of several. Only one that has them all fits well. */
const oddsOf = (odds: Float32Array, { ear }: Realisation): number =>
  mean(ear.map((sound) => odds[sound])) + Math.log(ear.length);

/** The change that a learner is told of: the one on which the word's fit and the ear's `odds` agree best. */
export function likeliestChange(instead: Float32Array, odds: Float32Array, expected: PromptPhone): Rival {
  const excluded = acceptedUnits(expected);
  const agreed = (fit: number, heard: number, cost: number): number =>
    squash(fit) + EAR_WEIGHT * heard - NAMING_WEIGHT * cost;
  // The ear cannot hear that nothing was said. It may still say that the expected sound was not.
  const anyOther = Math.max(...odds.filter((_, unit) => unit < COMMON_PHONES.length && !excluded.includes(unit)));
  const dropped: Rival = { index: DROPPED, phone: null, ratio: agreed(instead[DROPPED], anyOther - 1, DROPPING_COST) };
  return namesFor(expected).reduce((best, name) => {
    const ratio = agreed(Math.max(...name.units.map((unit) => instead[unit])), oddsOf(odds, name), name.cost);
    return ratio > best.ratio ? { index: phoneIndex(name.phone), phone: name.phone, ratio } : best;
  }, dropped);
}

/** The best of `values`, one for each unit, among the usual replacements that are not accepted here. */
export function bestUsual(values: Float32Array, expected: PromptPhone): number {
  const excluded = acceptedUnits(expected);
  const units = replacementsOf(expected.phone, expected.accent).map(phoneIndex);
  return Math.max(-20, ...units.filter((unit) => !excluded.includes(unit)).map((unit) => values[unit]));
}
