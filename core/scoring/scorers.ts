import type { Scorer } from '../math/scorer.js';

/** The chances above which a verdict is given. Training sets them from the false alarms that they would raise. */
export interface Thresholds {
  /** A sound is decoded as another, for the paper's scores. Null: a search under the mismatch table decodes it. */
  decoded: number | null;
  flagged: number;
  /** In place of `flagged` and `extra`, where that is higher, in a recording that is clipped or holds another voice. */
  disturbed: number;
  /** Of the rater's chance that listeners call a flagged sound wrong. */
  wrong: number;
  /** Evidence this clear makes a sound wrong however well the rest was read. */
  certain: number;
  extra: number;
  /** An added sound fails its word. */
  certainExtra: number;
  stress: number;
  otherText: number;
}

export const SCORER_NAMES = ['detector', 'additions', 'rater', 'word', 'phrase', 'stress', 'otherText'] as const;
export type ScorerName = (typeof SCORER_NAMES)[number];

/** Everything that is learnt from raters and from known errors, for one acoustic model. */
export interface Scorers {
  /** From a `Sound`: the chance that it was not the expected one. */
  detector: Scorer;
  /** From a `Gap`: the chance that a sound was added. */
  additions: Scorer;
  /** From `raterInputs`: the listeners' rating, and the chance that they call the sound wrong. */
  rater: Scorer;
  /** From `wordInputs`: the listeners' rating of the word. */
  word: Scorer;
  /** From `phraseInputs`: their total, accuracy, fluency and prosody. */
  phrase: Scorer;
  stress: Scorer;
  /** From `describeMatch`: the chance that another text was read. */
  otherText: Scorer;
  thresholds: Thresholds;
  /** The detector's chance at which a right and a wrong sound are as likely to look so. */
  evenOdds: number;
}
