import type { MismatchTable } from '../paper/substitutions.js';
import { AccentorError } from '../errors.js';
import type { DecodedWord } from '../paper/mismatches.js';
import { featuresOf, type PaperModel } from '../paper/scores.js';
import type { AlignmentModel } from '../paper/alignment.js';
import { trainAlignmentModel } from './alignment-em.js';
import { checkCategories, type RatedFeatures, trainMaxEnt } from './maxent-training.js';

export type PaperExample = DecodedWord & {
  native: boolean;
  /** Each rater's score for the word, 0 to 100. May be empty. */
  ratings: number[];
};

export interface PaperTrainingOptions {
  table: MismatchTable;
  categories: number;
  /** Supplies, unchanged, each part for which there is no data. */
  base?: PaperModel;
}

/** The rated words, as the perceptual model sees them. */
export const ratedFeatures = (learner: AlignmentModel, words: readonly PaperExample[]): RatedFeatures[] =>
  words
    .filter(({ ratings }) => ratings.length > 0)
    .map((word) => ({ features: featuresOf(learner, word), ratings: word.ratings }));

function requireAllData(words: readonly PaperExample[]): void {
  const missing = [
    !words.some((word) => word.native) && 'no words read by native speakers',
    !words.some((word) => !word.native) && 'no words read by learners',
    !words.some((word) => word.ratings.length > 0) && 'no words with ratings',
  ].filter((lack) => lack !== false);
  if (missing.length === 0) return;
  throw new AccentorError(
    'corpus',
    `The training data has ${missing.join(' and ')}. Add a corpus that has them, or start from a trained model.`,
  );
}

export function trainPaperModel(words: readonly PaperExample[], options: PaperTrainingOptions): PaperModel {
  const { table, categories, base } = options;
  checkCategories(categories);
  if (!base) requireAllData(words);

  const trainGroup = (group: 'native' | 'learner'): AlignmentModel => {
    const pairs = words.filter((word) => word.native === (group === 'native'));
    return base && pairs.length === 0 ? base[group] : trainAlignmentModel(pairs, table).model;
  };
  const native = trainGroup('native');
  const learner = trainGroup('learner');
  const rated = ratedFeatures(learner, words);
  return { native, learner, perceptual: base && rated.length === 0 ? base.perceptual : trainMaxEnt(rated, categories) };
}
