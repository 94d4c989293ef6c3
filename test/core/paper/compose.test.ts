import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compose } from '../../../core/paper/compose.js';
import { sequenceAcceptor } from '../../../core/paper/transducer.js';
import { acyclicTransducers, expectSameMappings, mappings } from './brute-force.js';

const loop = (input: number, output: number, weight: number) => ({
  arcs: [{ from: 0, to: 0, input, output, weight }],
  finals: [0],
});

describe('compose', () => {
  it('has exactly one path for each pair of paths that agree in the middle', () => {
    fc.assert(
      fc.property(acyclicTransducers, acyclicTransducers, (left, right) => {
        const expected = mappings(left).flatMap((first) =>
          mappings(right)
            .filter((second) => second.input === first.output)
            .map((second) => ({ input: first.input, output: second.output, weight: first.weight + second.weight })),
        );
        expectSameMappings(mappings(compose(left, right)), expected);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('is associative', () => {
    fc.assert(
      fc.property(acyclicTransducers, acyclicTransducers, acyclicTransducers, (a, b, c) => {
        expectSameMappings(mappings(compose(compose(a, b), c)), mappings(compose(a, compose(b, c))));
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  it('counts a deleting loop followed by an inserting loop once', () => {
    const rewriter = compose(loop(1, 0, 1), loop(0, 2, 10));
    const applied = compose(compose(sequenceAcceptor([1, 1]), rewriter), sequenceAcceptor([2, 2, 2]));
    expect(mappings(applied)).toEqual([{ input: '11', output: '222', weight: 32 }]);
  });
});
