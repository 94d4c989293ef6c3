import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../core/math/statistics.js';
import { categoryOf, categoryProbabilities, maxEntModelSchema } from '../../../core/paper/maxent.js';
import { BIAS_VARIANCE, FEATURE_VARIANCE, trainMaxEnt } from '../../../core/training/maxent-training.js';

const ratedWords = fc.array(
  fc.record({
    features: fc.subarray(['AH:ε', 'S:TH', 'X:X', 'ε:T']),
    ratings: fc.array(fc.nat(100), { maxLength: 5 }),
  }),
  { maxLength: 40, size: 'max' },
);

describe('trainMaxEnt', () => {
  it("matches each feature's expected count to its observed count, less the pull of the prior", () => {
    fc.assert(
      fc.property(ratedWords, fc.integer({ min: 4, max: 10 }), (words, categories) => {
        const model = maxEntModelSchema.parse(trainMaxEnt(words, categories));
        const expectBalance = (own: typeof words, weights: number[], variance: number) =>
          weights.forEach((weight, category) => {
            const observed = own.flatMap((word) => word.ratings).filter((x) => categoryOf(x, categories) === category);
            const expected = own.map((w) => w.ratings.length * categoryProbabilities(model, w.features)[category]);
            expect(Math.abs(observed.length - sum(expected) - weight / variance)).toBeLessThan(0.02);
          });

        expectBalance(words, model.bias, BIAS_VARIANCE);
        for (const [name, { weights }] of Object.entries(model.features)) {
          expectBalance(words.filter(({ features }) => features.includes(name)), weights, FEATURE_VARIANCE);
        }
      }),
      { seed: 10, numRuns: 100 },
    );
  });

  it("learns from each rater's score, not from their mean", () => {
    const model = trainMaxEnt(range(500).map(() => ({ features: ['X:X'], ratings: [0, 100, 100, 100] })), 4);
    expect(categoryProbabilities(model, ['X:X'])).toEqual([0.25, 0, 0, 0.75].map((share) => expect.closeTo(share, 2)));
  });

  it('counts the rated words that had each feature', () => {
    const words = [[90, 80], [70], []].map((ratings, i) => ({ features: ['X:X', i < 2 ? 'S:TH' : 'ε:T'], ratings }));
    const { features } = trainMaxEnt(words, 6);
    expect(Object.entries(features).map(([name, feature]) => [name, feature.words])).toEqual([['S:TH', 2], ['X:X', 2]]);
  });

  it.each([3, 11, 5.5, NaN])('refuses %s categories', (categories) => {
    const refusal = { code: 'usage', message: expect.stringContaining('from 4 to 10') };
    expect(() => trainMaxEnt([], categories)).toThrow(expect.objectContaining(refusal));
  });
});
