// Which of the recogniser's words are English that is in the sound, and where.
import { findReading, type Listened } from '../assess.js';
import { AccentorError } from '../errors.js';
import { meanFit, seconds, type Heard } from '../evidence/measures.js';
import { asInvited, type Aside, type Reading, type ReadWord } from '../follow/reading.js';
import { rowsOf } from '../math/matrix.js';
import { runsOf } from '../math/runs.js';
import { mean, sum } from '../math/statistics.js';
import type { Model } from '../model.js';
import type { Reference } from '../reference.js';
import type { Retake } from '../result.js';
import { draftOf, promptOf, type TranscriptWord } from './draft.js';
import type { Passage } from './transcribe.js';

/** Music and noise were all above this chance, and speech below it or else written with this confidence. */
const [SPEECHLESS, CONVINCING] = [0.6, 0.8];
/** Chances of English. Strongly accented English can fall under both, so alone they refuse nothing. */
const [DOUBTFUL_ENGLISH, UNLIKELY_ENGLISH] = [0.5, 0.1];
/**
 * Mean fits of the sounds: one that translations did not reach, and one that no learner's English fell to. A model
 * without an ear fits all speech less closely.
 */
const FITS = { withEar: { close: -0.67, far: -1 }, without: { close: -1.4, far: -1.8 } };
export const LEAST_WORDS = 3;
/** With more words than this not found, the search has lost its place, and those that it found are wrong too. */
const MOST_UNFOUND = { words: 5, share: 0.3 };
/** More speech between two words is no hesitation. The recogniser left it out, which is no fault of the speaker's. */
const MOST_HESITATION_SECONDS = 1.2;

/** The words that were found in the recording, with a reading that leaves none of them out. */
export interface Found {
  words: TranscriptWord[];
  reading: Reading;
}

function during(listened: Listened, { start, end }: Passage): Listened {
  const { hearing } = listened.heard;
  const scores = rowsOf(hearing.scores, Math.round(start / hearing.step), Math.round(end / hearing.step));
  return { ...listened, heard: { ...listened.heard, hearing: { ...hearing, scores } } };
}

function englishOf(passage: Passage, reference: Reference): TranscriptWord[] | undefined {
  try {
    return promptOf(draftOf(passage.words), reference);
  } catch (error) {
    if (error instanceof AccentorError) return undefined;
    throw error;
  }
}

/** Asked for English, the recogniser translates another language, confidently. Only the sounds give that away. */
const fits = (words: ReadWord[], heard: Heard, how: 'close' | 'far'): boolean =>
  mean(words.flatMap(({ phones }) => phones.map((phone) => meanFit(heard, phone))))
    > FITS[heard.hearing.ear ? 'withEar' : 'without'][how];

function wordsIn(passage: Passage, listened: Listened, model: Model, reference: Reference):
TranscriptWord[] | Retake['cause'] {
  const isConvincing = mean(passage.words.map(({ confidence }) => confidence)) > CONVINCING;
  if (passage.words.length === 0 || (passage.speechless > SPEECHLESS && !isConvincing)) return 'no-speech';
  const words = englishOf(passage, reference);
  // A word or two says little of its language.
  if (passage.english > (passage.words.length < LEAST_WORDS ? UNLIKELY_ENGLISH : DOUBTFUL_ENGLISH)) {
    return words ?? 'unclear';
  }
  const own = during(listened, passage);
  const reading = words?.length ? findReading(words, own, model) : undefined;
  if (reading && !('status' in reading) && fits(reading.words, own.heard, 'close')) return words!;
  return passage.english > UNLIKELY_ENGLISH ? 'unclear' : 'other-language';
}

/** Only the words in `kept` count. */
function foundOf(words: TranscriptWord[], { words: read, asides }: Reading, kept: ReadWord[], heard: Heard): Found {
  const isKept = new Set(kept);
  // In a reading, a short aside may be a sound added to a word. In talk it is an "uh".
  const others = [...asides, ...read.filter((word) => !isKept.has(word))]
    .map(({ start, end }): Aside => ({ start, end, repeat: true })).sort((a, b) => a.start - b.start);
  const gaps = [0, ...kept.map(({ end }) => end)].map((from, next) =>
    others.filter(({ start }) => start >= from && start < (kept[next]?.start ?? Infinity)));
  return {
    words: kept.map(({ index }) => words[index]),
    reading: {
      words: kept.map((word, index) => ({ ...word, index })),
      asides: gaps.flatMap((gap) =>
        (sum(gap.map((aside) => seconds(heard, aside))) > MOST_HESITATION_SECONDS ? gap.map(asInvited) : gap)),
    },
  };
}

/** A word that is not in the sound was the recogniser's invention, or its mending of the grammar. */
export function find(words: TranscriptWord[], listened: Listened, model: Model): Found | undefined {
  const reading = findReading(words, listened, model);
  if ('status' in reading) return undefined;
  if (words.length - reading.words.length > Math.max(MOST_UNFOUND.words, MOST_UNFOUND.share * words.length))
    return undefined;
  return foundOf(words, reading, reading.words, listened.heard);
}

/** One sentence in another language does not make its passage doubtful. */
function withoutTranslations({ words, reading }: Found, heard: Heard): Found {
  const sentences = runsOf(reading.words, ({ index }) => (words[index].stop ?? ',') !== ',');
  const english = sentences.filter((sentence) => sentence.length < LEAST_WORDS || fits(sentence, heard, 'far'));
  return foundOf(words, reading, english.flat(), heard);
}

export function recognise(passages: Passage[], listened: Listened, model: Model, reference: Reference):
Found | Retake['cause'] {
  const outcomes = passages.map((passage) => wordsIn(passage, listened, model, reference));
  const secondsOf = (kind: (outcome: typeof outcomes[number]) => boolean): number =>
    sum(passages.map(({ start, end }, i) => (kind(outcomes[i]) ? end - start : 0)));
  const understood = secondsOf(Array.isArray);
  const cause = (['other-language', 'unclear'] as const).find((one) => secondsOf((kind) => kind === one) > understood);
  if (cause || understood === 0) return cause ?? 'no-speech';
  const words = outcomes.flatMap((outcome) => (Array.isArray(outcome) ? outcome : []));
  if (words.length < LEAST_WORDS) return 'too-few-words';
  const found = find(words, listened, model);
  const english = found && withoutTranslations(found, listened.heard);
  return english?.words.length ? english : 'unclear';
}
