import LISTED from '../data/word-classes.json' with { type: 'json' };
import { wordSet } from '../tables.js';
import type { PromptWord } from '../types.js';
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

/** Spelt as a small word is: "plan A", "the US", "ask Will", "a can". */
const isNamesake = (text: string, last?: PromptWord, before?: WordClass): boolean =>
  last !== undefined && !last.pauseAfter && ((/^(?:A|US|IT|Will|May)$/.test(text) && /[a-z]/.test(last.text))
    || (before === 'article' && /^(?:can|will|might|must)$/i.test(text)));

/** A rough reading of each word's grammar. What uses it has learnt from readers how far it can be trusted. */
export function classesOf(words: PromptWord[]): WordClass[] {
  const classes: WordClass[] = [];
  words.forEach(({ text }, place) => {
    const [word, before] = [listedAs(text), classes.at(-1)];
    if (isNamesake(text, words[place - 1], before)) classes.push('noun');
    else if (word === 'her' && before === 'verb') classes.push('object');
    else classes.push(functionClassOf(word) ?? contentClassOf(word, before));
  });
  return classes;
}
