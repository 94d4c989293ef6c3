import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { forwardBackward } from '../../../core/paper/forward-backward.js';
import { acyclicTransducers, allPaths, probabilityOf } from './brute-force.js';

const arc = (from: number, to: number, weight: number) => ({ from, to, input: 1, output: 1, weight });

describe('forwardBackward', () => {
  it('agrees with summing over every path', () => {
    fc.assert(
      fc.property(acyclicTransducers, (transducer) => {
        const paths = allPaths(transducer);
        const total = probabilityOf(paths);
        const { weight, posteriors } = forwardBackward(transducer);
        expect(Math.exp(-weight)).toBeCloseTo(total, 8);
        transducer.arcs.forEach((one, index) => {
          const through = probabilityOf(paths.filter(({ arcs }) => arcs.includes(one)));
          expect(posteriors[index]).toBeCloseTo(total > 0 ? through / total : 0, 10);
        });
      }),
      { seed: 4, numRuns: 500 },
    );
  });

  it('handles probabilities too small for a double, and impossible arcs', () => {
    const arcs = [arc(0, 1, 5000), arc(0, 1, 5000 + Math.log(3)), arc(0, 1, Infinity)];
    const { weight, posteriors } = forwardBackward({ arcs, finals: [Infinity, 0] });
    expect(weight).toBeCloseTo(5000 - Math.log(4 / 3), 9);
    expect(posteriors).toEqual([expect.closeTo(0.75, 9), expect.closeTo(0.25, 9), 0]);
  });

  it('refuses a cycle', () => {
    expect(() => forwardBackward({ arcs: [arc(0, 1, 1), arc(1, 0, 1)], finals: [0, 0] })).toThrow(/without cycles/);
  });
});
