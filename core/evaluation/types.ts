import type { RankedFeature } from '../paper/maxent.js';
import type { PaperExample } from '../training/paper-training.js';

export type EvaluationWord = PaperExample & { text: string; speaker: string };

export const METHODS = ['wfst', 'pwfstArgmax', 'pwfst', 'gop'] as const;
export type Method = (typeof METHODS)[number];

/** Pearson's r. Null where it is undefined: fewer than three points, or a side that does not vary. */
export type Correlation = number | null;

export interface Agreement {
  word: Correlation;
  speaker: Correlation;
}

/** A row of Table VI and a point of Fig. 5. */
export interface CategoryResult {
  categories: number;
  argmax: Agreement;
  expected: Agreement;
  /** The share of single ratings that fall in the most likely category. */
  accuracy: number | null;
  /** The accuracy of always naming the set's commonest category. */
  majorityAccuracy: number | null;
}

export interface SetResults {
  words: number;
  speakers: number;
  /** Native words without ratings, which count as rated 100. */
  assumedWords: number;
  /** Table VI and Fig. 5. Empty when the training words have no ratings. */
  byCategories: CategoryResult[];
  /** Table VII. */
  byMethod: Record<Method | 'human', Agreement>;
  /** Fig. 6: the correlation between speakers' scores when the machine sees only so many words of each. */
  byWordCount: { words: number; correlations: Record<Method, Correlation> }[];
}

/** A word of Fig. 7. */
export interface WordCorrelations {
  text: string;
  readings: number;
  correlations: Record<Method | 'human', Correlation>;
}

export interface Experiments {
  seed: number;
  /** Natives and learners. Null when there are no natives. */
  setA: SetResults | null;
  /** Learners only. */
  setB: SetResults;
  byWord: WordCorrelations[];
  /** Fig. 8. Both lists run from low entropy to high, and share no feature. */
  features: { categories: number; lowest: RankedFeature[]; highest: RankedFeature[] };
}
