// Which skills each word of a text puts to the test.
import { isVowel } from '../../phones.js';
import { SKILLS, type Skill } from '../../skills.js';
import { stemSpellings, withEnding } from '../affixes.js';
import { inDictionary, lookUp } from '../dictionary.js';
import { expectedWords } from '../optional.js';
import type { PromptWord } from '../types.js';
import { functionClassOf, listedAs } from './function-words.js';
import { phrasingOf, type Phrasing } from './phrasing.js';

/** A monotone takes a few words to hear. */
export const LEAST_MELODY_WORDS = 4;

const withoutVowels = (phones: string): string => phones.replace(/\b[AEIOU]\w+/g, 'V');

/** "walked" and "cats", but not "bed", "naked" or "bus": the word must sound as its stem does with the ending. */
function hasEnding(word: string, endings: string[]): boolean {
  const own = lookUp(word).map(withoutVowels);
  // "need" is no past of "nee", since it takes endings itself. Nor is "shed" of "she".
  if (functionClassOf(word) || inDictionary(`${word}ing`) || /^[^aeiouy]+ed$/.test(word)) return false;
  // These stems change as they take it: "knives", "paths".
  if (endings.includes('s') && /(?:ves|ths)$/.test(word)) return true;
  return endings.filter((ending) => word.endsWith(ending))
    .some((ending) => stemSpellings(word.slice(0, -ending.length), ending)
      .filter(({ length }) => length > 2).flatMap((stem) => lookUp(stem))
      .some((stem) => own.includes(withoutVowels(withEnding(stem, ending)))));
}

export function skillsOf(word: PromptWord, phrasing: Phrasing, place: number): Skill[] {
  const { weight, tune, phrase, sentence, isListed } = phrasing;
  const [[usual], spelling] = [word.pronunciations, listedAs(word.text).replace(/'$/, '')];
  const endsMelody = place === sentence[1] && place + 1 - sentence[0] >= LEAST_MELODY_WORDS && !isListed;
  const isTested: Record<Skill, boolean> = {
    'ed': hasEnding(spelling, ['ed']),
    's': hasEnding(spelling, ['s', 'es', "'s"]),
    'stress': usual.filter(({ phone }) => isVowel(phone)).length > 1 && usual.some(({ stress }) => stress === 1)
      && !usual.some(({ startsPart }) => startsPart) && word.source !== 'guessed',
    'weak-forms': weight === 'weak' || weight === 'focus',
    'pauses': place === phrase[1] && (phrase[0] < place || word.marked?.pause === true),
    'tune': tune !== undefined || endsMelody,
  };
  return SKILLS.filter((skill) => isTested[skill]);
}

/** For each written word. */
export function skillsTested(prompt: PromptWord[]): Skill[][] {
  const expected = expectedWords(prompt);
  const tested = phrasingOf(expected).map((phrasing, place) => skillsOf(expected[place], phrasing, place));
  let place = 0;
  return prompt.map(({ optional }) => (optional ? [] : tested[place++]));
}
