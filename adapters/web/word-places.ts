// Where a result's words stand in the text that they came from.
import type { WordResult } from '../../core/result.js';
import { stopIn } from '../../core/text/phrasing/marks.js';

const LONG_WORDS = 16;

/** What stands before each word, and last what follows them all. */
export function gapsIn(text: string, words: Pick<WordResult, 'text'>[]): string[] {
  let from = 0;
  const gaps = words.map((word) => {
    const start = text.indexOf(word.text, from);
    if (start < 0) return ' ';
    const gap = text.slice(from, start);
    from = start + word.text.length;
    return gap;
  });
  return [...gaps, text.slice(from)];
}

/** The punctuation that touches the word before a gap. */
export const closingOf = (gap: string): string => /^\S*/.exec(gap)![0];

/** `text` with some of its words replaced by what was `typed` for their places. */
export const withWords = (text: string, words: Pick<WordResult, 'text'>[], typed: Record<number, string>): string =>
  gapsIn(text, words).map((gap, at) => gap + (typed[at]?.trim() ?? words[at]?.text ?? '')).join('');

/** The first and last word of each sentence, from its `gapsIn`. A very long one is cut, at a comma if it has one. */
export function sentencesIn(gaps: string[]): [number, number][] {
  const sentences: [number, number][] = [];
  for (let [first, last] = [0, 0]; last < gaps.length - 1; last++) {
    const [stop, length] = [stopIn(gaps[last + 1]), last - first + 1];
    const isLong = length >= (stop ? LONG_WORDS : 2 * LONG_WORDS);
    if (last < gaps.length - 2 && !isLong && (!stop || stop === ',')) continue;
    sentences.push([first, last]);
    first = last + 1;
  }
  return sentences;
}
