import { phrasingOf, type Phrasing, type Stretch } from '../text/phrasing/phrasing.js';
import type { PromptWord } from '../text/types.js';
import type { Beat } from './beats.js';

/** A reading. Each list follows the expected words, and `beats` has a hole for each word that cannot be judged. */
export interface Delivered {
  words: PromptWord[];
  phrasing: Phrasing[];
  beats: (Beat | undefined)[];
}

export function delivered(words: PromptWord[], heard: Beat[]): Delivered {
  const beats: Delivered['beats'] = words.map(() => undefined);
  for (const beat of heard) beats[beat.index] = beat;
  return { words, phrasing: phrasingOf(words), beats };
}

/** The words of a stretch that were heard, or of the whole reading. */
export const within = ({ beats }: Delivered, [first, last]: Stretch = [0, beats.length]): Beat[] =>
  beats.slice(Math.max(0, first), last + 1).filter((beat) => beat !== undefined);

/** The words that were heard as running speech. Those of a list are said slowly and in full by any reader. */
export const running = (reading: Delivered): Beat[] =>
  within(reading).filter(({ index }) => !reading.phrasing[index].isListed);

export type Cues = Record<string, number>;

/** What is measured at a word that was heard. Undefined where the test does not apply, or has too little to go by. */
export type Test = (reading: Delivered, place: number) => Cues | undefined;
