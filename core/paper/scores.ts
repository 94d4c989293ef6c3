import { z } from 'zod';
import { mean } from '../math/statistics.js';
import type { PaperScores } from '../result.js';
import { type AlignmentModel, alignmentModelSchema, alignPhones, type PhonePair } from './alignment.js';
import { type Features, type MaxEntModel, maxEntModelSchema, mismatchFeatures, perceptualScore } from './maxent.js';
import type { DecodedWord } from './mismatches.js';

export interface PaperModel {
  native: AlignmentModel;
  learner: AlignmentModel;
  perceptual: MaxEntModel;
}

export const paperModelSchema: z.ZodType<PaperModel> = z.object({
  native: alignmentModelSchema,
  learner: alignmentModelSchema,
  perceptual: maxEntModelSchema,
});

export interface PaperWordScores extends PaperScores {
  /** The learner model's alignment, as that model has seen the most mismatches. */
  pairs: PhonePair[];
  /** The middle of the most likely category, where `pwfst` is the expected value. */
  pwfstArgmax: number;
}

/** What the perceptual model is shown of a word. */
export const featuresOf = (learner: AlignmentModel, { decoded, canonical, counts }: DecodedWord): Features =>
  counts ?? mismatchFeatures(alignPhones(learner, decoded, canonical).pairs);

export function scorePaperWord(model: PaperModel, word: DecodedWord): PaperWordScores {
  const { decoded, canonical, gop } = word;
  const native = alignPhones(model.native, decoded, canonical);
  const learner = alignPhones(model.learner, decoded, canonical);
  const { expected, argmax } = perceptualScore(model.perceptual, word.counts ?? mismatchFeatures(learner.pairs));
  // Equation 7, (a - b) / (a + b), in a form that cannot underflow.
  const wfst = Math.tanh((native.logProbability - learner.logProbability) / 2);
  return { pwfst: expected, wfst, gop, pairs: learner.pairs, pwfstArgmax: argmax };
}

/** A sentence's or a speaker's scores are the means over their words: equation 7 would saturate over so many phones. */
export function averagePaperScores(scores: readonly PaperScores[]): PaperScores {
  const average = (name: keyof PaperScores): number => mean(scores.map((score) => score[name]));
  return { pwfst: average('pwfst'), wfst: average('wfst'), gop: average('gop') };
}
