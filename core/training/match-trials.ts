// One hearing, tried against the right text and against others, teaches when to ask for a retake.
import { followReading, type Reading, type Span } from '../follow/reading.js';
import { fromRows, rowOf } from '../math/matrix.js';
import type { Random } from '../math/random.js';
import { mean, range } from '../math/statistics.js';
import type { Inputs } from '../math/scorer.js';
import type { Heard } from '../evidence/measures.js';
import { BRIEF_WORDS, describeMatch } from '../follow/text-match.js';
import type { PromptWord } from '../text/types.js';
import { plant } from './planting.js';

export interface MatchTrial {
  inputs: Inputs;
  other: boolean;
  /** The whole recording against its own text. */
  whole: boolean;
}

/** A recording of this many words is no reading of a brief prompt, even if it holds one of its words. */
const SENTENCE_WORDS = 5;
const LEAST_OPENING_WORDS = BRIEF_WORDS + 1;

export const ownTrial = (prompt: PromptWord[], reading: Reading, heard: Heard): MatchTrial[] => (
  reading.words.length > 0 ? [{ inputs: describeMatch(reading, prompt.length, heard), other: false, whole: true }] : []
);

/** `spans` are the parts of the recording to keep, in order. */
function trial(heard: Heard, text: PromptWord[], other: boolean, spans?: Span[]): MatchTrial[] {
  const { scores } = heard.hearing;
  const rows = spans?.flatMap(({ start, end }) => range(end - start).map((t) => rowOf(scores, start + t)));
  const part = rows ? { ...heard, hearing: { ...heard.hearing, scores: fromRows(rows, scores.columns) } } : heard;
  return ownTrial(text, followReading(text, part.hearing), part).map(({ inputs }) => ({ inputs, other, whole: false }));
}

/** One word of the recording: alone, said over again, or with a stray word beside it. */
function wordTrials(prompt: PromptWord[], { words }: Reading, heard: Heard, stranger: PromptWord, random: Random):
MatchTrial[] {
  const word = random.pick(words.filter(({ phones }) => phones.length >= 3));
  if (!word) return [];
  const mistaken =
    random.next() < 0.5 && plant(word.phones.map(({ expected }) => expected), undefined, undefined, random);
  const own = mistaken ? { ...prompt[word.index], pronunciations: [mistaken.phones] } : prompt[word.index];
  const silence = { start: 0, end: words[0].start };
  const spans = random.pick([
    [word], [silence, word, silence], [silence, word, silence, word], [word, silence, word, silence, word],
    [random.pick(words), silence, word],
  ]);
  return [...trial(heard, [own], false, spans), ...trial(heard, [stranger], true, spans)];
}

/** Readings that are cut short, have chatter before them or are of one word, and readings of other texts. */
export function matchTrials(
  prompt: PromptWord[],
  reading: Reading,
  heard: Heard,
  otherPrompt: () => PromptWord[],
  random: Random,
): MatchTrial[] {
  const own = new Set(prompt.map((word) => word.text.toLowerCase()));
  const differs = (text: PromptWord[]): boolean =>
    mean(text.map((word) => Number(own.has(word.text.toLowerCase())))) < 0.4;
  const strangers = (count: number): PromptWord[] => range(count).map(() => random.pick(otherPrompt()));
  const others = [otherPrompt(), [...otherPrompt(), ...otherPrompt()], strangers(1 + random.below(BRIEF_WORDS))];
  const partial = random.next() < 0.7 || prompt.length < 6
    ? [...prompt, ...otherPrompt()]
    : prompt.slice(Math.floor(prompt.length / 3));
  // The rest of the recording is then talk after the text.
  const opening = prompt.slice(0, LEAST_OPENING_WORDS + random.below(prompt.length / 2));
  const [stranger] = strangers(1);
  const nearly = random.shuffled([random.pick(prompt), stranger].slice(0, 1 + random.below(2)));
  return [
    ...trial(heard, partial, false),
    ...(opening.length < prompt.length ? trial(heard, opening, false) : []),
    ...others.filter(differs).flatMap((text) => trial(heard, text, true)),
    ...(reading.words.length >= SENTENCE_WORDS ? trial(heard, nearly, true) : []),
    ...(differs([stranger]) ? wordTrials(prompt, reading, heard, stranger, random) : []),
  ];
}
