// First against latest, and whether the difference is more than other words or another day would make.
import { mean, round, sum } from '../../core/math/statistics.js';
import type { Target } from '../../core/skills.js';
import { ENOUGH_WORDS, sampleOf, samplingMargin, wordMargin, type Sample } from './accent.js';
import { wordScores, type Findings } from './findings.js';
import { areComparable, yardstickOf, type Change, type Yardstick } from './views.js';

/** The standard error, in points, that another day, room or microphone adds to a speaker's score. */
const DAY_ERROR = 3;
/** The standard deviation of one speaker's chances for one sound, as a rule. */
const SOUND_SPREAD = 25;
/**
 * A class reads the same texts, so this share of a student's variance does not shrink with their number. In EpaDB it is
 * 0.07 of a speaker's ratings, and for the median sound 0.1 of their marks.
 */
const SHARED_VARIANCE = 0.1;

export interface Measure {
  sampleOf(findings: Findings[]): Sample;
  /** Each end takes in assignments until it has `enough`, or has half of them. It needs at least `least`. */
  enough: number;
  least: number;
  marginOf(sample: Sample, scale: Findings['scale']): number;
}

export const ACCENT: Measure = {
  sampleOf: (findings) => sampleOf(wordScores(findings)), enough: 60, least: ENOUGH_WORDS, marginOf: wordMargin,
};

/** Of several targets, every occurrence counts alike. */
export const soundMeasure = (...targets: Target[]): Measure => ({
  sampleOf(findings) {
    const counts = findings.flatMap(({ sounds }) => sounds.filter(([sound]) => targets.includes(sound)));
    return [0, 1, 2].map((part) => sum(counts.map(([, sample]) => sample[part]))) as Sample;
  },
  enough: 10 * targets.length, least: 3, marginOf: (sample) => samplingMargin(sample, SOUND_SPREAD),
});

function endOf(findings: Findings[], measure: Measure): Sample {
  for (let taken = 1; ; taken++) {
    const sample = measure.sampleOf(findings.slice(0, taken));
    if (sample[0] >= measure.enough || taken >= Math.floor(findings.length / 2)) return sample;
  }
}

const judged = (first: number, latest: number, margin: number): Change =>
  ({ first: round(first), latest: round(latest), margin: round(margin), isClear: Math.abs(latest - first) > margin });

/**
 * `series` has one student's latest attempt at each assignment, oldest first. Only attempts that were measured alike
 * are compared: by the newest yardstick that has enough.
 */
export function changeOf(series: Findings[], measure: Measure): (Change & Yardstick) | null {
  const telling = series.filter((findings) => measure.sampleOf([findings])[0] > 0);
  const newest = telling.at(-1);
  if (!newest) return null;
  const alike = telling.filter((findings) => areComparable(findings, newest));
  const ends = [endOf(alike, measure), endOf(alike.toReversed(), measure)];
  if (alike.length < 2 || ends.some(([count]) => count < measure.least)) {
    return changeOf(telling.filter((findings) => !alike.includes(findings)), measure);
  }
  const [first, latest] = ends.map(([count, total]) => total / count);
  const margin = Math.hypot(...ends.flatMap((end) => [measure.marginOf(end, newest.scale), 1.96 * DAY_ERROR]));
  return { ...judged(first, latest, margin), ...yardstickOf(newest) };
}

/**
 * Each student is compared with themselves, so who joined or left in between changes nothing. The question is whether
 * this class rose, so it is no noise that some rose more than others.
 */
export function classChange(changes: Change[]): Change {
  const variance = mean(changes.map(({ margin }) => margin ** 2));
  const [first, latest] = [mean(changes.map((each) => each.first)), mean(changes.map((each) => each.latest))];
  return judged(first, latest, Math.sqrt(variance * (SHARED_VARIANCE + (1 - SHARED_VARIANCE) / changes.length)));
}
