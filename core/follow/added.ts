// Speech that is not in the text.
import { unitScore, type Hearing } from '../acoustic/model.js';
import { mean, median, range } from '../math/statistics.js';
import { COMMON_PHONES } from '../phones.js';
import type { PromptWord } from '../text/types.js';
import { followReading, isInvited, type Reading, type Span } from './reading.js';
import { speechSeconds } from './text-match.js';

export interface AddedSpeech extends Span {
  /** The place in `reading.words` of the word before it, or -1. */
  after: number;
}

/** Speech outside the text may be a sound added to a word if it is this short, or if it is all one sound. */
const ADDED_SOUND = { seconds: 0.22, heldSeconds: 0.45, heldFit: -1.5 };
/** Further from a word than this, it cannot be taken for a part of it. */
const TOUCHING_SECONDS = 0.1;

export function isAddedSound(hearing: Hearing, span: Span): boolean {
  const seconds = speechSeconds(hearing, span);
  const fitOf = (unit: number): number =>
    mean(range(span.end - span.start).map((t) => unitScore(hearing, unit, span.start + t)));
  return seconds <= ADDED_SOUND.seconds
    || (seconds <= ADDED_SOUND.heldSeconds
      && range(COMMON_PHONES.length).some((unit) => fitOf(unit) > ADDED_SOUND.heldFit));
}

/** A second of added speech costs this much more than a second of the reader's usual sounds. */
const ADDED_SECOND = 125;

/**
 * The first search must find a word however badly it was said, so it rather stretches words over added speech than
 * give any up. Once they are found, this looks again with such speech cheap, and keeps that if it finds them all too.
 */
export function withAddedSpeech(first: Reading, prompt: PromptWord[], hearing: Hearing): Reading {
  const usualFit = median(first.words.flatMap(({ phones }) => phones)
    .map(({ unit, start, end }) => unitScore(hearing, unit, (start + end) >> 1)));
  const second = followReading(prompt, hearing, ADDED_SECOND - usualFit / hearing.step);
  const isSame = second.words.length === first.words.length
    && second.words.every(({ index }, w) => index === first.words[w].index);
  return isSame && addedSpeech(second, hearing).length > 0 ? second : first;
}

/** All that was added between two words is one stretch. */
export function addedSpeech({ words, asides }: Reading, hearing: Hearing): AddedSpeech[] {
  const stretches: AddedSpeech[] = [];
  let after = -1;
  for (const { start, end } of asides.filter((aside) => !aside.repeat && !isInvited(aside))) {
    while (words[after + 1]?.start < start) after++;
    if (stretches.at(-1)?.after === after) stretches.at(-1)!.end = end;
    else stretches.push({ after, start, end });
  }
  return stretches.filter((stretch) => !isAddedSound(hearing, stretch));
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
