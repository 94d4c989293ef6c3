// All that differs between the accents in reading a text aloud.
import type { Accent } from '../reference.js';
import { AMERICAN_ALLOPHONES } from './american-allophones.js';
import type { Allophone } from './allophones.js';
import type { Phones } from './arpabet.js';
import { BRITISH_ALLOPHONES, britishForms, withLinkingR } from './british/allophones.js';
import { americanCounterpart, britishCounterpart } from './british/counterparts.js';
import { deriveBritish } from './british/derivation.js';
import { lookUpBritish } from './british/dictionary.js';
import type { Surroundings } from './connected-speech.js';
import { lookUp } from './dictionary.js';
import { guess } from './guess.js';

interface AccentRules {
  /** The pronunciations of a word that is `inDictionary`, the usual one first. */
  lookUp(word: string): Phones[];
  /** Likely pronunciations of any other word. */
  guess(word: string): Phones[];
  /** This accent's form of phones that may have been typed in the other. */
  counterpart(phones: Phones, word: string): Phones;
  /** The accent's other ways to say a word, and those with a sound that links it to the next. */
  otherForms(phones: Phones, spelling: string, around: Surroundings): Phones[];
  linked(phones: Phones, around: Surroundings): Phones[];
  allophones: Allophone[];
  /** 5/6 is the fifth of June, and "June 5" is "June the fifth". */
  isDayFirst: boolean;
  /** These turn the plainest wording of a number into the usual one. Both are right. */
  wordings: [RegExp, string][];
}

/** How the name of a number from 1 to 99 begins. */
const UNDER_100 = '(?:one|first|tw|second|th[ir]|f[io]|six|seven|eight|nin|ten|eleven)';

export const ACCENT_RULES: Record<Accent, AccentRules> = {
  us: {
    lookUp,
    guess,
    counterpart: americanCounterpart,
    otherForms: () => [],
    linked: () => [],
    allophones: AMERICAN_ALLOPHONES,
    isDayFirst: false,
    wordings: [],
  },
  gb: {
    lookUp: lookUpBritish,
    guess: (word) => guess(word).map((phones) => deriveBritish(phones, word)),
    counterpart: britishCounterpart,
    otherForms: britishForms,
    linked: withLinkingR,
    allophones: BRITISH_ALLOPHONES,
    isDayFirst: true,
    wordings: [
      [new RegExp(`hundred (?=${UNDER_100})`, 'g'), 'hundred and '],
      [new RegExp(`(thousand|illion) (?=${UNDER_100})(?!.*(?:hundred|thousand))`), '$1 and '],
      [/^zero point\b/, 'nought point'],
      [/\bnothing\b/g, 'nil'],
      [/(pounds?) and ((?:t(?:en|w[^o]|hi)|eleven|\w+(?:teen|ty)).*) pence$/, '$1 $2'],
    ],
  },
};
