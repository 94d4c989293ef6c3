// How fast someone spoke, and how they paused. Browsers import this file too.
import { round, sum } from '../math/statistics.js';
import type { Pace, WordResult } from '../result.js';

/** Shorter gaps are breaths, and the joints between phrases. */
const PAUSE_SECONDS = 0.5;
const LONGEST_COUNTED_PAUSE_SECONDS = 2;

type Timed = Pick<WordResult, 'start' | 'end'>;

/** From the first word to the last, but waiting in silence makes no answer longer. */
export const speakingSeconds = (words: Timed[]): number => sum(words.map(({ start, end }, place) =>
  end - start + Math.min(LONGEST_COUNTED_PAUSE_SECONDS, start - (words[place - 1]?.end ?? start))));

/** `isPassedOver` says, for the gap after each word, whether it holds speech that the transcript lacks. */
export function paceOf(words: Timed[], isPassedOver: boolean[] = []): Pace {
  const gaps = words.slice(1).map(({ start }, before) => start - words[before].end);
  const seconds = words.at(-1)!.end - words[0].start - sum(gaps.filter((_, before) => isPassedOver[before]));
  const pauses = gaps.filter((gap, before) => gap >= PAUSE_SECONDS && !isPassedOver[before]);
  return {
    seconds: round(seconds, 1),
    wordsPerMinute: round((60 * words.length) / seconds),
    pauses: pauses.length,
    pauseSeconds: round(sum(pauses), 1),
    longestPause: round(Math.max(0, ...pauses), 1),
  };
}
