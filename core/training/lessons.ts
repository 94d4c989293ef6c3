import type { Heard } from '../evidence/measures.js';
import { observeReading, observeWord, type ObservedWord } from '../evidence/sounds.js';
import { withAttempts } from '../follow/attempts.js';
import { followReading, type Reading, type ReadWord } from '../follow/reading.js';
import { BRIEF_WORDS } from '../follow/text-match.js';
import { observed, type Observed } from '../grade/weighing.js';
import { zeros } from '../math/matrix.js';
import type { Random } from '../math/random.js';
import { median, range } from '../math/statistics.js';
import type { DecodedWord } from '../paper/mismatches.js';
import type { PromptWord } from '../text/types.js';
import type { Utterance } from './corpus.js';
import { matchTrials, ownTrial, type MatchTrial } from './match-trials.js';
import { meantPrompt, phoneRating, promptOf } from './material.js';
import { plant, plantOther, plantVowel, type Planted } from './planting.js';

/** All that the scorers can learn from one hearing of one recording. Its hearing keeps no scores, which are large. */
export interface Lesson extends Observed {
  utterance: Utterance;
  /** Heard through added noise or a telephone band. */
  degraded: boolean;
  /** Words with a known error: one that made speech holds, or else one planted in the prompt. */
  planted: (Planted & { word: ObservedWord })[];
  matches: MatchTrial[];
  /** Each word by a search under the mismatch table, where the recipe decodes so. */
  searched?: DecodedWord[];
}

/** Words that are changed in one pass stand this far apart, so that each has correct neighbours. */
const PLANTING_STRIDE = 3;
const OTHER_WORD_SHARE = 0.15;
/** British speech is scarce, and only its vowels have something new to teach. Each word has this many planted. */
const VOWELS_PLANTED = 3;
const NATURAL_PAUSE_SECONDS = 0.1;
/** Trying a recording against other texts takes longer than all else that is learnt from it. */
const TRIED_SHARE = { learner: 0.5, native: 0.15 };

export const isWellRead = ({ native, accuracy }: Utterance): boolean => native || (!!accuracy && median(accuracy) >= 8);

export const isCorrect = (utterance: Utterance, { index, phones }: ReadWord): boolean =>
  phones.every((_, p) => phoneRating(utterance, index, p) === 2);

export const isBrief = ({ words }: Utterance): boolean => words.length <= BRIEF_WORDS;

const follow = (prompt: PromptWord[], { hearing }: Heard): Reading =>
  withAttempts(followReading(prompt, hearing), prompt, hearing);

/** Each pass changes the words whose place leaves that remainder. */
function passesOver(utterance: Utterance, words: number, random: Random): number[] {
  if (utterance.accent === 'gb') return range(VOWELS_PLANTED).flatMap(() => range(PLANTING_STRIDE));
  if (utterance.made || !isWellRead(utterance)) return [];
  if (words === 1) return [0, 0];
  return utterance.native && !isBrief(utterance) ? [random.below(PLANTING_STRIDE)] : range(PLANTING_STRIDE);
}

function plantErrors(
  utterance: Utterance,
  prompt: PromptWord[],
  { words }: Reading,
  heard: Heard,
  otherPrompt: () => PromptWord[],
  random: Random,
): Lesson['planted'] {
  return passesOver(utterance, words.length, random).flatMap((pass) => {
    const changes = new Map<number, Planted>();
    words.forEach((word, place) => {
      if (place % PLANTING_STRIDE !== pass || word.phones.length < 2 || !isCorrect(utterance, word)) return;
      if (utterance.words[word.index].meant) return;
      const [before, after] = [words[place - 1]?.phones.at(-1), words[place + 1]?.phones[0]];
      const said = word.phones.map(({ expected }) => expected);
      const change = utterance.accent === 'gb' ? plantVowel(said, random)
        : random.next() < OTHER_WORD_SHARE ? plantOther(said, random.pick(otherPrompt()).pronunciations[0])
          : plant(said, before?.expected.phone, after?.expected.phone, random);
      if (change) changes.set(word.index, change);
    });
    if (changes.size === 0) return [];
    const changed = prompt.map((word, index) =>
      (changes.has(index) ? { ...word, pronunciations: [changes.get(index)!.phones] } : word));
    const reading = follow(changed, heard);
    return reading.words.flatMap(({ index }, place) =>
      (changes.has(index) ? [{ ...changes.get(index)!, word: observeWord(reading, place, changed, heard) }] : []));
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
  const followed = followReading(prompt, heard.hearing);
  const reading = withAttempts(followed, prompt, heard.hearing);
  // Transcripts lack punctuation. Where a native speaker paused, a pause is natural.
  reading.words.slice(1).forEach(({ start }, place) => {
    const { index, end } = reading.words[place];
    if (utterance.native && (start - end) * heard.hearing.step > NATURAL_PAUSE_SECONDS) prompt[index].pauseAfter = true;
  });
  const words = observeReading(reading, prompt, heard);
  const otherPrompt = (): PromptWord[] => promptOf(random.pick(others));
  const isTried = random.next() < TRIED_SHARE[utterance.native ? 'native' : 'learner'];
  return {
    ...observed(prompt, reading, words, heard), utterance, degraded,
    heard: { ...heard, hearing: { ...heard.hearing, ratings: null, ear: null, scores: zeros(0, 0) } },
    planted: [
      ...plantErrors(utterance, prompt, reading, heard, otherPrompt, random),
      ...words.flatMap((word) => {
        const { meant } = utterance.words[word.read.index];
        return meant ? [{ ...meant, word }] : [];
      }),
    ],
    matches: [
      ...ownTrial(prompt, followed, heard),
      ...(isTried ? matchTrials(prompt, followed, heard, otherPrompt, random) : []),
    ],
  };
}
