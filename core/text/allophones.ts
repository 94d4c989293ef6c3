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

type Rule = (site: Site) => Phone[];

const isVowelAt = (phones: Phone[], at: number): boolean => at in phones && isVowel(phones[at]);
const allowsFlapAfter = (phone?: Phone | null): boolean => !!phone && (isVowel(phone) || phone === 'R');

/** "water", "ladder", "get it", "go to". */
const flap: Rule = ({ spelling, symbols, phones, at, isWeak, previous, next }) => {
  if (phones[at] !== 'T' && phones[at] !== 'D') return [];
  const other: Phone[] = [phones[at] === 'T' ? 'D' : 'T'];
  if (at === 0) return /^to(?:day|night|morrow|gether)?$/.test(spelling) && allowsFlapAfter(previous) ? other : [];
  if (!allowsFlapAfter(phones[at - 1])) return [];
  if (at === phones.length - 1) return next.some(isVowel) ? other : [];
  // "button" and "sudden" stay apart.
  if (phones[at + 1] === 'AH' && phones[at + 2] === 'N') return [];
  // The dictionary gives the last vowel of "photo" and many like it a secondary stress.
  const isWeakEnding = at === phones.length - 2 && /^(?:IY|OW)2$/.test(symbols[at + 1]);
  return isWeak(at + 1) || isWeakEnding ? other : [];
};

const cotCaught: Rule = ({ phones, at }) => {
  if (phones[at + 1] === 'R') return [];
  return phones[at] === 'AA' ? ['AO'] : phones[at] === 'AO' ? ['AA'] : [];
};

/** "roses", "rabbit"; but not the ends of "sofa" and "running". */
const weakVowel: Rule = ({ phones, at, isWeak }) => {
  if (!isWeak(at) || at === phones.length - 1 || phones[at + 1] === 'NG') return [];
  return phones[at] === 'AH' ? ['IH'] : phones[at] === 'IH' ? ['AH'] : [];
};

/** "believe", "repeat" and "enough" may have any of three first vowels. */
const weakPrefix: Rule = ({ spelling, phones, at, isWeak }) => {
  const vowels: Phone[] = ['IH', 'IY', 'AH'];
  const inPrefix = /^(?:b|d|r|pr)?e[^aeiou]/.test(spelling) && at === phones.findIndex(isVowel);
  return inPrefix && isWeak(at) && vowels.includes(phones[at]) ? vowels : [];
};

const BEFORE_ANY_R: Partial<Record<Phone, Phone[]>> = {
  IH: ['IY'], IY: ['IH'], EH: ['EY', 'AE'], AE: ['EH'], AO: ['OW'],
};
const BEFORE_CLOSING_R: Partial<Record<Phone, Phone[]>> = { EY: ['EH'], UH: ['UW', 'AO'], UW: ['UH'], OW: ['AO'] };

/** Tense and lax vowels do not contrast in "near", "square", "cure" and "sing". */
const beforeROrNg: Rule = ({ phones, at }) => {
  const phone = phones[at];
  if (phones[at + 1] === 'NG') return phone === 'IH' ? ['IY'] : phone === 'IY' ? ['IH'] : phone === 'AE' ? ['EY'] : [];
  if (phones[at + 1] !== 'R') return [];
  return BEFORE_ANY_R[phone] ?? ((!isVowelAt(phones, at + 2) && BEFORE_CLOSING_R[phone]) || []);
};

/** "tree", "dream", "meet you", "did you". */
const affrication: Rule = ({ phones, at, next }) => {
  if (!(at === phones.length - 1 ? next[0] === 'Y' : phones[at + 1] === 'R')) return [];
  return phones[at] === 'T' ? ['CH'] : phones[at] === 'D' ? ['JH'] : [];
};

const VOICED: Partial<Record<Phone, Phone[]>> = { P: ['B'], T: ['D'], K: ['G'] };

/** The stop of "spin", "stop" or "skin" has no puff of air, and sounds like B, D or G. */
const afterInitialS: Rule = ({ phones, at }) => (at === 1 && phones[0] === 'S' && VOICED[phones[at]]) || [];

/**
 * The voice dies away before a voiceless sound ("these things", "big toy"), and that of a Z also at a phrase's end and
 * before a stop ("Wednesday"). Not where that makes another word, nor in a word read alone.
 */
const devoicing: Rule = ({ spelling, phones, at, previous, next }) => {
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
const assimilation: Rule = ({ phones, at, next: [next = ''] }) => {
  if (at < phones.length - 1 || !isVowelAt(phones, at - 1)) return [];
  return (/^[PBM]$/.test(next) ? AT_THE_LIPS[phones[at]] : /^[KG]$/.test(next) && AT_THE_BACK[phones[at]]) || [];
};

const RULES = [flap, cotCaught, weakVowel, weakPrefix, beforeROrNg, affrication, afterInitialS];
/** These would undo what a teacher means by fixing a word's sounds. */
const UNFIXED_RULES = [...RULES, devoicing, assimilation];

/** One spoken word's phones, each with the other phones that native speakers use in its place. */
export function withAllophones(word: Phones, spelling: string, around: Surroundings, isFixed: boolean): Pronunciation {
  const rules = isFixed ? RULES : UNFIXED_RULES;
  const symbols = word.split(' ');
  const phones = symbols.map(phoneOf);
  // With no stressed vowel the digits cannot be trusted.
  const hasWeakVowels = countSyllables(word) > 1 && /[12]/.test(word);
  const isWeak = (at: number): boolean => hasWeakVowels && stressOf(symbols[at]) === 0;
  return phones.map((phone, at) => {
    const site: Site = { ...around, spelling, symbols, phones, at, isWeak };
    const accepted = [...new Set(rules.flatMap((rule) => rule(site)))].filter((other) => other !== phone);
    return { phone, accent: 'us', stress: stressOf(symbols[at]), accepted, startsPart: false };
  });
}
