import { isVowel, type Phone } from '../phones.js';
import { countSyllables, isVoiceless, phoneOf, stressOf, VOICELESS_TWIN, type Phones } from './arpabet.js';
import type { Surroundings } from './connected-speech.js';
import { keepsFinalVoice } from './dictionary.js';
import type { Pronunciation } from './types.js';

/** One phone in its spoken word. */
interface Site extends Surroundings {
  spelling: string;
  symbols: string[];
  phones: Phone[];
  at: number;
  /** Whether the vowel at an index is unstressed in a longer word. */
  isWeak: (at: number) => boolean;
}

/** The other phones that native speakers use at a site. */
export type Allophone = (site: Site) => Phone[];

export const isVowelAt = (phones: Phone[], at: number): boolean => at in phones && isVowel(phones[at]);

/** "roses", "rabbit"; but not the ends of "sofa" and "running". */
const weakVowel: Allophone = ({ phones, at, isWeak }) => {
  if (!isWeak(at) || at === phones.length - 1 || phones[at + 1] === 'NG') return [];
  return phones[at] === 'AH' ? ['IH'] : phones[at] === 'IH' ? ['AH'] : [];
};

/** "believe", "repeat" and "enough" may have any of three first vowels. */
const weakPrefix: Allophone = ({ spelling, phones, at, isWeak }) => {
  const vowels: Phone[] = ['IH', 'IY', 'AH'];
  const inPrefix = /^(?:b|d|r|pr)?e[^aeiou]/.test(spelling) && at === phones.findIndex(isVowel);
  return inPrefix && isWeak(at) && vowels.includes(phones[at]) ? vowels : [];
};

/** Tense and lax vowels do not contrast in "sing". */
const beforeNg: Allophone = ({ phones, at }) =>
  (phones[at + 1] !== 'NG' ? [] : phones[at] === 'IH' ? ['IY'] : phones[at] === 'IY' ? ['IH'] : []);

/** "tree", "dream", "meet you", "did you". */
const affrication: Allophone = ({ phones, at, next }) => {
  if (!(at === phones.length - 1 ? next[0] === 'Y' : phones[at + 1] === 'R')) return [];
  return phones[at] === 'T' ? ['CH'] : phones[at] === 'D' ? ['JH'] : [];
};

const VOICED: Partial<Record<Phone, Phone[]>> = { P: ['B'], T: ['D'], K: ['G'] };

/** The stop of "spin", "stop" or "skin" has no puff of air, and sounds like B, D or G. */
const afterInitialS: Allophone = ({ phones, at }) => (at === 1 && phones[0] === 'S' && VOICED[phones[at]]) || [];

/**
 * The voice dies away before a voiceless sound ("these things", "big toy"), and that of a Z also at a phrase's end and
 * before a stop ("Wednesday"). Not where that makes another word, nor in a word read alone.
 */
const devoicing: Allophone = ({ spelling, phones, at, previous, next }) => {
  const twin = VOICELESS_TWIN[phones[at]];
  if (!twin || at === 0) return [];
  const beforeStop = /^[BD]$/.test(phones[at + 1]) && isVowelAt(phones, at + 2);
  if (at < phones.length - 1) return twin === 'S' && beforeStop ? [twin] : [];
  const fades = next.length > 0 ? isVoiceless(next[0]) : twin === 'S' && previous !== null;
  return fades && !keepsFinalVoice(spelling) ? [twin] : [];
};

const AT_THE_LIPS: Partial<Record<Phone, Phone[]>> = { T: ['P'], D: ['B'], N: ['M'] };
const AT_THE_BACK: Partial<Record<Phone, Phone[]>> = { T: ['K'], D: ['G'], N: ['NG'] };

/** An unreleased T, D or N is closed where the next word starts: "that boy", "red bags", "ten cups". */
const assimilation: Allophone = ({ phones, at, next: [next = ''] }) => {
  if (at < phones.length - 1 || !isVowelAt(phones, at - 1)) return [];
  return (/^[PBM]$/.test(next) ? AT_THE_LIPS[phones[at]] : /^[KG]$/.test(next) && AT_THE_BACK[phones[at]]) || [];
};

const IN_EVERY_ACCENT = [weakVowel, weakPrefix, beforeNg, affrication, afterInitialS];
/** These would undo what a teacher means by fixing a word's sounds. */
const UNLESS_FIXED = [devoicing, assimilation];

/** One spoken word's phones, each with the other phones that native speakers use in its place. */
export function withAllophones(
  word: Phones, spelling: string, around: Surroundings, own: Allophone[], isFixed: boolean,
): Pronunciation {
  const rules = [...own, ...IN_EVERY_ACCENT, ...(isFixed ? [] : UNLESS_FIXED)];
  const symbols = word.split(' ');
  const phones = symbols.map(phoneOf);
  // With no stressed vowel the digits cannot be trusted.
  const hasWeakVowels = countSyllables(word) > 1 && /[12]/.test(word);
  const isWeak = (at: number): boolean => hasWeakVowels && stressOf(symbols[at]) === 0;
  return phones.map((phone, at) => {
    const site: Site = { ...around, spelling, symbols, phones, at, isWeak };
    const accepted = [...new Set(rules.flatMap((rule) => rule(site)))].filter((other) => other !== phone);
    return { phone, accent: around.accent, stress: stressOf(symbols[at]), accepted, startsPart: false };
  });
}
