import { parsePrompt } from '../text/prompt.js';
import type { PromptWord } from '../text/types.js';
import { AccentorError } from '../errors.js';
import { promptText, type Utterance } from './corpus.js';

/** What training needs from outside the engine. */
export interface Material {
  utterances: Utterance[];
  /** Yields each utterance with its samples, in order. */
  listen(utterances: Utterance[]): AsyncIterable<[Utterance, Float32Array]>;
  report(stage: string, done: number, total: number): void;
  seed: number;
}

export function promptOf(utterance: Utterance): PromptWord[] {
  try {
    const prompt = parsePrompt(promptText(utterance), utterance.accent);
    if (prompt.length === utterance.words.length) return prompt;
    throw new AccentorError('text', 'Each entry of "words" must be one written word.');
  } catch (cause) {
    if (!(cause instanceof AccentorError)) throw cause;
    throw new AccentorError('corpus', `Utterance ${utterance.id}: ${cause.message}`, { cause });
  }
}

/** The prompt under which made speech holds its mistakes. */
export const meantPrompt = (utterance: Utterance): PromptWord[] => promptOf(utterance).map((word, index) => {
  const { meant } = utterance.words[index];
  return meant ? { ...word, pronunciations: [meant.phones] } : word;
});

/** The raters' mean for a phone, from 0 to 2. Native speech is taken to be correct. */
export const phoneRating = ({ words, native }: Utterance, word: number, phone: number): number | undefined =>
  words[word].phoneScores?.[phone] ?? (native ? 2 : undefined);

/** Speakers fall into two halves, 0 and 1, so that each can be heard by a model that was trained on the other. */
export const halfOf = ({ fold }: Utterance): number => fold % 2;
