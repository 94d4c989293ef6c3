import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE, PAPER_TABLE } from '../../../core/paper/substitutions.js';
import { range, sum } from '../../../core/math/statistics.js';
import { COMMON_PHONES, type Phone } from '../../../core/phones.js';
import { trainAlignmentModel } from '../../../core/training/alignment-em.js';
import { alignmentModelSchema, alignPhones } from '../../../core/paper/alignment.js';
import { alignmentProbability, allAlignments, pairProbability } from '../paper/brute-force.js';
import { phones, syntheticWords } from './synthetic-words.js';

const repeated = (times: number, decoded: string, canonical: string) =>
  range(times).map(() => ({ decoded: phones(decoded), canonical: phones(canonical) }));

describe('trainAlignmentModel', () => {
  it('never lowers the likelihood, and gives a valid model, whatever the pairs', () => {
    const sequences = fc.array(fc.constantFrom<Phone>('AH', 'S', 'TH', 'T', 'D'), { maxLength: 5 });
    const corpora = fc.array(fc.record({ decoded: sequences, canonical: sequences }), { maxLength: 12 });
    fc.assert(
      fc.property(corpora, fc.constantFrom(PAPER_TABLE, EXTENDED_TABLE), (pairs, table) => {
        const { model, logLikelihoods } = trainAlignmentModel(pairs, table);
        expect(logLikelihoods.length).toBeGreaterThan(1);
        logLikelihoods.slice(1).forEach((value, i) => expect(value).toBeGreaterThanOrEqual(logLikelihoods[i] - 1e-9));
        expect(alignmentModelSchema.parse(model)).toEqual(model);
      }),
      { seed: 9, numRuns: 60 },
    );
  });

  it('ends where counting over every alignment gives the same probabilities back', () => {
    const distinct = [
      ['S AH T', 'TH T'], ['T AH', 'T AH T'], ['S S', 'S'], ['AH', 'AH T S'], ['T S AH', 'TH AH'], ['S T', 'S AH T'],
    ];
    // So many repeats that the pseudo-counts do not matter.
    const { model } = trainAlignmentModel(distinct.flatMap(([a, b]) => repeated(5000, a, b)), EXTENDED_TABLE);

    const counted = distinct.flatMap(([decoded, canonical]) => {
      const alignments = allAlignments(phones(decoded), phones(canonical));
      const total = sum(alignments.map((pairs) => alignmentProbability(model, pairs)));
      return [
        { decoded: null, canonical: null, count: phones(decoded).length + 1 },
        ...alignments.flatMap((pairs) =>
          pairs.map((pair) => ({ ...pair, count: alignmentProbability(model, pairs) / total })),
        ),
      ];
    });
    for (const decoded of [null, ...phones('S T AH')]) {
      const row = counted.filter((entry) => entry.decoded === decoded);
      for (const canonical of [null, ...phones('S T TH AH')]) {
        const count = sum(row.filter((entry) => entry.canonical === canonical).map((entry) => entry.count));
        const share = count / sum(row.map((entry) => entry.count));
        expect(pairProbability(model, decoded, canonical)).toBeCloseTo(share, 2);
      }
    }
  });

  it('learns how often a decoded phone stands for another, even one that the table lacks', () => {
    const pairs = [...repeated(700, 'S IH NG K', 'S IH NG K'), ...repeated(300, 'S IH NG K', 'TH IH NG K')];
    expect(pairProbability(trainAlignmentModel(pairs, PAPER_TABLE).model, 'S', 'TH')).toBeCloseTo(0.3, 2);
  });

  it('does not drift into explaining speech as deletions and insertions', () => {
    const { model } = trainAlignmentModel(syntheticWords({ natives: 0 }), EXTENDED_TABLE);
    expect(pairProbability(model, null, null)).toBeGreaterThan(0.9);
    expect(alignPhones(model, phones('S R IY'), phones('TH R IY')).pairs).toHaveLength(3);
  });

  it('leaves every pair possible, and an unseen phone likeliest as itself', () => {
    const { model } = trainAlignmentModel(repeated(10, 'AH', 'AH'), EXTENDED_TABLE);
    expect(model.weights.flat().every(Number.isFinite)).toBe(true);
    for (const phone of COMMON_PHONES) expect(pairProbability(model, phone, phone)).toBeGreaterThan(0.5);
  });
});
