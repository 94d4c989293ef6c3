import type { AcousticModel } from './acoustic/model.js';
import type { MISMATCH_TABLES } from './paper/substitutions.js';
import type { PaperModel } from './paper/scores.js';
import type { Rules } from './scoring/rules.js';
import type { Scorers } from './scoring/scorers.js';

/** What stands on top of an acoustic model. */
export interface Judges {
  table: keyof typeof MISMATCH_TABLES;
  paper: PaperModel;
  scorers: Scorers;
  rules: Rules;
}

export interface Model extends Judges {
  /** Name and version, as results give it. */
  id: string;
  acoustic: AcousticModel;
}
