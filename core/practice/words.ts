// Taking one word out of a reading, to hear it or to say it again.
import { AccentorError } from '../errors.js';
import type { Scored, WordResult } from '../result.js';
import { lineUp } from '../text/line-up.js';
import { parsePrompt, skimPrompt } from '../text/prompt.js';
import type { PromptWord, Pronunciation } from '../text/types.js';
import { failedSounds } from './judge.js';
import type { WordTarget } from './profile.js';

const symbolsOf = (phones: Pronunciation): string =>
  phones.map(({ phone, stress }) => phone + (stress ?? '')).join(' ');

/** Nothing where it cannot be read: a foreign word passes only among English ones. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof AccentorError) return undefined;
    throw error;
  }
}

const soundsIn = (phones: Pronunciation): string => phones.map(({ phone }) => phone).join(' ');

/**
 * A prompt for one word that accepts nothing that its text would not. A fixed pronunciation stays fixed, and so does
 * one that the neighbours chose ("I live", "a record", "Dr."). A weak form ("to", "the") goes back to the word as it
 * is said alone.
 */
function promptForWord({ text, source, pronunciations }: PromptWord, read: WordResult): string {
  const [usual, ...others] = pronunciations;
  const [alone, second] = ifReadable(() => parsePrompt(text)) ?? [];
  const own = alone && !second && source !== 'fixed' ? alone.pronunciations.map(symbolsOf) : [];
  const allowed = pronunciations.map(symbolsOf);
  const isWeak = (usual.every(({ stress }) => !stress) || usual.length <= 2) && others.length > 0;
  // A number has more readings than are kept, so its two lists may differ by chance.
  const isPhrase = usual.some(({ startsPart }) => startsPart) && own[0] === allowed[0];
  if (own.length > 0 && (isWeak || isPhrase || own.every((symbols) => allowed.includes(symbols)))) return text;
  // Of the right ways, the one that this learner was aiming at.
  const aimedAt = read.phones.flatMap(({ expected }) => expected ?? []).join(' ');
  const held = pronunciations.find((phones) => soundsIn(phones) === aimedAt && own.includes(symbolsOf(phones)));
  return `{${text.replace(/[{|}]/g, '')}|${symbolsOf(held ?? usual)}}`;
}

/** The words at `places` of a reading of `text`, each with the sounds that failed in it. */
export function wordTargets(text: string, { words, transcript }: Scored, places: number[]): WordTarget[] {
  if (places.length === 0) return [];
  const prompt = ifReadable(() => skimPrompt(transcript ?? text)) ?? [];
  const inPrompt = lineUp(words, prompt);
  return places.map((place) => {
    const [word, written] = [words[place], ifReadable(() => prompt[inPrompt[place] ?? -1]?.parse())];
    const alone = written && !written.optional ? promptForWord(written, word) : word.text;
    return { kind: 'word', text: alone, sounds: failedSounds(word) };
  });
}
