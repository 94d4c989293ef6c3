import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { averagePaperScores, paperModelSchema, scorePaperWord } from '../../../core/paper/scores.js';
import { trainPaperModel } from '../../../core/training/paper-training.js';
import { alignPhones } from '../../../core/paper/alignment.js';
import { phones, syntheticWords } from '../training/synthetic-words.js';

const model = trainPaperModel(syntheticWords(), { table: EXTENDED_TABLE, categories: 6 });
const score = (decoded: string, canonical = 'TH R IY') =>
  scorePaperWord(model, { decoded: phones(decoded), canonical: phones(canonical), gop: -1.5 });

describe("the paper's scores", () => {
  it('compute equation 7', () => {
    const [native, learner] = [model.native, model.learner].map((transducer) =>
      Math.exp(alignPhones(transducer, phones('S R IY'), phones('TH R IY')).logProbability),
    );
    expect(score('S R IY').wfst).toBeCloseTo((native - learner) / (native + learner), 12);
  });

  it('call a correct word native and a misread one foreign, and pass GOP on', () => {
    expect(score('TH R IY').wfst).toBeGreaterThan(0);
    expect(score('S R IY').wfst).toBeLessThan(0);
    expect(score('S R IY')).toMatchObject({ gop: -1.5, pairs: [{ decoded: 'S', canonical: 'TH' }, {}, {}] });
  });

  it('charge more for a mismatch that raters mind more', () => {
    const [correct, mild, grave] = ['TH R IY', 'TH R IH', 'S R IY'].map((decoded) => score(decoded));
    expect(correct.pwfst).toBeGreaterThan(mild.pwfst);
    expect(mild.pwfst).toBeGreaterThan(grave.pwfst + 15);
    expect(correct.pwfstArgmax).toBeCloseTo(91.67, 2);
  });

  it('stay in range where the probabilities underflow', () => {
    const { wfst, pwfst } = score('', 'ZH OY '.repeat(60));
    expect(Math.abs(wfst)).toBeLessThanOrEqual(1);
    expect(Math.abs(pwfst - 50)).toBeLessThan(50);
  });

  it('are averaged over words', () => {
    const words = [{ pwfst: 90, wfst: 1, gop: 0 }, { pwfst: 50, wfst: -0.5, gop: -3 }];
    expect(averagePaperScores(words)).toEqual({ pwfst: 70, wfst: 0.25, gop: -1.5 });
  });

  it('come from a model that survives JSON and its schema', () => {
    expect(paperModelSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(model);
  });
});
