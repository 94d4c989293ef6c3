// Whether a refit agrees with its listeners better than the score that it would replace.
import { deviation, mean } from '../math/statistics.js';
import type { MaxEntModel } from '../paper/maxent.js';
import { type Refit, refitScore } from '../paper/refit.js';
import { heldOut, type RatedRecording, trainRefit } from '../training/refit-training.js';
import { agreement, groupBy } from './agreement.js';
import type { Correlation } from './types.js';

export interface Closeness {
  /** Pearson's r over recordings, and over speakers' means. */
  recording: Correlation;
  speaker: Correlation;
  /** The mean distance between the two scores, in points. */
  gap: number;
  /** How much higher the first is, on average. */
  lean: number;
}

export interface RefitReport {
  recordings: number;
  speakers: number;
  before: Closeness;
  after: Closeness;
  verdict: 'better' | 'no-closer' | 'could-be-chance' | 'ranks-worse';
}

type Rated = Pick<RatedRecording, 'speaker' | 'ratings'>;

const FOLDS = 5;
/** One-sided 95% for Student's t with 8 speakers, and stricter with more. */
const LEAST_T = 1.9;
/** Each fold has a slope of its own, which alone costs a little correlation. */
const CORRELATION_SLACK = 0.02;
/** Giving everyone the average also narrows the gap, and would make no grade. */
const LEAST_CORRELATION = 0.4;

export function closeness(rated: Rated[], scores: number[]): Closeness {
  const pairs = rated.map(({ speaker, ratings }, i) => ({ speaker, human: mean(ratings), score: scores[i] }));
  const { word, speaker } = agreement(pairs, ({ score }) => score, ({ human }) => human);
  const errors = pairs.map(({ score, human }) => score - human);
  return { recording: word, speaker, gap: mean(errors.map(Math.abs)), lean: mean(errors) };
}

/** The speaker is the unit of evidence, since one speaker's recordings err alike. Correlations use `order`. */
export function compareScores(rated: Rated[], earlier: number[], later: number[], order = later): RefitReport {
  const { recording, speaker } = closeness(rated, order);
  const [before, after] = [closeness(rated, earlier), { ...closeness(rated, later), recording, speaker }];
  const changes = rated.map(({ speaker, ratings }, i) =>
    ({ speaker, gain: Math.abs(earlier[i] - mean(ratings)) - Math.abs(later[i] - mean(ratings)) }));
  const gains = [...groupBy(changes, ({ speaker }) => speaker).values()]
    .map((own) => mean(own.map(({ gain }) => gain)));
  const isClear = mean(gains) > (LEAST_T * deviation(gains)) / Math.sqrt(gains.length - 1);
  const ranksAsWell = (recording ?? 0) >= Math.max(LEAST_CORRELATION, (before.recording ?? 0) - CORRELATION_SLACK);
  const verdict = after.gap >= before.gap ? 'no-closer'
    : !ranksAsWell ? 'ranks-worse' : isClear ? 'better' : 'could-be-chance';
  return { recordings: rated.length, speakers: gains.length, before, after, verdict };
}

/** Every recording is scored by a refit that heard nothing of its speaker. `rival` is the refit in use, if any. */
export async function testRefit(shipped: MaxEntModel, rated: RatedRecording[], rival?: Refit): Promise<RefitReport> {
  const after = await heldOut(rated, FOLDS, async (others) => {
    const refit = await trainRefit(shipped, others);
    // A fold without the best speakers learns a lower level, which would pass for a worse order when folds are pooled.
    const level = mean(rated.map((recording) => refitScore(refit, recording)));
    return (recording) => ({ score: refitScore(refit, recording), level });
  });
  const before = rated.map((each) => (rival ? refitScore(rival, each) : each.score));
  return compareScores(rated, before, after.map(({ score }) => score), after.map(({ score, level }) => score - level));
}
