import { clamp } from '../math/statistics.js';

/** The constants that are set from American listeners' ratings of accent, and not learnt from a corpus. */
export interface Scale {
  /** `teacher`: grades are spread over the bands of `meaningOf`. `raters`: every fluent reader is near the top. */
  name: 'raters' | 'teacher';
  /** The accent score is this sum, from 0 to 1. `voice` weighs the logarithm of the acoustic model's impression. */
  accent: { base: number; wfst: number; voice: number };
}

/** Keeps the logarithm of a flawless impression finite. */
const LEAST_IMPRESSION = 0.002;
/**
 * The acoustic model met few British voices, and their impression is worse by about this much than an American's.
 * No listener has rated accents against a British reference.
 */
const BRITISH_IMPRESSION = 0.003;

/** From 0, a heavy foreign accent, to 1. `british` is how far the reading was held to that accent, from 0 to 1. */
export function accentScore(wfst: number, impression: number, british: number, { accent }: Scale): number {
  const foreign = Math.max(0, impression - british * BRITISH_IMPRESSION);
  return clamp(accent.base + accent.wfst * wfst + accent.voice * Math.log(LEAST_IMPRESSION + foreign), 0, 1);
}
