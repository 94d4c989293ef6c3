import LISTED from '../data/word-classes.json' with { type: 'json' };
import { wordSet } from '../tables.js';
import { functionClassOf, listedAs, type FunctionClass } from './function-words.js';

const CONTENT_CLASSES = ['adjective', 'adverb', 'verb', 'noun'] as const;
export type WordClass = FunctionClass | (typeof CONTENT_CLASSES)[number];

const [ADJECTIVES, ADVERBS, VERBS] = [LISTED.adjective, LISTED.adverb, LISTED.verb].map(wordSet);

export const isContent = (wordClass?: WordClass): boolean => CONTENT_CLASSES.some((name) => name === wordClass);

function contentClassOf(word: string, before?: WordClass): WordClass {
  if (ADJECTIVES.has(word) || word.endsWith("'s")) return 'adjective';
  if (ADVERBS.has(word) || /...ly$/.test(word)) return 'adverb';
  if (before === 'subject') return 'verb';
  const isInNounPhrase = before === 'article' || before === 'adjective' || before === 'number';
  if (/...(?:ed|ing)$/.test(word)) return isInNounPhrase ? 'noun' : 'verb';
  return VERBS.has(word) && !isInNounPhrase ? 'verb' : 'noun';
}

/** A rough reading of each word's grammar. What uses it has learnt from readers how far it can be trusted. */
export function classesOf(words: string[]): WordClass[] {
  const classes: WordClass[] = [];
  for (const word of words.map(listedAs)) {
    const isObject = word === 'her' && classes.at(-1) === 'verb';
    classes.push(isObject ? 'object' : functionClassOf(word) ?? contentClassOf(word, classes.at(-1)));
  }
  return classes;
}
