import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { type ExperimentInput, runExperiments } from '../../../core/evaluation/experiments.js';
import { mean, pearson } from '../../../core/math/statistics.js';
import { categoryOf, rankFeatures } from '../../../core/paper/maxent.js';
import { scorePaperWord } from '../../../core/paper/scores.js';
import { trainPaperModel } from '../../../core/training/paper-training.js';
import { syntheticWords } from '../training/synthetic-words.js';

const table = EXTENDED_TABLE;
const training = syntheticWords({ wordsEach: 250 });
const test = syntheticWords({ seed: 2, wordsEach: 40 });
const learners = test.filter(({ native }) => !native);
const model = trainPaperModel(training, { table, categories: 6 });

const run = (changes: Partial<ExperimentInput>) =>
  runExperiments({ model, table, training: [], test, seed: 1, ...changes });
const results = run({ training });

describe('runExperiments', () => {
  it('counts unrated natives as 100 in Set A, and leaves them out of Set B and the human row', () => {
    const gopAgainst = (words: typeof test) =>
      pearson(words.map(({ gop }) => gop), words.map(({ native, ratings }) => (native ? 100 : mean(ratings))));
    expect(results.setA).toMatchObject({ words: 640, speakers: 16, assumedWords: 160 });
    expect(results.setB).toMatchObject({ words: 480, speakers: 12, assumedWords: 0 });
    expect(results.setA!.byMethod.gop.word).toBeCloseTo(gopAgainst(test), 9);
    expect(results.setB.byMethod.gop.word).toBeCloseTo(gopAgainst(learners), 9);
    expect(results.setA!.byMethod.human).toEqual({ word: null, speaker: null });
    expect(results.setB.byMethod.human.word).toBeGreaterThan(0.8);
  });

  it("uses natives' own ratings where they have them", () => {
    const { setA } = run({ test: test.map((word) => (word.native ? { ...word, ratings: [100, 90, 95] } : word)) });
    expect(setA!.assumedWords).toBe(0);
    expect(setA!.byMethod.human.speaker).toBeGreaterThan(0.9);
  });

  it('has no Set A without natives, and ignores unrated learner words', () => {
    const { setA, setB } = run({ test: [...learners, { ...learners[0], ratings: [] }] });
    expect(setA).toBeNull();
    expect(setB.byMethod).toEqual(results.setB.byMethod);
  });

  it('refits 4 to 10 categories, and at 6 finds the model that was trained on the same words', () => {
    const { byCategories, byMethod } = results.setB;
    expect(byCategories.map(({ categories }) => categories)).toEqual([4, 5, 6, 7, 8, 9, 10]);
    expect(byCategories[2]).toMatchObject({ argmax: byMethod.pwfstArgmax, expected: byMethod.pwfst });

    const hits = learners.flatMap((word) => {
      const predicted = categoryOf(scorePaperWord(model, word).pwfstArgmax, 6);
      return word.ratings.map((rating) => Number(categoryOf(rating, 6) === predicted));
    });
    expect(byCategories[2].accuracy).toBeCloseTo(mean(hits), 9);
    expect(byCategories[2].accuracy).toBeGreaterThan(byCategories[2].majorityAccuracy!);
  });

  it("reaches the speaker correlation once all of a speaker's words are drawn", () => {
    const { byWordCount, byMethod } = run({ test: syntheticWords({ seed: 3, wordsEach: 10 }) }).setB;
    expect(byWordCount).toHaveLength(10);
    expect(byWordCount[9].correlations.wfst).toBeCloseTo(byMethod.wfst.speaker!, 9);
    expect(byWordCount[0].correlations.wfst).toBeLessThan(byWordCount[9].correlations.wfst!);
  });

  it('draws the same words for the same seed', () => {
    expect(run({}).setB.byWordCount).toEqual(results.setB.byWordCount);
    expect(run({ seed: 2 }).setB.byWordCount).not.toEqual(results.setB.byWordCount);
  });

  it('correlates by word whatever the case or punctuation, omitting rare and uniformly rated words', () => {
    const three = learners.filter(({ text }) => text === 'three');
    const words = [
      ...three.map((word, i) => ({ ...word, text: i % 2 ? 'THREE' : '"Three,"' })),
      ...three.slice(0, 9).map((word) => ({ ...word, text: 'rare' })),
      ...three.map((word) => ({ ...word, text: 'easy', ratings: [100, 100] })),
    ];
    const gop = expect.closeTo(pearson(three.map((word) => word.gop), three.map((word) => mean(word.ratings))), 9);
    const { byWord } = run({ test: words });
    expect(byWord).toMatchObject([{ text: 'three', readings: three.length, correlations: { gop } }]);
  });

  it('lists the 15 lowest and 10 highest entropies among common features', () => {
    const ranked = rankFeatures(model.perceptual, 10);
    expect(ranked.length).toBeGreaterThan(25);
    expect(results.features).toEqual({ categories: 6, lowest: ranked.slice(0, 15), highest: ranked.slice(-10) });
  });

  it.each([
    ['one speaker and one rater', syntheticWords({ natives: 0, learners: 1, raters: 1 })],
    ['ratings that never vary', learners.map((word) => ({ ...word, ratings: [100, 100] }))],
    ['natives alone', learners.map((word) => ({ ...word, native: true }))],
  ])('gives null, never NaN, for %s', (_, words) => {
    const degenerate = run({ test: words, training: words });
    expect(degenerate.setB.byMethod.pwfst.speaker).toBeNull();
    expect(degenerate.setB.byMethod.human).toEqual({ word: null, speaker: null });
    expect(JSON.parse(JSON.stringify(degenerate))).toEqual(degenerate);
  });

  it('refuses a test set without ratings', () => {
    const refusal = { code: 'corpus', message: expect.stringContaining('No test word has ratings') };
    expect(() => run({ test: syntheticWords({ raters: 0 }) })).toThrow(expect.objectContaining(refusal));
  });
});
