import { WHISPER_SMALL } from '../../adapters/engine/neural/encoder-cache.js';
import { DEFAULT_CATEGORIES } from '../../core/scoring/maxent.js';
import type { Utterance } from '../../core/training/corpus.js';
import type { JudgeRecipe } from '../../core/training/judge-training.js';
import { describeJudges, MEASURING_FOLD } from '../../core/training/recipes.js';

/** The encoder's layers that the head reads. */
export const TAPS = [6, 9, 12];

/** The first two heads have each not heard one half (see `halfOf`). The model is the mean of all three. */
export const HEAD_FOLDS = ['13', '24', '1234'];

export const JUDGE_RECIPE: JudgeRecipe = { table: 'extended', categories: DEFAULT_CATEGORIES, falseAlarms: 0.05 };

export const PARTS = {
  'Whole': '`recipes/neural/train.ts`',
  'Encoder': `${WHISPER_SMALL.repository} (OpenAI, Apache 2.0) at revision ${WHISPER_SMALL.revision}, unchanged. `
    + 'It is downloaded, and is no part of this folder',
  'Acoustic model': `Three small heads of our own on the encoder's layers ${TAPS.join(', ')}, `
    + 'from the alignments of `classic`',
  ...describeJudges(JUDGE_RECIPE),
};

/** More of one voice costs encoding time and teaches little. */
const MOST_RECORDINGS_A_SPEAKER = 32;

export function selectUtterances(all: Utterance[]): Utterance[] {
  const counts = new Map<string, number>();
  return all.filter(({ fold, speaker }) => {
    counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
    return fold !== MEASURING_FOLD && counts.get(speaker)! <= MOST_RECORDINGS_A_SPEAKER;
  });
}
