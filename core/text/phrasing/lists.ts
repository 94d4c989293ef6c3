// "ship sheep chip cheap" is read a word at a time, with whatever pauses, pace and tune its reader likes.
import type { PromptWord } from '../types.js';
import type { WordClass } from './word-classes.js';

/** The classes that hold a sentence together. About two words in five of prose are of these. */
const GRAMMAR: WordClass[] =
  ['article', 'preposition', 'subject', 'pronoun', 'object', 'auxiliary', 'conjunction', 'question'];
const MOST_GRAMMAR = 1 / 5;
/** Fewer nouns before a full stop may be a sentence whose verb was not known. */
const LEAST_OF_A_KIND = 4;

/** `words` are a sentence or a line, and `classes` follow them. */
export function isList(words: PromptWord[], classes: WordClass[]): boolean {
  if (words.some(({ spontaneous, marked }) => spontaneous ?? marked?.focus)) return false;
  if (words.slice(0, -1).every(({ pauseAfter }) => pauseAfter)) return true;
  const isOfAKind = new Set(classes).size === 1 || words.every(({ text }) => text.length === 1);
  if ((words.at(-1)!.stop ?? ',') !== ',') return isOfAKind && words.length >= LEAST_OF_A_KIND;
  return isOfAKind || classes.filter((own) => GRAMMAR.includes(own)).length < MOST_GRAMMAR * words.length;
}
