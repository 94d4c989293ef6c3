import { dictionary } from 'cmu-pronouncing-dictionary';
import type { Phones } from './arpabet.js';
import { CORRECTIONS } from './corrections.js';
import { VOICING_PAIRS } from './data/voicing-pairs.js';
import { wordSet } from './tables.js';

const withoutComment = (entry: string): Phones => entry.split(' #', 1)[0];

/** The pronunciations of a lower-case word, the usual one first; none if it is unknown. "b." is the letter's name. */
export function lookUp(word: string): Phones[] {
  const corrected = CORRECTIONS.get(word);
  if (corrected) return corrected;
  const found: Phones[] = [];
  for (let key = word; Object.hasOwn(dictionary, key); key = `${word}(${found.length + 1})`) {
    // A comment on a later reading marks it as foreign or out of date.
    if (found.length > 0 && dictionary[key].includes('#')) break;
    found.push(withoutComment(dictionary[key]));
  }
  return found;
}

export const inDictionary = (word: string): boolean => CORRECTIONS.has(word) || Object.hasOwn(dictionary, word);

const VOICING_PAIR_WORDS = wordSet(VOICING_PAIRS);

/** Without the voice of its last sound, the word would be another: "bag" and "back", "peas" and "peace". */
export const keepsFinalVoice = (word: string): boolean => VOICING_PAIR_WORDS.has(word);

/** Every headword of three or more plain letters. */
export const plainHeadwords = (): string[] => Object.keys(dictionary).filter((word) => /^[a-z]{3,}$/.test(word));

function hasVerbForms(word: string): boolean {
  const stems = [word.replace(/e$/, ''), word + word.slice(-1)];
  return word.length > 2 && stems.some((stem) => inDictionary(`${stem}ing`) && inDictionary(`${stem}ed`));
}

/** The dictionary is full of names and foreign words. Those do not take English endings, as ordinary words do. */
export function isOrdinaryWord(word: string): boolean {
  const stems = [word, word.replace(/s$/, ''), word.replace(/(?:ed|ing)$/, ''), word.replace(/(?:ed|ing)$/, 'e')];
  return inDictionary(word) && (stems.some(hasVerbForms) || (word.length > 3 && inDictionary(`${word}ly`)));
}
