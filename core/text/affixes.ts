import { isVowel } from '../phones.js';
import { demoteStress, lastPhone, type Phones } from './arpabet.js';
import { inDictionary, isOrdinaryWord, lookUp } from './dictionary.js';
import { wordSet } from './tables.js';

const SIBILANTS = wordSet('S Z SH ZH CH JH');
const VOICELESS = wordSet('P T K F TH S SH CH');

/** Endings that leave the stem's sounds and stress alone. Longer ones come before those they end with. */
const SUFFIXES = new Map<string, Phones>(Object.entries({
  ness: 'N AH0 S', less: 'L AH0 S', ment: 'M AH0 N T', ship: 'SH IH2 P', hood: 'HH UH2 D', like: 'L AY2 K',
  able: 'AH0 B AH0 L', ably: 'AH0 B L IY0', ful: 'F AH0 L', ing: 'IH0 NG', ish: 'IH0 SH', ism: 'IH2 Z AH0 M',
  ist: 'IH0 S T', ize: 'AY2 Z', est: 'AH0 S T', eth: 'AH0 TH', ly: 'L IY0', er: 'ER0', y: 'IY0',
}));
const ENDINGS = [...SUFFIXES.keys(), 'ed', 's', 'es'];
const CLITICS = new Map<string, Phones>(Object.entries({ "'ll": 'L', "'ve": 'V', "'d": 'D' }));
const PREFIXES = new Map<string, Phones>(Object.entries({
  under: 'AH2 N D ER0', inter: 'IH2 N T ER0', super: 'S UW2 P ER0', multi: 'M AH2 L T IY0', micro: 'M AY2 K R OW0',
  over: 'OW2 V ER0', anti: 'AE2 N T IY0', semi: 'S EH2 M IY0', non: 'N AA2 N', mis: 'M IH0 S', dis: 'D IH0 S',
  sub: 'S AH2 B', out: 'AW2 T', pre: 'P R IY0', un: 'AH0 N', re: 'R IY0',
}));

const BRITISH_TO_AMERICAN: [RegExp, string][] = [
  [/(?<=..)our/, 'or'], [/(?<=..[iy])s(?=e|ing|ation|able)/, 'z'], [/(?<=[tbg])re(?=s?$)/, 'er'],
  [/(?<=[tb])red$/, 'ered'], [/ence(?=s?$|less)/, 'ense'], [/(?<=..[aeiou])ll(?=ed|ing|er|or|ous)/, 'l'],
  [/(?<=..[aio])l(?=s?$|ment|ful)/, 'll'], [/[ao]e(?=[a-z]{3})/, 'e'], [/ogue(?=s?$)/, 'og'], [/mme(?=s?$)/, 'm'],
  [/^enquir/, 'inquir'],
];

const MIN_STEM_LETTERS = 3;
/** The dictionary has so many short names that nearly any word splits into shorter pieces. */
const MIN_COMPOUND_LETTERS = 4;
const MAX_AFFIXES = 3;

/** The sounds of a stem with one of the known suffixes or clitics. */
export function withEnding(stem: Phones, ending: string): Phones {
  const last = lastPhone(stem);
  if (ending === 's' || ending === 'es' || ending === "'s") {
    return `${stem} ${SIBILANTS.has(last) ? 'IH0 Z' : VOICELESS.has(last) ? 'S' : 'Z'}`;
  }
  if (ending === 'ed') return `${stem} ${last === 'T' || last === 'D' ? 'IH0 D' : VOICELESS.has(last) ? 'T' : 'D'}`;
  if (ending === "'re") return `${stem} ER0`;
  if (CLITICS.has(ending)) return `${stem} ${isVowel(last) ? '' : 'AH0 '}${CLITICS.get(ending)}`;
  if (ending === 'ly' && last === 'L') return `${stem.replace(/(?<=IH0 K) AH0 L$/, ' L')} IY0`;
  if (ending === 'ly') return `${stem.replace(/IY0$/, 'AH0')} L IY0`;
  return `${stem} ${SUFFIXES.get(ending)}`;
}

/** How the stem may be spelt alone, the likeliest first: hop(p)ed is hop, hop(ed) is hope, happi(ly) is happy. */
export function stemSpellings(stem: string, ending: string): string[] {
  const withY = stem.endsWith('i') && ending !== 's' ? [`${stem.slice(0, -1)}y`] : [];
  if (ending === 's') return stem.endsWith('s') ? [] : [stem];
  if (ending === 'es') return /(?:[sxzo]|[cs]h)$/.test(stem) ? [stem] : withY;
  if (!/^[aeiy]/.test(ending)) return [...withY, stem];
  if (/([lsfz])\1$/.test(stem)) return [stem, stem.slice(0, -1)];
  if (/([^aeiou])\1$/.test(stem)) return [stem.slice(0, -1), stem];
  const mayHaveLostE = /(?:(?<![aeiou])[aeiouy][^aeiouwxy]|[cgsuvz]|[^aeiourl]l|th)$/.test(stem) && !/ng$/.test(stem);
  return [...withY, ...(mayHaveLostE ? [`${stem}e`, stem] : [stem, `${stem}e`])];
}

/** How a word might be spelt in America, if it is British. */
export const americanSpellings = (word: string): string[] =>
  BRITISH_TO_AMERICAN.map(([british, american]) => word.replace(british, american)).filter((other) => other !== word);

function bySuffix(word: string, affixesLeft: number): Phones[] {
  for (const ending of ENDINGS.filter((candidate) => word.endsWith(candidate))) {
    for (const stem of stemSpellings(word.slice(0, -ending.length), ending)) {
      const found = stem.length >= MIN_STEM_LETTERS ? stemPhones(stem, affixesLeft - 1) : [];
      if (found.length > 0) return found.map((phones) => withEnding(phones, ending));
    }
  }
  return [];
}

function byPrefix(word: string, affixesLeft: number): Phones[] {
  for (const [prefix, sounds] of PREFIXES) {
    if (!word.startsWith(prefix) || word.length - prefix.length < MIN_COMPOUND_LETTERS) continue;
    const found = stemPhones(word.slice(prefix.length), affixesLeft - 1);
    if (found.length > 0) return found.map((phones) => `${sounds} ${phones}`);
  }
  return [];
}

const stemPhones = (stem: string, affixesLeft: number): Phones[] =>
  inDictionary(stem) ? lookUp(stem) : derive(stem, affixesLeft);

/** The sounds of a word built on a dictionary word, by British spelling or by affixes. None if it is not. */
export function derive(word: string, affixesLeft = MAX_AFFIXES): Phones[] {
  const american = americanSpellings(word).find(inDictionary);
  if (american) return lookUp(american);
  // Trying the fewest affixes first prefers the longest stem.
  for (let affixes = 1; affixes <= affixesLeft; affixes++) {
    const found = [bySuffix(word, affixes), byPrefix(word, affixes)].find((phones) => phones.length > 0);
    if (found) return found;
  }
  return [];
}

/** The sounds of two ordinary words written as one, split as evenly as possible. None if it is not. */
export function splitCompound(word: string): Phones[] {
  const imbalance = (cut: number): number => Math.abs(word.length - 2 * cut);
  const [cut] = Array.from(word, (_, index) => index)
    .filter((index) => Math.min(index, word.length - index) >= MIN_COMPOUND_LETTERS)
    .filter((index) => isOrdinaryWord(word.slice(0, index)) && isOrdinaryWord(word.slice(index)))
    .sort((a, b) => imbalance(a) - imbalance(b));
  if (cut === undefined) return [];
  return [`${lookUp(word.slice(0, cut))[0]} ${demoteStress(lookUp(word.slice(cut))[0])}`];
}
