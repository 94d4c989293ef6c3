import fc from 'fast-check';
import { expect } from 'vitest';
import { range, sum } from '../../../core/math/statistics.js';
import type { Phone } from '../../../core/phones.js';
import { type AlignmentModel, phoneLabel, type PhonePair } from '../../../core/paper/alignment.js';
import type { Arc, Transducer } from '../../../core/paper/transducer.js';

const weights = fc.integer({ min: -4, max: 12 }).map((quarters) => quarters / 4);

/** Without cycles. A third of the labels are epsilon, and states are not numbered in path order. */
export const acyclicTransducers: fc.Arbitrary<Transducer> = fc.integer({ min: 2, max: 5 }).chain((size) => {
  const label = fc.nat(2);
  const arc = fc.record({ from: fc.nat(size - 2), jump: fc.nat(1), input: label, output: label, weight: weights });
  const stateAt = (rank: number) => (size - Math.min(rank, size - 1)) % size;
  return fc.record({
    arcs: fc.array(
      arc.map(({ from, jump, ...rest }) => ({ from: stateAt(from), to: stateAt(from + 1 + jump), ...rest })),
      { minLength: size, maxLength: 10 },
    ),
    finals: fc.array(fc.oneof(weights, weights, fc.constant(Infinity)), { minLength: size, maxLength: size }),
  });
});

export function allPaths(transducer: Transducer, state = 0): { arcs: Arc[]; weight: number }[] {
  const onward = transducer.arcs
    .filter((arc) => arc.from === state)
    .flatMap((arc) =>
      allPaths(transducer, arc.to).map(({ arcs, weight }) => ({ arcs: [arc, ...arcs], weight: arc.weight + weight })),
    );
  return transducer.finals[state] === Infinity ? onward : [{ arcs: [], weight: transducer.finals[state] }, ...onward];
}

export const probabilityOf = (paths: { weight: number }[]) => sum(paths.map(({ weight }) => Math.exp(-weight)));

/** One entry for each path, so a path that is counted twice shows twice. */
export function mappings(transducer: Transducer) {
  return allPaths(transducer).map(({ arcs, weight }) => {
    const spell = (side: 'input' | 'output') => arcs.map((arc) => arc[side] || '').join('');
    return { input: spell('input'), output: spell('output'), weight };
  });
}

export function expectSameMappings(actual: ReturnType<typeof mappings>, expected: ReturnType<typeof mappings>) {
  const lines = (list: typeof actual) => list.map(({ input, output, weight }) => `${input}:${output}/${weight}`).sort();
  expect(lines(actual)).toEqual(lines(expected));
}

export function allAlignments(decoded: Phone[], canonical: Phone[]): PhonePair[][] {
  if (decoded.length + canonical.length === 0) return [[]];
  return [[1, 1], [1, 0], [0, 1]]
    .filter(([d, c]) => d <= decoded.length && c <= canonical.length)
    .flatMap(([d, c]) => {
      const first = { decoded: d ? decoded[0] : null, canonical: c ? canonical[0] : null };
      return allAlignments(decoded.slice(d), canonical.slice(c)).map((rest) => [first, ...rest]);
    });
}

export const pairProbability = ({ weights }: AlignmentModel, decoded: Phone | null, canonical: Phone | null) =>
  Math.exp(-weights[decoded ? phoneLabel(decoded) : 0][canonical ? phoneLabel(canonical) : 0]);

export function alignmentProbability(model: AlignmentModel, pairs: PhonePair[]) {
  const gaps = range(pairs.filter(({ decoded }) => decoded).length + 1).map(() => ({ decoded: null, canonical: null }));
  return [...pairs, ...gaps].reduce((total, pair) => total * pairProbability(model, pair.decoded, pair.canonical), 1);
}
