import { argMax, range } from '../math/statistics.js';
import type { Writer } from './recogniser.js';
import { END, FORBIDDEN, lastRow } from './tokens.js';

/** What the recogniser wrote, and before each token, the log-probabilities of all that it might have written. */
export interface Dictation {
  /** With `END`, unless the budget ran out. */
  tokens: number[];
  chances: Float32Array[];
}

/** About twice what fast speech needs. With it, 30 seconds stay within the decoder's 448 places. */
const TOKENS_A_SECOND = 8;
const SPARE_TOKENS = 8;
/** A learner may well say a thing three times. More is the recogniser going round in a circle. */
const MOST_REPEATS = 3;

/** The tokens that would begin one more round of a phrase that has just been written `MOST_REPEATS` times. */
function circling(tokens: number[]): number[] {
  return range(Math.floor(tokens.length / MOST_REPEATS)).flatMap((shorter) => {
    const period = shorter + 1;
    const recent = tokens.slice(-period * MOST_REPEATS);
    return recent.every((token, i) => token === recent[i % period]) ? [recent[0]] : [];
  });
}

/** Writes the likeliest token, again and again, until the text ends or is longer than anyone could have said. */
export async function dictate(
  writer: Writer,
  first: Float32Array,
  bias: Float32Array,
  seconds: number,
): Promise<Dictation> {
  const { tokens, chances }: Dictation = { tokens: [], chances: [] };
  for (let next = first; ; next = lastRow(await writer.write(tokens.slice(-1), bias))) {
    for (const token of circling(tokens)) next[token] = FORBIDDEN;
    chances.push(next);
    tokens.push(argMax(next));
    if (tokens.at(-1) === END || tokens.length >= SPARE_TOKENS + TOKENS_A_SECOND * seconds) return { tokens, chances };
  }
}
