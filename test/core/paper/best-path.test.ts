import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bestPath } from '../../../core/paper/best-path.js';
import { acyclicTransducers, allPaths } from './brute-force.js';

const arc = (from: number, to: number, weight: number) => ({ from, to, input: 1, output: 1, weight });

describe('bestPath', () => {
  it('finds the lightest of all paths, or null when there is none', () => {
    fc.assert(
      fc.property(acyclicTransducers, (transducer) => {
        const paths = allPaths(transducer);
        const least = Math.min(...paths.map(({ weight }) => weight));
        const acceptable = paths.length > 0 ? paths.filter(({ weight }) => weight === least) : [null];
        expect(acceptable).toContainEqual(bestPath(transducer));
      }),
      { seed: 3, numRuns: 500 },
    );
  });

  it('passes through cycles without going round them', () => {
    const arcs = [arc(1, 2, 1), arc(1, 0, 0), arc(1, 1, 0), arc(0, 1, 0), arc(0, 2, 3)];
    expect(bestPath({ arcs, finals: [Infinity, Infinity, 0.5] })).toEqual({ arcs: [arcs[3], arcs[0]], weight: 1.5 });
  });

  it('refuses a cycle of negative weight', () => {
    expect(() => bestPath({ arcs: [arc(0, 0, -1)], finals: [0] })).toThrow(/negative weight/);
  });
});
