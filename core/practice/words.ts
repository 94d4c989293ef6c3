// Taking one word out of a reading, to hear it or to say it again.
import { AccentorError } from '../errors.js';
import type { Scored } from '../result.js';
import { lineUp } from '../text/line-up.js';
import { parsePrompt } from '../text/prompt.js';
import type { PromptWord, Pronunciation } from '../text/types.js';
import { failedSounds } from './judge.js';
import type { WordTarget } from './profile.js';

const symbolsOf = (phones: Pronunciation): string =>
  phones.map(({ phone, stress }) => phone + (stress ?? '')).join(' ');

/** No words where it cannot be read: a foreign word passes only among English ones. */
function wordsOf(text: string): PromptWord[] {
  try {
    return parsePrompt(text);
  } catch (error) {
    if (error instanceof AccentorError) return [];
    throw error;
  }
}

/**
 * A prompt for one word that sounds as it should in its text. A fixed pronunciation stays fixed, and so does one that
 * the neighbours chose ("have read", "Dr."). A weak form ("to", "the") goes back to the word as it is said alone.
 */
function promptForWord({ text, source, pronunciations: [usual, ...others] }: PromptWord): string {
  const alone = wordsOf(text);
  const own = alone.length === 1 && symbolsOf(alone[0].pronunciations[0]);
  const isWeak = usual.every(({ stress }) => !stress) || usual.length <= 2;
  const standsAlone = own && (own === symbolsOf(usual) || (isWeak && others.length > 0));
  return source !== 'fixed' && standsAlone ? text : `{${text.replace(/[{|}]/g, '')}|${symbolsOf(usual)}}`;
}

/** The words at `places` of a reading of `text`, each with the sounds that failed in it. */
export function wordTargets(text: string, { words, transcript }: Scored, places: number[]): WordTarget[] {
  if (places.length === 0) return [];
  const prompt = wordsOf(transcript ?? text);
  const inPrompt = lineUp(words, prompt);
  return places.map((place) => {
    const [word, written] = [words[place], prompt[inPrompt[place] ?? -1]];
    const alone = written && !written.optional ? promptForWord(written) : word.text;
    return { kind: 'word', text: alone, sounds: failedSounds(word) };
  });
}
