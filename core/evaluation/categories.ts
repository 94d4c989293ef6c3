import type { MismatchTable } from '../paper/substitutions.js';
import { range } from '../math/statistics.js';
import { categoryOf, MAX_CATEGORIES, type MaxEntModel, MIN_CATEGORIES, perceptualScore } from '../paper/maxent.js';
import { featuresOf } from '../paper/scores.js';
import { trainAlignmentModel } from '../training/alignment-em.js';
import { trainMaxEnt } from '../training/maxent-training.js';
import { type PaperExample, ratedFeatures } from '../training/paper-training.js';
import type { AlignmentModel } from '../paper/alignment.js';
import { agreement, type ScoredWord } from './agreement.js';
import type { CategoryResult } from './types.js';

/** A perceptual model for each number of categories, and the transducer whose alignments they were fitted to. */
export interface Refit {
  learner: AlignmentModel;
  perceptual: MaxEntModel[];
}

/** Null when no training word is rated. */
export function refitCategories(training: readonly PaperExample[], table: MismatchTable): Refit | null {
  if (training.every(({ ratings }) => ratings.length === 0)) return null;
  const learner = trainAlignmentModel(training.filter(({ native }) => !native), table).model;
  const rated = ratedFeatures(learner, training);
  const perceptual = range(MAX_CATEGORIES - MIN_CATEGORIES + 1).map((i) => trainMaxEnt(rated, MIN_CATEGORIES + i));
  return { learner, perceptual };
}

/** Table VI and Fig. 5. */
export function compareCategories({ learner, perceptual }: Refit, words: readonly ScoredWord[]): CategoryResult[] {
  const features = words.map((word) => featuresOf(learner, word));

  return perceptual.map((model) => {
    const { categories } = model;
    const rescored = words.map(({ speaker, human, ratings }, i) => (
      { speaker, human, ratings, ...perceptualScore(model, features[i]) }
    ));

    const ratingsByCategory = new Array<number>(categories).fill(0);
    let hits = 0;
    let total = 0;
    for (const { ratings, human, argmax } of rescored) {
      for (const rating of ratings.length > 0 ? ratings : [human]) {
        const category = categoryOf(rating, categories);
        ratingsByCategory[category]++;
        if (category === categoryOf(argmax, categories)) hits++;
        total++;
      }
    }
    return {
      categories,
      argmax: agreement(rescored, (word) => word.argmax, (word) => word.human),
      expected: agreement(rescored, (word) => word.expected, (word) => word.human),
      accuracy: total > 0 ? hits / total : null,
      majorityAccuracy: total > 0 ? Math.max(...ratingsByCategory) / total : null,
    };
  });
}
