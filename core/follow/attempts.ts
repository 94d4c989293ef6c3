import type { Hearing } from '../acoustic/model.js';
import { rowsOf } from '../math/matrix.js';
import type { PromptWord } from '../text/types.js';
import { forceAlign, type Reading, type ReadWord, type Span } from './reading.js';

/** More words than this in a row that match nothing were not attempted: something else was said. */
const MOST_ATTEMPTED_WORDS = 2;
const LEAST_SECONDS_A_SOUND = 0.06;

function alignWithin(prompt: PromptWord[], first: number, end: number, span: Span, hearing: Hearing): ReadWord[] {
  const words = prompt.slice(first, end);
  const sounds = words.flatMap(({ pronunciations }) => pronunciations[0]).length;
  if ((span.end - span.start) * hearing.step < LEAST_SECONDS_A_SOUND * sounds) return [];
  const shifted = <T extends Span>(part: T): T => ({
    ...part,
    start: span.start + part.start,
    end: span.start + part.end,
  });
  return (forceAlign(words, { ...hearing, scores: rowsOf(hearing.scores, span.start, span.end) }) ?? [])
    .map((word) => ({ ...shifted(word), index: first + word.index, phones: word.phones.map(shifted) }));
}

/**
 * A word said very badly fits no better than any other speech, and so looks left out. Where such speech stands just
 * where a word is lacking, this takes it as the attempt at that word, so that the learner is told what went wrong.
 */
export function withAttempts({ words, asides }: Reading, prompt: PromptWord[], hearing: Hearing): Reading {
  const attempts = [...words, undefined].flatMap((next, place) => {
    const previous = words[place - 1];
    const [first, end] = [(previous?.index ?? -1) + 1, next?.index ?? prompt.length];
    if (end === first || end - first > MOST_ATTEMPTED_WORDS) return [];
    const between = asides.filter((aside) =>
      !aside.repeat && aside.start >= (previous?.end ?? 0) && aside.end <= (next?.start ?? Infinity));
    if (between.length === 0) return [];
    return alignWithin(prompt, first, end, { start: between[0].start, end: between.at(-1)!.end }, hearing);
  });
  return {
    words: [...words, ...attempts].sort((a, b) => a.index - b.index),
    asides: asides.filter(({ start, end }) => !attempts.some((word) => word.start < end && word.end > start)),
  };
}
