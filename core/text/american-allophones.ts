import { isVowel, type Phone } from '../phones.js';
import { isVowelAt, type Allophone } from './allophones.js';

const allowsFlapAfter = (phone?: Phone | null): boolean => !!phone && (isVowel(phone) || phone === 'R');

/** "water", "ladder", "get it", "go to". */
const flap: Allophone = ({ spelling, symbols, phones, at, isWeak, previous, next }) => {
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

const cotCaught: Allophone = ({ phones, at }) => {
  if (phones[at + 1] === 'R') return [];
  return phones[at] === 'AA' ? ['AO'] : phones[at] === 'AO' ? ['AA'] : [];
};

const BEFORE_ANY_R: Partial<Record<Phone, Phone[]>> = {
  IH: ['IY'], IY: ['IH'], EH: ['EY', 'AE'], AE: ['EH'], AO: ['OW'],
};
const BEFORE_CLOSING_R: Partial<Record<Phone, Phone[]>> = { EY: ['EH'], UH: ['UW', 'AO'], UW: ['UH'], OW: ['AO'] };

/** Tense and lax vowels do not contrast in "near", "square", "cure" and "bank". */
const beforeROrNg: Allophone = ({ phones, at }) => {
  const phone = phones[at];
  if (phones[at + 1] !== 'R') return phones[at + 1] === 'NG' && phone === 'AE' ? ['EY'] : [];
  return BEFORE_ANY_R[phone] ?? ((!isVowelAt(phones, at + 2) && BEFORE_CLOSING_R[phone]) || []);
};

export const AMERICAN_ALLOPHONES = [flap, cotCaught, beforeROrNg];
