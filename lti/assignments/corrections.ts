// Puts a corrected pronunciation into an assignment's texts. Browsers import this file too.
import { writeMarkup } from '../../core/text/markup.js';
import type { CheckedPrompt, ExpectedWord } from './views.js';

export interface Correction {
  itemId: number;
  word: string;
  /** Which of the item's occurrences of the word was chosen, from 0. */
  occurrence: number;
  /** Null goes back to the dictionary. */
  phones: string | null;
  isEverywhere: boolean;
}

const POSSESSIVE = /['’]s$/i;

const isWord = (word: string) => ({ text }: ExpectedWord): boolean => text === word;

export const chosenWord = ({ words }: CheckedPrompt, { word, occurrence }: Correction): ExpectedWord | undefined =>
  words.filter(isWord(word))[occurrence];

export const occurrenceOf = ({ words }: CheckedPrompt, chosen: ExpectedWord): number =>
  words.filter(isWord(chosen.text)).indexOf(chosen);

/** In any letter case, and with "'s". */
export const placesOf = ({ words }: CheckedPrompt, word: string): ExpectedWord[] =>
  words.filter(({ text }) => [text, text.replace(POSSESSIVE, '')]
    .some((form) => form.toLowerCase() === word.toLowerCase()));

/** A name sounds the same wherever it stands, and "read" or "the" need not. */
export function isLikelyName(prompts: CheckedPrompt[], { text, source, pronunciations }: ExpectedWord): boolean {
  if (source === 'guessed') return true;
  const places = prompts.flatMap((prompt) => placesOf(prompt, text).map((word) =>
    ({ word, opensSentence: /(^|[.!?:\n])[\s"“‘(]*$/.test(prompt.text.slice(0, word.start)) })));
  return places.every(({ word }) => /^\p{Lu}/u.test(word.text))
    && (pronunciations.length === 1 || places.some(({ opensSentence }) => !opensSentence));
}

/** Markup says only what would not be so without it. */
const flagFor = ({ usuallyOptional }: ExpectedWord, optional: boolean): boolean | undefined =>
  (optional === (usuallyOptional ?? true) ? undefined : optional);

/** The text with an optional word made expected, or the other way round. */
export const toggled = ({ text }: CheckedPrompt, word: ExpectedWord): string =>
  text.slice(0, word.start) + writeMarkup(word.text, word.fixed, flagFor(word, !word.optional)) + text.slice(word.end);

/** The text of one item, with the correction in each place that it concerns. */
export function corrected(itemId: number, prompt: CheckedPrompt, correction: Correction): string {
  const { word, phones, isEverywhere } = correction;
  const chosen = itemId === correction.itemId ? chosenWord(prompt, correction) : undefined;
  const places = isEverywhere ? placesOf(prompt, word) : chosen ? [chosen] : [];
  return places.reduceRight((text, place) => {
    const { text: written, start, end, optional } = place;
    const stem = written.length > word.length ? written.replace(POSSESSIVE, '') : written;
    const markup = writeMarkup(stem, phones, flagFor(place, optional)) + written.slice(stem.length);
    return text.slice(0, start) + markup + text.slice(end);
  }, prompt.text);
}
