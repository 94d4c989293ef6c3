import type { PromptWord } from './types.js';

/** The words that are expected aloud. A reader may well pause where an optional word stands. */
export const expectedWords = (prompt: PromptWord[]): PromptWord[] =>
  prompt.flatMap((word, place) =>
    (word.optional ? [] : [prompt[place + 1]?.optional ? { ...word, pauseAfter: true } : word]));
