import type { Phones } from './arpabet.js';
import { cmudictEntries, inCmudict } from './cmudict.js';
import { CORRECTIONS } from './corrections.js';
import { NEW_WORDS } from './new-words.js';
import { wordList } from './on-demand.js';
import { findEntry } from './sorted-table.js';

const [checkedWords, voicingPairs] = [wordList('checked-words'), wordList('voicing-pairs')];

/** The entries that were written for this project, which come before all others. */
export const writtenEntries = (word: string): Phones[] | undefined => CORRECTIONS.get(word) ?? NEW_WORDS.get(word);

/** The American pronunciations of a lower-case word, the usual one first; none if it is unknown. "b." is a letter. */
export const lookUp = (word: string): Phones[] =>
  writtenEntries(word) ?? findEntry(checkedWords(), word)?.split(', ') ?? cmudictEntries(word);

export const inDictionary = (word: string): boolean =>
  inCmudict(word) || writtenEntries(word) !== undefined || findEntry(checkedWords(), word) !== undefined;

/** Without the voice of its last sound, the word would be another: "bag" and "back", "peas" and "peace". */
export const keepsFinalVoice = (word: string): boolean => voicingPairs().includes(`\n${word}\n`);

function hasVerbForms(word: string): boolean {
  const stems = [word.replace(/e$/, ''), word + word.slice(-1)];
  return word.length > 2 && stems.some((stem) => inDictionary(`${stem}ing`) && inDictionary(`${stem}ed`));
}

/** The dictionary is full of names and foreign words. Those do not take English endings, as ordinary words do. */
export function isOrdinaryWord(word: string): boolean {
  const stems = [word, word.replace(/s$/, ''), word.replace(/(?:ed|ing)$/, ''), word.replace(/(?:ed|ing)$/, 'e')];
  return inDictionary(word) && (stems.some(hasVerbForms) || (word.length > 3 && inDictionary(`${word}ly`)));
}
