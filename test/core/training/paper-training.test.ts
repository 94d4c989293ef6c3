import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { trainPaperModel } from '../../../core/training/paper-training.js';
import { syntheticWords } from './synthetic-words.js';

const options = { table: EXTENDED_TABLE, categories: 6 };
const words = syntheticWords({ wordsEach: 40 });
const base = trainPaperModel(words, options);

describe('trainPaperModel', () => {
  it('gives the same model every time', () => {
    expect(trainPaperModel(words, options)).toEqual(base);
  });

  it("keeps the base's native transducer for a school without natives", () => {
    const model = trainPaperModel(syntheticWords({ seed: 2, natives: 0 }), { ...options, categories: 8, base });
    expect(model.native).toBe(base.native);
    expect(model.learner).not.toEqual(base.learner);
    expect(model.perceptual.categories).toBe(8);
  });

  it("keeps the base's perceptual model when nothing is rated", () => {
    const model = trainPaperModel(syntheticWords({ seed: 2, learners: 0 }), { ...options, base });
    expect(model.native).not.toEqual(base.native);
    expect(model.learner).toBe(base.learner);
    expect(model.perceptual).toBe(base.perceptual);
  });

  it.each([
    ['no words read by native speakers.', { natives: 0 }],
    ['no words with ratings.', { raters: 0 }],
    ['no words read by learners and no words with ratings.', { learners: 0 }],
  ])('without a base, reports %s', (lack, corpus) => {
    const refusal = { code: 'corpus', message: expect.stringContaining(`has ${lack}`) };
    expect(() => trainPaperModel(syntheticWords(corpus), options)).toThrow(expect.objectContaining(refusal));
  });
});
