// How often a phrase holds a sound.
import { sum } from '../math/statistics.js';
import { targetOf, type Phone } from '../phones.js';
import { accentsOf, type Accent, type Reference } from '../reference.js';
import { parsePrompt } from '../text/prompt.js';
import type { PromptWord, Pronunciation } from '../text/types.js';
import { isWeakWord } from '../text/weak-words.js';

const LEAST_TIMES_HELD = 2;

const parsed = new Map<string, PromptWord[]>();

function wordsOf(phrase: string, accent: Accent): PromptWord[] {
  const key = `${accent} ${phrase}`;
  if (!parsed.has(key)) parsed.set(key, parsePrompt(phrase, accent));
  return parsed.get(key)!;
}

/** The fewest that a right reading may have, and none in a word or a vowel that English hurries over. */
export function timesHeld(phrase: string, sound: Phone, reference: Reference): number {
  const inWay = (way: Pronunciation): number =>
    way.filter(({ phone, stress }) => targetOf(phone, reference) === sound && stress !== 0).length;
  const inWord = ({ text, pronunciations }: PromptWord): number =>
    (isWeakWord(text) ? 0 : Math.min(...pronunciations.map(inWay)));
  return Math.min(...accentsOf(reference).map((accent) => sum(wordsOf(phrase, accent).map(inWord))));
}

export const phrasesHolding = (sound: Phone, phrases: string[], reference: Reference): string[] =>
  phrases.filter((phrase) => timesHeld(phrase, sound, reference) >= LEAST_TIMES_HELD);
