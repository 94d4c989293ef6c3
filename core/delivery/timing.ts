// The faults of time that a grade counts.
import type { AddedSpeech } from '../follow/added.js';
import { isInvited, type Reading } from '../follow/reading.js';
import { sum } from '../math/statistics.js';
import type { PromptWord } from '../text/types.js';

export interface Timing {
  /** The logarithm of how much slower the words were than a careful reader's. At least 0. */
  slowness: number;
  /** Inside phrases. `after` is an index among the expected words, and `length` runs from 0 to 1. */
  pauses: { after: number; length: number }[];
}

/** Fluent readers take about 0.085 s over a sound. */
const CAREFUL_SECONDS_A_SOUND = 0.11;
/** Nobody notices a shorter pause, or minds a longer one more. */
const PAUSE_SECONDS = { least: 0.2, most: 1.5 };

/** A first try at a word counts as a pause. Speech that was added is a fault of its own, and does not. */
export function timingOf({ words, asides }: Reading, prompt: PromptWord[], added: AddedSpeech[], step: number): Timing {
  const phones = words.flatMap((word) => word.phones);
  const secondsASound = (step * sum(phones.map(({ start, end }) => end - start))) / phones.length;
  const filled = new Set(added.map(({ after }) => after));
  const invited = asides.filter(isInvited);
  const pauses = words.slice(0, -1).flatMap(({ index, end }, w) => {
    const { least, most } = PAUSE_SECONDS;
    const seconds = Math.min(most, (words[w + 1].start - end) * step);
    if (seconds <= least || prompt[index].pauseAfter || filled.has(w)) return [];
    if (invited.some(({ start }) => start >= end && start < words[w + 1].start)) return [];
    return [{ after: index, length: Math.sqrt((seconds - least) / (most - least)) }];
  });
  return { slowness: Math.max(0, Math.log(secondsASound / CAREFUL_SECONDS_A_SOUND)), pauses };
}
