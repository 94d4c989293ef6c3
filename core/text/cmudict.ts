import { dictionary } from 'cmu-pronouncing-dictionary';
import type { Phones } from './arpabet.js';

const withoutComment = (entry: string): Phones => entry.split(' #', 1)[0];

export const inCmudict = (word: string): boolean => Object.hasOwn(dictionary, word);

/** CMUdict's own pronunciations of a lower-case word, right or wrong. */
export function cmudictEntries(word: string): Phones[] {
  const found: Phones[] = [];
  for (let key = word; inCmudict(key); key = `${word}(${found.length + 1})`) {
    // A comment on a later reading marks it as foreign or out of date.
    if (found.length > 0 && dictionary[key].includes('#')) break;
    found.push(withoutComment(dictionary[key]));
  }
  return found;
}

/** Every headword of three or more plain letters. */
export const plainHeadwords = (): string[] => Object.keys(dictionary).filter((word) => /^[a-z]{3,}$/.test(word));
