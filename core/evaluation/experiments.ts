import type { MismatchTable } from '../paper/substitutions.js';
import { AccentorError } from '../errors.js';
import { mean } from '../math/statistics.js';
import { type MaxEntModel, rankFeatures } from '../paper/maxent.js';
import { type PaperModel, scorePaperWord } from '../paper/scores.js';
import { forEachMethod, methodAgreement, raterAgreement, type ScoredWord } from './agreement.js';
import { correlationByWord } from './by-word.js';
import { compareCategories, type Refit, refitCategories } from './categories.js';
import type { EvaluationWord, Experiments, SetResults } from './types.js';
import { correlationByWordCount } from './word-count.js';

export type { EvaluationWord, Experiments } from './types.js';

export interface ExperimentInput {
  /** Measured as it is, in Table VII and Figs. 6 to 8. */
  model: PaperModel;
  /** With `training`, refits the learner transducer and the perceptual model for Table VI and Fig. 5. */
  table: MismatchTable;
  training: readonly EvaluationWord[];
  test: readonly EvaluationWord[];
  seed: number;
}

export const ASSUMED_NATIVE_RATING = 100;
/** The prior keeps a rarer feature's weights near 0, so its entropy is high for lack of evidence alone. */
export const MIN_FEATURE_WORDS = 10;
const LOWEST_ENTROPY_FEATURES = 15;
const HIGHEST_ENTROPY_FEATURES = 10;

const isRated = ({ ratings }: EvaluationWord): boolean => ratings.length > 0;

function scoreWord(model: PaperModel, word: EvaluationWord): ScoredWord {
  const human = isRated(word) ? mean(word.ratings) : ASSUMED_NATIVE_RATING;
  return { ...word, human, scores: scorePaperWord(model, word) };
}

function measureSet(words: ScoredWord[], refit: Refit | null, seed: number): SetResults {
  // With no native rated twice, a human figure for Set A would be Set B's under another name.
  const natives = words.filter(({ native }) => native);
  const ratersCoverSet = natives.length === 0 || natives.some(({ ratings }) => ratings.length > 1);
  return {
    words: words.length,
    speakers: new Set(words.map(({ speaker }) => speaker)).size,
    assumedWords: words.filter((word) => !isRated(word)).length,
    byCategories: refit ? compareCategories(refit, words) : [],
    byMethod: {
      human: ratersCoverSet ? raterAgreement(words) : { word: null, speaker: null },
      ...forEachMethod((method) => methodAgreement(words, method)),
    },
    byWordCount: correlationByWordCount(words, seed),
  };
}

function extremeFeatures(model: MaxEntModel): Experiments['features'] {
  const ranked = rankFeatures(model, MIN_FEATURE_WORDS);
  return {
    categories: model.categories,
    lowest: ranked.slice(0, LOWEST_ENTROPY_FEATURES),
    highest: ranked.slice(LOWEST_ENTROPY_FEATURES).slice(-HIGHEST_ENTROPY_FEATURES),
  };
}

/** The experiments of the paper's section V. A learner's word without ratings is left out of the test. */
export function runExperiments({ model, table, training, test, seed }: ExperimentInput): Experiments {
  if (!test.some(isRated)) {
    throw new AccentorError('corpus', 'No test word has ratings, so there is nothing to compare the scores with.');
  }
  const words = test.filter((word) => word.native || isRated(word)).map((word) => scoreWord(model, word));
  const learners = words.filter(({ native }) => !native);
  const refit = refitCategories(training, table);
  return {
    seed,
    setA: learners.length < words.length ? measureSet(words, refit, seed) : null,
    setB: measureSet(learners, refit, seed),
    byWord: correlationByWord(words),
    features: extremeFeatures(model.perceptual),
  };
}
