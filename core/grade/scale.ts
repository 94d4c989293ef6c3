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

/** From 0, a heavy foreign accent, to 1. */
export const accentScore = (wfst: number, impression: number, { accent }: Scale): number =>
  clamp(accent.base + accent.wfst * wfst + accent.voice * Math.log(LEAST_IMPRESSION + impression), 0, 1);
