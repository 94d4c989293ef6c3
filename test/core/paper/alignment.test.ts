import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { Random } from '../../../core/math/random.js';
import { range, sum } from '../../../core/math/statistics.js';
import { COMMON_PHONES, type Phone } from '../../../core/phones.js';
import { trainAlignmentModel } from '../../../core/training/alignment-em.js';
import {
  alignmentModelSchema, alignPhones, arcWeight, LABEL_COUNT, phoneLabel, stopWeight,
} from '../../../core/paper/alignment.js';
import { phones, syntheticWords } from '../training/synthetic-words.js';
import { alignmentProbability, allAlignments } from './brute-force.js';

const { model } = trainAlignmentModel(syntheticWords(), EXTENDED_TABLE);
const spelt = (decoded: string, canonical: string) =>
  alignPhones(model, phones(decoded), phones(canonical))
    .pairs.map((pair) => `${pair.decoded ?? ''}:${pair.canonical ?? ''}`)
    .join(' ');

function randomModel(seed: number) {
  const random = new Random(seed);
  const rows = range(LABEL_COUNT).map(() => range(LABEL_COUNT).map(() => Math.exp(3 * random.normal())));
  return { weights: rows.map((row) => row.map((odds) => Math.log(sum(row) / odds))) };
}

describe('alignPhones', () => {
  it("aligns the paper's example", () => {
    expect(spelt('D AW R G IH', 'T AA R G IH T')).toBe('D:T AW:AA R:R G:G IH:IH :T');
  });

  it('finds insertions, and deletes a word of which nothing was decoded', () => {
    expect(spelt('L UH K AH', 'L UH K')).toBe('L:L UH:UH K:K AH:');
    expect(spelt('', 'DH AH')).toBe(':DH :AH');
  });

  it('picks the likeliest of all alignments under any model', () => {
    const sequences = fc.array(fc.constantFrom<Phone>('AA', 'S', 'T', 'ZH'), { maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(), sequences, sequences, (seed, decoded, canonical) => {
        const anyModel = randomModel(seed);
        const candidates = allAlignments(decoded, canonical);
        const best = Math.max(...candidates.map((pairs) => Math.log(alignmentProbability(anyModel, pairs))));
        const { pairs, logProbability } = alignPhones(anyModel, decoded, canonical);
        expect(candidates).toContainEqual(pairs);
        expect(logProbability).toBeCloseTo(best, 8);
        expect(Math.log(alignmentProbability(anyModel, pairs))).toBeCloseTo(best, 8);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  it('keeps every phone of two long, unrelated words', () => {
    const random = new Random(7);
    const [decoded, canonical] = [55, 60].map((length) => range(length).map(() => random.pick(COMMON_PHONES)));
    const { pairs, logProbability } = alignPhones(model, decoded, canonical);
    expect(pairs.flatMap((pair) => pair.decoded ?? [])).toEqual(decoded);
    expect(pairs.flatMap((pair) => pair.canonical ?? [])).toEqual(canonical);
    expect(logProbability).toBeGreaterThan(-Infinity);
  });
});

describe('the alignment model', () => {
  it('shares a probability of 1 among all canonical sequences', () => {
    const anyModel = randomModel(8);
    const mass = (input: number, outputs: number[]) =>
      sum(outputs.map((output) => Math.exp(-arcWeight(anyModel, input, output))));
    const anyDeletions = 1 / (1 - mass(0, COMMON_PHONES.map(phoneLabel)));
    const total = phones('K AE T').reduce(
      (product, phone) => product * anyDeletions * mass(phoneLabel(phone), range(LABEL_COUNT)),
      anyDeletions * Math.exp(-stopWeight(anyModel)),
    );
    expect(total).toBeCloseTo(1, 9);
  });

  it('survives JSON and its schema', () => {
    expect(alignmentModelSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(model);
  });

  it('is refused with a row missing or not normalised', () => {
    expect(() => alignmentModelSchema.parse({ weights: model.weights.slice(1) })).toThrow(/40/);
    const weights = model.weights.with(3, model.weights[3].map((weight) => weight + 1));
    expect(() => alignmentModelSchema.parse({ weights })).toThrow(/sum to 1/);
  });
});
