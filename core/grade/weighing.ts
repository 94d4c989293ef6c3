// From a reading to all that is found in it. Assessing and training both start from this.
import { beatsOf } from '../delivery/beats.js';
import { delivered, type Delivered } from '../delivery/delivered.js';
import { judgeDelivery, type Point } from '../delivery/points.js';
import type { Heard } from '../evidence/measures.js';
import type { ObservedWord } from '../evidence/sounds.js';
import { addedSpeech, touchedEdges, type AddedSpeech } from '../follow/added.js';
import type { Reading } from '../follow/reading.js';
import type { PromptWord } from '../text/types.js';
import { chancesOf, type Detectors } from '../verdict/chances.js';
import { CLEAR, isLikely, judgeWords, type JudgedWord } from '../verdict/verdicts.js';

/** A reading, and what was measured of it. */
export interface Observed {
  /** The expected words. */
  prompt: PromptWord[];
  reading: Reading;
  /** These follow `reading.words`. */
  words: ObservedWord[];
  added: AddedSpeech[];
  heard: Heard;
}

export interface Findings {
  /** The words that count. */
  words: JudgedWord[];
  delivery: Delivered;
  points: Point[];
  /** The indices of the words that added speech followed. Talk before or after the text is no fault. */
  addedAfter: number[];
}

export const observed = (prompt: PromptWord[], reading: Reading, words: ObservedWord[], heard: Heard): Observed =>
  ({ prompt, reading, words, heard, added: addedSpeech(reading, heard.hearing) });

/** `isExcused` follows `reading.words`. The words that do not count say nothing of the others. */
export function weighReading(
  { prompt, reading, words, added, heard }: Observed,
  detectors: Detectors,
  isExcused: boolean[] = [],
  isDisturbed = false,
): Findings {
  const counts = (_: unknown, w: number): boolean => !isExcused[w];
  const touched = touchedEdges(reading, added, heard.hearing).filter(counts);
  const counted = words.filter(counts);
  const delivery = delivered(prompt, beatsOf(reading, added, heard).filter(counts));
  return {
    words: judgeWords(counted, chancesOf(counted, detectors), { touched, isDisturbed }),
    delivery,
    points: judgeDelivery(delivery).filter((point) => !isDisturbed || !isLikely(point) || point.chance >= CLEAR),
    addedAfter: added.filter(({ after }) => after >= 0 && after < words.length - 1)
      .map(({ after }) => words[after].read.index),
  };
}
