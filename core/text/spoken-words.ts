import type { Accent } from '../reference.js';
import { ACCENT_RULES } from './accents.js';
import { withEnding } from './affixes.js';
import type { Phones } from './arpabet.js';
import { inDictionary } from './dictionary.js';
import { isInCapitals } from './spelling.js';

/** A word to be spoken, in no accent yet. */
export interface Word {
  /** In lower case. */
  spelling: string;
  /** The usual one first. */
  variantsIn(accent: Accent): Phones[];
  guessed: boolean;
  /** The text says where the main stress is. */
  exactStress?: true;
}

export type SpokenWord = Omit<Word, 'variantsIn'> & { variants: Phones[] };

/** One way to read a written word aloud: "1999" has readings of three, five and six spoken words. */
export type Reading = Word[];

/** An unknown word in capitals up to this long is likelier to be spelt out than said. */
const MAX_ACRONYM_LETTERS = 5;
/** A known word in capitals up to this long may be either: "IT", "WHO". */
const MAX_AMBIGUOUS_LETTERS = 3;

export const known = (spelling: string, variants: Phones[]): Word =>
  ({ spelling, variantsIn: () => variants, guessed: false });

const changed = (word: Word, change: (phones: Phones) => Phones): Word =>
  ({ ...word, variantsIn: (accent) => word.variantsIn(accent).map(change) });

function spokenWord(spelling: string): Word {
  const guessed = !inDictionary(spelling);
  const word = guessed ? spelling.replace(/[^a-z]/g, '') : spelling;
  const way = inDictionary(word) ? 'lookUp' : 'guess';
  return { spelling, variantsIn: (accent) => ACCENT_RULES[accent][way](word), guessed };
}

/** A phrase from our own tables, whose rare words outside the dictionary ("trillionth") are not flagged as guesses. */
export const readPhrase = (phrase: string): Reading =>
  phrase.split(' ').map((word) => ({ ...spokenWord(word), guessed: false }));

export const spellOut = (letters: string, guessed = false): Reading =>
  [...letters.toLowerCase()].map((letter) => ({ ...spokenWord(`${letter}.`), guessed }));

/** Adds "'s" or the like to the last spoken word. */
export function withClitic(reading: Reading, clitic: string): Reading {
  const last = changed(reading.at(-1)!, (phones) => withEnding(phones, clitic));
  return reading.with(-1, { ...last, spelling: last.spelling + clitic });
}

/** "goin'" is "going" with N for NG. */
const readClipped = (word: string): Reading =>
  [changed(spokenWord(`${word.slice(0, -1)}g`), (phones) => phones.replace(/NG$/, 'N'))];

function readUnknown(spelling: string, capitalsStandOut: boolean): Reading[] {
  const word = spelling.toLowerCase();
  const letters = word.replaceAll("'", '');
  if (/^[A-Z]{2,}s$/.test(spelling)) {
    return readLetters(spelling.slice(0, -1), true).map((reading) => withClitic(reading, 's'));
  }
  // "Hmmm" and "shhh" have no vowel either, but are not abbreviations.
  const shortened = word.replace(/(.)\1{2,}/g, '$1$1');
  if (inDictionary(shortened) && !isInCapitals(spelling)) return [[{ ...spokenWord(shortened), guessed: true }]];
  const contraction = word.replace(/nt$/, "n't");
  if (inDictionary(contraction)) return [[spokenWord(contraction)]];
  const spelt = spellOut(letters, true);
  if (!/[aeiouy]/.test(word)) return [spelt];
  const said = [spokenWord(word)];
  if (!isInCapitals(spelling) || letters.length > MAX_ACRONYM_LETTERS) return [said];
  return capitalsStandOut ? [spelt, said] : [said, spelt];
}

/**
 * The readings of a run of letters and apostrophes. `capitalsStandOut` says that the text around it has lower case,
 * so that a word in capitals may be an acronym.
 */
export function readLetters(spelling: string, capitalsStandOut: boolean): Reading[] {
  const word = spelling.toLowerCase();
  if (/^(?:'n'?|n')$/.test(word)) return [[known("'n'", ['AH0 N', 'IH0 N', 'N'])]];
  if (word.length === 1) return word === 'a' ? [[spokenWord(word)]] : [spellOut(word)];
  if (inDictionary(word)) {
    const mayBeAcronym = capitalsStandOut && /^[A-Z]+$/.test(spelling) && word.length <= MAX_AMBIGUOUS_LETTERS;
    return [[spokenWord(word)], ...(mayBeAcronym ? [spellOut(word)] : [])];
  }
  if (/..in'$/.test(word)) return [readClipped(word)];
  if (/^'|'$/.test(word)) return readLetters(spelling.replace(/^'|'$/g, ''), capitalsStandOut);
  const clitic = /'(?:s|ll|ve|d|re)$/.exec(word)?.[0];
  if (!clitic) return readUnknown(spelling, capitalsStandOut);
  return readLetters(spelling.slice(0, -clitic.length), capitalsStandOut).map((reading) => withClitic(reading, clitic));
}

/** A final é is sounded, so "résumé" and "rosé" are not "resume" and "rose". */
export function withSoundedE(word: Word, accent: Accent): Word {
  const variants = word.variantsIn(accent);
  const sounded = variants.filter((phones) => /EY\d$/.test(phones));
  if (sounded.length > 0) return { ...word, variantsIn: () => sounded };
  return { ...word, variantsIn: () => [`${variants[0].replace(/ [AEIOU]\w\d$/, '')} EY2`], guessed: true };
}
