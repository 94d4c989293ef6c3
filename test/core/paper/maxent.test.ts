import { describe, expect, it } from 'vitest';
import {
  categoryOf, categoryScore, maxEntModelSchema, mismatchFeatures, perceptualScore, rankFeatures, severityOf,
} from '../../../core/paper/maxent.js';

const model = {
  categories: 4,
  bias: [1, 1, 2, 4].map(Math.log),
  features: {
    'X:X': { words: 90, weights: [0, 0, 0, 0] },
    'S:TH': { words: 20, weights: [9, 1, 1, 1].map(Math.log) },
    'ε:T': { words: 2, weights: [2000, 0, 0, 0] },
  },
};

describe('the MaxEnt scorer', () => {
  it('quantises as Fig. 3 does', () => {
    const quantised = [0, 25, 25.1, 50, 50.1, 75, 100].map((score) => categoryScore(categoryOf(score, 4), 4));
    expect(quantised).toEqual([12.5, 12.5, 37.5, 37.5, 62.5, 62.5, 87.5]);
  });

  it('puts a rating on the edge of a band in the lower one', () => {
    expect([10, 30, 60, 70].map((score) => categoryOf(score, 10))).toEqual([0, 2, 5, 6]);
    expect(categoryOf(50, 6)).toBe(2);
  });

  it('reduces all matches to X:X, and counts a repeated mismatch once', () => {
    const pairs = [['D', 'T'], ['R', 'R'], ['G', 'G'], ['D', 'T'], [null, 'T'], ['AH', null]] as const;
    const features = mismatchFeatures(pairs.map(([decoded, canonical]) => ({ decoded, canonical })));
    expect(features).toEqual({ 'AH:ε': 1, 'D:T': 1, 'X:X': 1, 'ε:T': 1, '*:*': 3 });
  });

  it('gives the expected score and the most likely one', () => {
    const expected = (9 * 12.5 + 37.5 + 2 * 62.5 + 4 * 87.5) / 16;
    expect(perceptualScore(model, { 'S:TH': 1, 'X:X': 1 }))
      .toEqual({ expected: expect.closeTo(expected, 9), argmax: 12.5 });
  });

  it('counts a doubtful mismatch in part', () => {
    const scores = [0, 0.5, 1].map((count) => perceptualScore(model, { 'S:TH': count }).expected);
    expect(scores[1]).toBeCloseTo((3 * 12.5 + 37.5 + 2 * 62.5 + 4 * 87.5) / 10, 9);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  it('lets no mismatch cost nothing, and makes one that listeners mind cost more', () => {
    expect(severityOf(model, 'ZH:OY')).toBeGreaterThan(0.5);
    expect(severityOf(model, 'S:TH')).toBeGreaterThan(severityOf(model, 'ZH:OY'));
  });

  it('ignores a feature that it never met', () => {
    expect(perceptualScore(model, { 'ZH:OY': 1, 'X:X': 1 })).toEqual(perceptualScore(model, { 'X:X': 1 }));
  });

  it('ranks the features seen often enough by entropy', () => {
    expect(rankFeatures(model).map(({ name, entropy }) => [name, entropy])).toEqual([
      ['ε:T', 0], ['S:TH', expect.closeTo(1.2075, 4)], ['X:X', 2],
    ]);
    expect(rankFeatures(model, 20).map(({ name }) => name)).toEqual(['S:TH', 'X:X']);
  });

  it('refuses a model whose weights do not fit its categories', () => {
    expect(() => maxEntModelSchema.parse({ ...model, categories: 5 })).toThrow(/one weight for each category/);
  });
});
