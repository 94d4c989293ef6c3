import { DEFAULT_CATEGORIES } from '../paper/maxent.js';
import type { GmmRecipe } from './gmm-training.js';
import { GMM_RULES } from './grading-rules.js';
import type { JudgeRecipe } from './judge-training.js';

export type Recipe = GmmRecipe & JudgeRecipe;

/** No part of a model is trained on this fold. */
export const MEASURING_FOLD = 0;

const SHARED = {
  categories: DEFAULT_CATEGORIES,
  falseAlarms: { flagged: 0.055, certain: 0.004, decoded: null },
  rules: GMM_RULES,
};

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
  'Verdicts and grades': "Small networks, from the raters' scores and planted errors",
});

export const describeRecipe = (name: string, recipe: Recipe, seed: number): Record<string, string> => ({
  'Whole': `\`accentor train --recipe ${name} --seed ${seed}\``,
  'Acoustic model': `Monophone GMM-HMMs, ${recipe.mixtures} Gaussians a state, a frame every ${1_000 * recipe.step} ms`,
  ...describeJudges(recipe),
});
