// What is ordinary in England, beside the dictionary's form.
import { isVowel } from '../../phones.js';
import { isVowelAt, type Allophone } from '../allophones.js';
import type { Phones } from '../arpabet.js';
import type { Surroundings } from '../connected-speech.js';
import { isWeakWord } from '../weak-words.js';
import { takesLinkingR } from './closing-r.js';

/** The north has the vowel of "cat" in "bath", "ask" and "dance", but not in "half", "farce" or "can't". */
const shortBath: Allophone = ({ spelling, phones, at }) => {
  const isBath = phones[at] === 'AA' && /^(?:F|TH|S|N (?:S|T|D|CH)|M P)\b/.test(phones.slice(at + 1).join(' '));
  return isBath && /a(?:ff|ft|ph|ugh|th|s|n[cdst]|mp)/.test(spelling) ? ['AE'] : [];
};

/** "salt" and "Austria" have either vowel, and "cure" often that of "core". */
const backVowels: Allophone = ({ spelling, phones, at }) => {
  const isEither = /al[st]|ault|aust/.test(spelling) && /^[LS]$/.test(phones[at + 1]);
  if (isEither && /^(?:AO|OH)$/.test(phones[at])) return ['AO', 'OH'];
  return phones[at] === 'UA' ? ['AO'] : [];
};

/** The ends of "happy" and "also" may be lax, and the weak vowels of "regular" and "useful" rounded or not. */
const weakVowels: Allophone = ({ spelling, phones, at, isWeak }) => {
  if (!isWeak(at)) return [];
  const mayBeRounded = phones[at - 1] === 'Y' || (phones[at - 1] === 'F' && spelling.includes('ful'));
  if (phones[at] === 'IY') return ['IH'];
  if (phones[at] === 'OW') return ['AH'];
  return phones[at] === 'UH' ? ['AH'] : phones[at] === 'AH' && mayBeRounded ? ['UH'] : [];
};

/** A /t/ is tapped only at a word's end: "get it", "a lot of". */
const tap: Allophone = ({ phones, at, next }) =>
  (phones[at] === 'T' && at === phones.length - 1 && isVowelAt(phones, at - 1) && next.some(isVowel) ? ['D'] : []);

export const BRITISH_ALLOPHONES = [shortBath, backVowels, weakVowels, tap];

/** Sounds, what they may become, and what the spelling must hold for that. */
const OTHER_FORMS: [RegExp, string, RegExp?][] = [
  [/\bT Y(?= (?:U|AH0))/, 'CH'], // tube
  [/\bD Y(?= (?:U|AH0))/, 'JH'], // during
  [/\bCH(?= U[WA])/, 'T Y', /tu/], // situation
  [/\bJH(?= U[WA])/, 'D Y', /du/], // individual
  [/(?<=\b[LN]) IY0(?= AH0)/, ' Y'], // million
  [/(?<=\b(?:[SZL]|TH)) Y(?= UW[12])/, ''], // suit
  [/(?<=^AO\d) L(?= [RSW])/, ''], // also, already, always
  [/(?<=[12] .*[^\dR]) AH0(?= R (?:IY0|AH0|IH0))/, ''], // secretary, history
];

/**
 * A glottal stop has no phone, and is heard as a /t/ or as nothing. So that a dropped ending still counts, only a
 * small word may go without it, in the middle of a phrase: "but if", "that one".
 */
const hasGlottalEnd = (phones: Phones, spelling: string, { next }: Surroundings): boolean =>
  next.length > 0 && /\d T$/.test(phones)
  && (isWeakWord(spelling) || /^(?:that|what|not|got|get|about)$/.test(spelling));

export const withLinkingR = (phones: Phones, { next }: Surroundings): Phones[] =>
  (takesLinkingR(phones) && next.some(isVowel) ? [`${phones} R`] : []);

/** A weak vowel is swallowed by the vowel before it: "today at ten". */
const isSwallowed = (phones: Phones, { previous }: Surroundings): boolean =>
  previous !== null && isVowel(previous) && /^AH0 [TNZ]$/.test(phones);

export const britishForms = (phones: Phones, spelling: string, around: Surroundings): Phones[] => [
  ...OTHER_FORMS.filter(([sounds, , letters]) => sounds.test(phones) && letters?.test(spelling) !== false)
    .map(([sounds, other]) => phones.replace(sounds, other)),
  ...(isSwallowed(phones, around) ? [phones.slice('AH0 '.length)] : []),
  ...(hasGlottalEnd(phones, spelling, around) ? [phones.slice(0, -' T'.length)] : []),
];
