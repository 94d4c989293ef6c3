// How fast someone spoke, and how they paused. Browsers import this file too.
import { round, sum } from '../math/statistics.js';
import type { Pace, WordResult } from '../result.js';

/** Shorter gaps are breaths, and the joints between phrases. */
const PAUSE_SECONDS = 0.5;

export function paceOf(words: Pick<WordResult, 'start' | 'end'>[]): Pace {
  const seconds = words.at(-1)!.end - words[0].start;
  const pauses = words.slice(1).map(({ start }, before) => start - words[before].end)
    .filter((gap) => gap >= PAUSE_SECONDS);
  return {
    seconds: round(seconds, 1),
    wordsPerMinute: round((60 * words.length) / seconds),
    pauses: pauses.length,
    pauseSeconds: round(sum(pauses), 1),
    longestPause: round(Math.max(0, ...pauses), 1),
  };
}

export function describePace({ wordsPerMinute, pauses, longestPause }: Pace): string {
  const paused = pauses === 0 ? 'no long pauses'
    : pauses === 1 ? `one pause of ${longestPause} s` : `${pauses} pauses, the longest ${longestPause} s`;
  return `${wordsPerMinute} words a minute, with ${paused}.`;
}
