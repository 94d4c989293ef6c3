import { DEFAULT_CATEGORIES } from '../paper/maxent.js';
import type { GmmRecipe } from './gmm-training.js';
import type { JudgeRecipe } from './judge-training.js';

export type Recipe = GmmRecipe & JudgeRecipe;

/** No part of a model is trained on this fold. */
export const MEASURING_FOLD = 0;

const SHARED = {
  categories: DEFAULT_CATEGORIES,
  mostNatives: 900,
  refused: 0.013,
  offsets: { brief: -1, accented: 0, additions: -1.2, nativeAdditions: 0 },
  // Without an ear, more would flag these sounds for being hard, and not for being wrong.
  hardLeniency: 0.3,
  lostEndings: 1,
  openedClusters: 1,
  weights: { rated: 4, made: 1, plantedOnNative: 1, plantedOnLearner: 0.4 },
  bounds: {
    clear: [0.3, 2], voice: [0, 0], accent: [0, 0], pace: [0.05, 1], pauses: [1.4, 2], rhythm: [0.8, 1],
    tune: [0.35, 0.45],
  },
  shape: 4,
  // A GMM cannot tell a mild accent from none, so its grades are not spread as if it could.
  scale: { name: 'raters', accent: { base: 0.31, wfst: 0.41, voice: 0 } },
} as const;

export const RECIPES = {
  /** A 10 ms shift lets a phone be as short as quick speech makes it; the warps reach from men to young children. */
  classic: {
    ...SHARED, step: 0.01, mixtures: 32, table: 'extended', learners: true, degraded: 0.25, sharpening: 0.12,
    warps: [0.8, 0.85, 0.9, 0.95, 1, 1.05, 1.1, 1.15, 1.2, 1.26, 1.32],
  },
  paper: {
    ...SHARED, step: 0.015, mixtures: 128, table: 'paper', learners: false, degraded: 0, sharpening: 0, warps: [1],
  },
} satisfies Record<string, Recipe>;

export const describePaperModel = ({ table, categories }: Pick<Recipe, 'table' | 'categories'>): string =>
  `EM over the ${table} mismatch table; MaxEnt with ${categories} categories`;

/** The model card's rows for what stands on any acoustic model. */
export const describeJudges = (recipe: JudgeRecipe): Record<string, string> => ({
  'Transducers and perceptual scorer': describePaperModel(recipe),
  'Verdicts and grades': "Small networks and a monotone model, from the raters' scores and known errors",
});

export const describeRecipe = (name: string, recipe: Recipe, seed: number): Record<string, string> => ({
  'Whole': `\`accentor train --recipe ${name} --seed ${seed}\``,
  'Acoustic model': `Monophone GMM-HMMs, ${recipe.mixtures} Gaussians a state, a frame every ${1_000 * recipe.step} ms`,
  ...describeJudges(recipe),
});
