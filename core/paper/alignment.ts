import { z } from 'zod';
import { sum } from '../math/statistics.js';
import { type Phone, phoneIndex, COMMON_PHONES } from '../phones.js';
import { bestPath } from './best-path.js';
import { compose } from './compose.js';
import { type Arc, EPSILON, sequenceAcceptor, START, type Transducer } from './transducer.js';

/**
 * The paper's one-state transducer from decoded to canonical phones.
 *
 * If P(canonical | epsilon) summed to 1 over the phones alone, it would say which phone is deleted but not how seldom
 * any is: deletions would look free, and EM could drift towards explaining speech as deletions plus insertions. So the
 * epsilon row has one more outcome, P(epsilon | epsilon), "nothing more is deleted here", which is paid before each
 * decoded phone and at the end. The probabilities of all canonical sequences then sum to 1 for any decoded sequence,
 * which also makes two models comparable in equation 7.
 */
export interface AlignmentModel {
  /** -ln P(canonical | decoded), indexed by the decoded label and then the canonical one. */
  weights: number[][];
}

/** Null on the decoded side is a deletion; on the canonical side, an insertion. */
export type PhonePair = { decoded: Phone | null; canonical: Phone | null };

export interface Alignment {
  pairs: PhonePair[];
  logProbability: number;
}

/** Epsilon and the phones. */
export const LABEL_COUNT = COMMON_PHONES.length + 1;
export const phoneLabel = (phone: Phone): number => phoneIndex(phone) + 1;
export const labelPhone = (label: number): Phone | null => (label === EPSILON ? null : COMMON_PHONES[label - 1]);

const rowSchema = z
  .array(z.number().nonnegative())
  .length(LABEL_COUNT)
  .refine((row) => Math.abs(sum(row.map((weight) => Math.exp(-weight))) - 1) < 0.01, 'Probabilities must sum to 1');

export const alignmentModelSchema: z.ZodType<AlignmentModel> = z.object({
  weights: z.array(rowSchema).length(LABEL_COUNT),
});

export const stopWeight = ({ weights }: AlignmentModel): number => weights[EPSILON][EPSILON];

export const arcWeight = (model: AlignmentModel, input: number, output: number): number =>
  model.weights[input][output] + (input === EPSILON ? 0 : stopWeight(model));

/**
 * Every alignment of two label sequences (equation 1), weighted by `weigh`. The transducer in the middle gets only the
 * arcs whose labels occur in the sequences: a few dozen of the model's 1,599.
 */
export function alignmentLattice(
  inputs: readonly number[],
  outputs: readonly number[],
  weigh: (input: number, output: number) => number,
): Transducer {
  const arcs: Arc[] = [];
  const outputLabels = new Set(outputs).add(EPSILON);
  for (const input of new Set(inputs).add(EPSILON)) {
    for (const output of outputLabels) {
      if (input === EPSILON && output === EPSILON) continue;
      arcs.push({ from: START, to: START, input, output, weight: weigh(input, output) });
    }
  }
  return compose(compose(sequenceAcceptor(inputs), { arcs, finals: [0] }), sequenceAcceptor(outputs));
}

/** The most likely alignment (equation 6). Either sequence may be empty. */
export function alignPhones(model: AlignmentModel, decoded: readonly Phone[], canonical: readonly Phone[]): Alignment {
  const weigh = (input: number, output: number): number => arcWeight(model, input, output);
  // No pair has probability 0, so there is always a path.
  const path = bestPath(alignmentLattice(decoded.map(phoneLabel), canonical.map(phoneLabel), weigh))!;
  return {
    pairs: path.arcs.map(({ input, output }) => ({ decoded: labelPhone(input), canonical: labelPhone(output) })),
    logProbability: -(path.weight + stopWeight(model)),
  };
}
