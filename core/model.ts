import type { AcousticModel } from './acoustic/model.js';
import type { GradeModel } from './grade/model.js';
import type { Scale } from './grade/scale.js';
import type { Scorer } from './math/scorer.js';
import type { PaperModel } from './paper/scores.js';
import type { MISMATCH_TABLES } from './paper/substitutions.js';
import type { Detectors } from './verdict/chances.js';

export const SCORER_NAMES = ['sounds', 'additions', 'stress', 'otherText'] as const;
export type ScorerName = (typeof SCORER_NAMES)[number];

/** The small networks. */
export interface Scorers extends Detectors {
  /** From `describeMatch`: the chance that another text was read. */
  otherText: Scorer;
}

/** What stands on top of an acoustic model. */
export interface Judges {
  table: keyof typeof MISMATCH_TABLES;
  paper: PaperModel;
  scorers: Scorers;
  /** A retake is asked for when the chance of another text is above this. */
  mostOtherText: number;
  grade: GradeModel;
  scale: Scale;
}

export interface Model extends Judges {
  /** Name and version, as results give it. */
  id: string;
  acoustic: AcousticModel;
}
