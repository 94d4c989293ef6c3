// Speech that is not in the text.
import type { Hearing } from '../acoustic/model.js';
import { isInvited, type Reading, type Span } from './reading.js';
import { speechSeconds } from './text-match.js';

export interface AddedSpeech extends Span {
  /** The place in `reading.words` of the word before it, or -1. */
  after: number;
}

/** Shorter speech outside the prompt may be a sound added to a word; longer is another word. */
export const LONGEST_ADDED_SOUND_SECONDS = 0.22;
/** Further from a word than this, it cannot be taken for a part of it. */
const TOUCHING_SECONDS = 0.1;

/** All that was added between two words is one stretch. */
export function addedSpeech({ words, asides }: Reading, hearing: Hearing): AddedSpeech[] {
  const stretches: AddedSpeech[] = [];
  let after = -1;
  for (const { start, end } of asides.filter((aside) => !aside.repeat && !isInvited(aside))) {
    while (words[after + 1]?.start < start) after++;
    if (stretches.at(-1)?.after === after) stretches.at(-1)!.end = end;
    else stretches.push({ after, start, end });
  }
  return stretches.filter((stretch) => speechSeconds(hearing, stretch) > LONGEST_ADDED_SOUND_SECONDS);
}

/** For each word that was read, whether its start and its end touch added speech, or the place of an unread word. */
export function touchedEdges({ words }: Reading, added: AddedSpeech[], { step }: Hearing): [boolean, boolean][] {
  const addedAfter = new Map(added.map((stretch) => [stretch.after, stretch]));
  const touches = (end?: number, start?: number): boolean => (start! - end!) * step < TOUCHING_SECONDS;
  const skips = (w: number): boolean =>
    words[w + 1]?.index > words[w]?.index + 1 && touches(words[w].end, words[w + 1].start);
  return words.map(({ start, end }, w) => [
    skips(w - 1) || touches(addedAfter.get(w - 1)?.end, start),
    skips(w) || touches(end, addedAfter.get(w)?.start),
  ]);
}
