import type { Phones } from '../arpabet.js';
import { lookUp } from '../dictionary.js';
import { wordList } from '../on-demand.js';
import { findEntry } from '../sorted-table.js';
import { BRITISH_CORRECTIONS } from './corrections.js';
import { deriveBritish } from './derivation.js';

/** Only the words that the rules get wrong. */
const britishWords = wordList('british-words');

export const derivedEntries = (word: string): Phones[] =>
  [...new Set(lookUp(word).map((phones) => deriveBritish(phones, word)))];

/** `lookUp`, for the same words. */
export const lookUpBritish = (word: string): Phones[] =>
  BRITISH_CORRECTIONS.get(word) ?? findEntry(britishWords(), word)?.split(', ') ?? derivedEntries(word);
