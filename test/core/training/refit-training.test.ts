import { describe, expect, it } from 'vitest';
import { compareScores, testRefit } from '../../../core/evaluation/refit.js';
import { Random } from '../../../core/math/random.js';
import { clamp, mean, range } from '../../../core/math/statistics.js';
import { perceptualScore, type MaxEntModel } from '../../../core/paper/maxent.js';
import { refitScore } from '../../../core/paper/refit.js';
import { trainMaxEnt } from '../../../core/training/maxent-training.js';
import { heldOut, trainRefit, type RatedRecording } from '../../../core/training/refit-training.js';

/** It minds "v" said as "w", and does not mind "th" said as "s". */
const SHIPPED: MaxEntModel = {
  categories: 6,
  bias: [-2, -1.5, -0.5, 0.5, 1.5, 2],
  features: { 'W:V': { words: 50, weights: [2, 2, 1, -1, -2, -2] } },
};

type Ear = (score: number, thShare: number, random: Random) => number;

function ratedBy(ear: Ear, seed = 1): RatedRecording[] {
  const random = new Random(seed);
  return range(96).map((i) => {
    const [score, slips] = [random.between(55, 95), random.below(6)];
    const words = range(6).map((word) => (word < slips ? { 'S:TH': 1, 'X:X': 1 } : { 'X:X': 1 }));
    const ratings = [clamp(ear(score, slips / 6, random) + 4 * random.normal(), 0, 100)];
    return { speaker: `s${i % 12}`, score, completeness: 1, words, ratings };
  });
}

const mindsTh: Ear = (score, thShare) => score - 40 * (thShare - 0.4);

describe('a perceptual scorer that starts from another', () => {
  it('is that other where the ratings say nothing, and moves where they do', () => {
    expect(trainMaxEnt([], 6, SHIPPED)).toEqual(SHIPPED);
    const words = range(60)
      .map((i) => (i % 2 ? { features: { 'S:TH': 1 }, ratings: [20] } : { features: {}, ratings: [90] }));
    const refitted = trainMaxEnt(words, 6, SHIPPED);
    expect(refitted.features['W:V']).toEqual(SHIPPED.features['W:V']);
    expect(perceptualScore(refitted, { 'S:TH': 1 }).expected).toBeLessThan(perceptualScore(refitted, {}).expected - 25);
  });

  it('counts two ratings of half weight as one', () => {
    const word = { features: { 'S:TH': 1 }, ratings: [20] };
    expect(trainMaxEnt([{ ...word, weight: 0.5 }, { ...word, weight: 0.5 }], 6, SHIPPED).features['S:TH'].weights)
      .toEqual(trainMaxEnt([word], 6, SHIPPED).features['S:TH'].weights);
  });
});

describe('a refit', () => {
  it('learns which sounds its listener minds, which no change of scale could', async () => {
    const { verdict, before, after } = await testRefit(SHIPPED, ratedBy(mindsTh));
    expect(verdict).toBe('better');
    expect(after.gap).toBeLessThan(before.gap / 2);
    expect(after.recording).toBeGreaterThan(before.recording! + 0.2);
  });

  it("takes on a harsh listener's scale", async () => {
    const refit = await trainRefit(SHIPPED, ratedBy((score) => score - 25));
    const others = ratedBy((score) => score - 25, 2);
    expect(Math.abs(mean(others.map((each) => refitScore(refit, each) - each.ratings[0])))).toBeLessThan(2);
  });

  it('is not called better when the engine already agrees, or when the ratings are noise', async () => {
    for (const seed of range(4)) {
      expect((await testRefit(SHIPPED, ratedBy((score) => score, seed))).verdict).not.toBe('better');
      const careless = ratedBy((_score, _share, random) => random.between(20, 60), seed);
      expect((await testRefit(SHIPPED, careless)).verdict).not.toBe('better');
    }
  });

  it('must beat the refit in use, and not only the engine', async () => {
    const rated = ratedBy(mindsTh);
    expect((await testRefit(SHIPPED, rated, await trainRefit(SHIPPED, rated))).verdict).not.toBe('better');
  });

  it('gives unread words nothing, and a better reading no less, whatever it was taught', async () => {
    const refit = await trainRefit(SHIPPED, ratedBy((score) => 150 - score));
    const scoreOf = (score: number, completeness: number) =>
      refitScore(refit, { score: score * completeness, completeness, words: [{ 'X:X': 1 }] });
    expect(scoreOf(90, 1)).toBeGreaterThan(scoreOf(60, 1));
    expect(scoreOf(90, 0.25)).toBeCloseTo(scoreOf(90, 1) / 4, 0);
  });

  it('is judged only on speakers whom it has not heard', async () => {
    const wasHeard = await heldOut(ratedBy(mindsTh), 5, async (others) =>
      ({ speaker }) => others.some((other) => other.speaker === speaker));
    expect(new Set(wasHeard)).toEqual(new Set([false]));
  });

  it('is not called better for a gain that comes from one speaker', () => {
    const rated = ratedBy((score) => score);
    const before = rated.map(({ score, speaker }) => score + (speaker === 's0' ? 30 : 0));
    expect(compareScores(rated, before, rated.map(({ score }) => score)).verdict).toBe('could-be-chance');
  });
});
