import { rowOf, type Matrix } from '../math/matrix.js';
import { range, sum } from '../math/statistics.js';
import type { Dictation } from './dictation.js';
import type { Branch, Writer } from './recogniser.js';
import { OPENING_LENGTH } from './tokens.js';

/** Another word in place of a dictation's tokens `start` up to `end`. */
export interface Swap {
  start: number;
  end: number;
  token: number;
}

/** The tokens after a word that still say much about it. */
const FOLLOWING = 4;
/** Each row of a run gives 200 kB of log-probabilities. */
const SWAPS_A_RUN = 16;

const rowsFrom = (chances: Matrix): Float32Array[] => range(chances.rows).map((row) => rowOf(chances, row));

/** The log-probabilities that a writer, having opened with `first`, gives along `tokens`. */
export async function retrace(
  writer: Writer,
  first: Float32Array,
  tokens: number[],
  bias: Float32Array,
): Promise<Dictation> {
  return { tokens, chances: [first, ...rowsFrom(await writer.write(tokens.slice(0, -1), bias))] };
}

/** For each swap, the log-likelihood ratio of the text with it against the text as `writer` wrote it. */
export async function weighSwaps(
  writer: Writer,
  { tokens, chances }: Dictation,
  swaps: Swap[],
  bias: Float32Array,
): Promise<number[]> {
  const ratios: number[] = [];
  for (let done = 0; done < swaps.length; done += SWAPS_A_RUN) {
    const some = swaps.slice(done, done + SWAPS_A_RUN);
    const sequels = some.map(({ end }) => tokens.slice(end, end + FOLLOWING));
    const branches = some.map(({ start, token }, i): Branch =>
      ({ after: OPENING_LENGTH + start, tokens: [token, ...sequels[i].slice(0, -1)] }));
    const rows = rowsFrom(await writer.consider(branches, bias));
    some.forEach(({ start, end, token }, i) => {
      const own = rows.splice(0, branches[i].tokens.length);
      const written = tokens.slice(start, end + FOLLOWING).map((was, k) => chances[start + k][was]);
      ratios.push(chances[start][token] + sum(sequels[i].map((next, k) => own[k][next])) - sum(written));
    });
  }
  return ratios;
}
