import type compromise from 'compromise/two';
import { requireLibrary } from './on-demand.js';

interface Term {
  tags: string[];
  offset: { start: number; length: number };
}

let tagger: typeof compromise | undefined;

/** The part-of-speech tags of each word of one sentence, such as `Verb` and `PastTense`. */
export function tagWords(words: string[]): Set<string>[] {
  tagger ??= requireLibrary('compromise/two') as typeof compromise;
  const terms = (tagger(words.join(' ')).json({ offset: true }) as { terms: Term[] }[]).flatMap((one) => one.terms);
  let start = 0;
  return words.map((word) => {
    const [from, to] = [start, (start += word.length + 1)];
    // Of "well-known" the last part counts.
    const term = terms.findLast(({ offset }) => offset.length > 0 && offset.start >= from && offset.start < to);
    return new Set(term?.tags);
  });
}
