import { followReading, type Reading, type ReadWord } from '../follow/reading.js';
import { zeros } from '../math/matrix.js';
import type { Random } from '../math/random.js';
import { median, range } from '../math/statistics.js';
import type { Phone } from '../phones.js';
import { seconds, type Heard } from '../evidence/measures.js';
import { observeWord, type ObservedWord } from '../evidence/sounds.js';
import { observeReading } from '../scoring/weighing.js';
import type { PromptWord } from '../text/types.js';
import type { Utterance } from './corpus.js';
import { matchTrials, ownTrial, type MatchTrial } from './match-trials.js';
import { meantPrompt, phoneRating, promptOf } from './material.js';
import { plant, type Planted } from './planting.js';

/** All that the scorers can learn from one hearing of one recording. */
export interface Lesson {
  utterance: Utterance;
  /** Heard through added noise or a telephone band. */
  degraded: boolean;
  prompt: PromptWord[];
  /** Without `hearing.scores`, which are large and no longer needed. */
  heard: Heard;
  reading: Reading;
  /** The words that were read, but for those in which made speech holds a mistake. */
  words: ObservedWord[];
  /** Words with a known error: one that made speech holds, or else one planted in the prompt. */
  planted: (Planted & { word: ObservedWord })[];
  matches: MatchTrial[];
  /** Each word's phones by a search under the mismatch table, where the recipe decodes so. */
  searched?: Phone[][];
}

/** Words that are changed in one pass stand this far apart, so that each has correct neighbours. */
const PLANTING_STRIDE = 3;
const NATURAL_PAUSE_SECONDS = 0.1;
/** Trying a recording against other texts takes longer than all else that is learnt from it. */
const TRIED_SHARE = 0.5;

export const isWellRead = ({ native, accuracy }: Utterance): boolean => native || (!!accuracy && median(accuracy) >= 8);

export const isCorrect = (utterance: Utterance, { index, phones }: ReadWord): boolean =>
  phones.every((_, p) => phoneRating(utterance, index, p) === 2);

function plantErrors(
  utterance: Utterance,
  prompt: PromptWord[],
  { words }: Reading,
  heard: Heard,
  random: Random,
): Lesson['planted'] {
  const passes = utterance.native ? [random.below(PLANTING_STRIDE)] : range(PLANTING_STRIDE);
  return passes.flatMap((pass) => {
    const changes = new Map<number, Planted>();
    words.forEach((word, place) => {
      if (place % PLANTING_STRIDE !== pass || word.phones.length < 2 || !isCorrect(utterance, word)) return;
      const [before, after] = [words[place - 1]?.phones.at(-1), words[place + 1]?.phones[0]];
      const change = plant(
        word.phones.map(({ expected }) => expected),
        before?.expected.phone,
        after?.expected.phone,
        random,
      );
      if (change) changes.set(word.index, change);
    });
    if (changes.size === 0) return [];
    const changed = prompt.map((word, index) =>
      changes.has(index) ? { ...word, pronunciations: [changes.get(index)!.phones] } : word,
    );
    const reading = followReading(changed, heard.hearing);
    return reading.words.flatMap(({ index }, place) =>
      (changes.has(index) ? [{ ...changes.get(index)!, word: observeWord(reading, place, heard) }] : []));
  });
}

export function prepareLesson(
  utterance: Utterance,
  heard: Heard,
  degraded: boolean,
  others: Utterance[],
  random: Random,
): Lesson {
  const prompt = meantPrompt(utterance);
  const reading = followReading(prompt, heard.hearing);
  // Transcripts lack punctuation. Where a native speaker paused, a pause is natural.
  reading.words.slice(1).forEach(({ start }, place) => {
    const { index, end } = reading.words[place];
    if (utterance.native && seconds(heard, { start: end, end: start }) > NATURAL_PAUSE_SECONDS)
      prompt[index].pauseAfter = true;
  });
  const observed = observeReading(reading, heard);
  const meantOf = ({ read }: ObservedWord): Planted | undefined => utterance.words[read.index].meant;
  const isPlanted = isWellRead(utterance) && !utterance.made;
  const isTried = random.next() < (utterance.native ? TRIED_SHARE / 2 : TRIED_SHARE);
  return {
    utterance, degraded, prompt, reading,
    heard: { ...heard, hearing: { ...heard.hearing, ratings: null, ear: null, scores: zeros(0, 0) } },
    words: observed.filter((word) => !meantOf(word)),
    planted: isPlanted
      ? plantErrors(utterance, prompt, reading, heard, random)
      : observed.filter(meantOf).map((word) => ({ ...meantOf(word)!, word })),
    matches: [
      ...ownTrial(prompt, reading, heard),
      ...(isTried ? matchTrials(prompt, reading, heard, () => promptOf(random.pick(others)), random) : []),
    ],
  };
}
