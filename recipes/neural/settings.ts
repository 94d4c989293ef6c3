import { WHISPER_SMALL } from '../../adapters/engine/neural/encoder-cache.js';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { DEFAULT_CATEGORIES } from '../../core/paper/maxent.js';
import type { Utterance } from '../../core/training/corpus.js';
import type { JudgeRecipe } from '../../core/training/judge-training.js';
import { describeJudges, MEASURING_FOLD } from '../../core/training/recipes.js';

/** The encoder's layers that the heads read. The ears read the first two, and the layers above are never run. */
export const TAPS = [3, 6, 9];

/** The first two heads and ears have each not heard one half (see `halfOf`). The model is the mean of all three. */
export const NETWORK_FOLDS = ['13', '24', '1234'];

export const JUDGE_RECIPE: JudgeRecipe = {
  table: 'extended',
  categories: DEFAULT_CATEGORIES,
  mostNatives: Infinity,
  refused: 0.006,
  offsets: { brief: -1.4, accented: -1, additions: -1.6, nativeAdditions: 1 },
  hardLeniency: 1.45,
  lostEndings: 8,
  openedClusters: 8,
  weights: { rated: 4, made: 0.6, plantedOnNative: 0.3, plantedOnLearner: 1.3 },
  british: { right: 6, wrong: 2.2, brief: 0.3, running: 3.6 },
  bounds: {
    doubt: [0, 0.03], flagged: [0.17, 0.25], clear: [0.59, 2], voice: [3.7, 4], accent: [0.1, 0.11], pace: [0.1, 0.11],
    pauses: [1.4, 1.6], rhythm: [0.8, 1], tune: [0.35, 0.45],
  },
  shape: 2,
  scale: { name: 'teacher', accent: { base: -0.38, wfst: 0, voice: -0.235 } },
};

export const PARTS = {
  'Whole': '`recipes/neural/train.ts`',
  'Encoder': `${WHISPER_SMALL.repository} (OpenAI, Apache 2.0) at revision ${WHISPER_SMALL.revision}, unchanged. `
    + 'It is downloaded, and is no part of this folder',
  'Acoustic model': `Three heads and three ears, small networks of our own on the encoder's layers ${TAPS.join(', ')}, `
    + 'from the alignments of `classic`',
  'Speech with known mistakes': "The native speakers' own sounds, spliced into their other words; and changed phone "
    + 'strings and whole accents, spoken by 37 voices of Kokoro-82M (hexgrad, Apache 2.0)',
  'British speech': "For the scorers alone: four of those voices, and the corpora's speakers who sound British",
  ...describeJudges(JUDGE_RECIPE),
};

/** Its speakers' first language is not recorded. Most are native, and the rest say these few words well enough. */
const TAKEN_AS_NATIVE = 'speech-commands/';

export const readTrainingSpeech = async (corpora: string[]): Promise<Utterance[]> => (await readCorpora(corpora))
  .filter(({ fold }) => fold !== MEASURING_FOLD)
  .map((utterance) => ({ ...utterance, native: utterance.native || utterance.id.startsWith(TAKEN_AS_NATIVE) }));

/** The corpora with the most voices for their length. Their Americans show what is not British. */
export const RELABELLED = /^(?:librispeech-voices|speech-commands)\//;

/** More of one voice costs encoding time and teaches little. */
const MOST_RECORDINGS_A_SPEAKER = 20;

export function selectUtterances(all: Utterance[]): Utterance[] {
  const counts = new Map<string, number>();
  return all.filter(({ speaker }) => {
    counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
    return counts.get(speaker)! <= MOST_RECORDINGS_A_SPEAKER;
  });
}
