import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../core/math/statistics.js';
import { categoryOf, categoryProbabilities, maxEntModelSchema } from '../../../core/paper/maxent.js';
import { BIAS_VARIANCE, FEATURE_VARIANCE, trainMaxEnt } from '../../../core/training/maxent-training.js';

const ratedWords = fc.array(
  fc.record({
    features: fc.dictionary(fc.constantFrom('AH:ε', 'S:TH', 'X:X', 'ε:T'), fc.constantFrom(0.3, 1, 2)),
    ratings: fc.array(fc.nat(100), { maxLength: 5 }),
  }),
  { maxLength: 40, size: 'max' },
);

describe('trainMaxEnt', () => {
  it("matches each feature's expected count to its observed count, less the pull of the prior", () => {
    fc.assert(
      fc.property(ratedWords, fc.integer({ min: 4, max: 10 }), (words, categories) => {
        const model = maxEntModelSchema.parse(trainMaxEnt(words, categories));
        const expectBalance = (amountIn, weights: number[], variance: number) => weights.forEach((weight, category) => {
          const surplus = words.map(({ features, ratings }) => amountIn(features) * (
            ratings.filter((x) => categoryOf(x, categories) === category).length
            - ratings.length * categoryProbabilities(model, features)[category]));
          expect(Math.abs(sum(surplus) - weight / variance)).toBeLessThan(0.03);
        });

        expectBalance(() => 1, model.bias, BIAS_VARIANCE);
        for (const [name, { weights }] of Object.entries(model.features))
          expectBalance((features) => features[name] ?? 0, weights, FEATURE_VARIANCE);
      }),
      { seed: 10, numRuns: 100 },
    );
  });

  it("learns from each rater's score, not from their mean", () => {
    const model = trainMaxEnt(range(500).map(() => ({ features: { 'X:X': 1 }, ratings: [0, 100, 100, 100] })), 4);
    expect(categoryProbabilities(model, { 'X:X': 1 }))
      .toEqual([0.25, 0, 0, 0.75].map((share) => expect.closeTo(share, 2)));
  });

  it('counts the rated words that had each feature', () => {
    const words = [[90, 80], [70], []]
      .map((ratings, i) => ({ features: { 'X:X': 1, [i < 2 ? 'S:TH' : 'ε:T']: 1 }, ratings }));
    const { features } = trainMaxEnt(words, 6);
    expect(Object.entries(features).map(([name, feature]) => [name, feature.words])).toEqual([['S:TH', 2], ['X:X', 2]]);
  });

  it.each([3, 11, 5.5, NaN])('refuses %s categories', (categories) => {
    const refusal = { code: 'usage', message: expect.stringContaining('from 4 to 10') };
    expect(() => trainMaxEnt([], categories)).toThrow(expect.objectContaining(refusal));
  });
});
