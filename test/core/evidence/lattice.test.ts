import fc from 'fast-check';
import { expect, it } from 'vitest';
import { joined, Lattice } from '../../../core/evidence/lattice.js';
import { Random } from '../../../core/math/random.js';
import { sum } from '../../../core/math/statistics.js';
import { allAlignments, randomHearing } from '../../helpers/hearing.js';

it('sums what enumeration sums, wherever the forward and backward passes meet', () => {
  const units = fc.array(fc.nat(39), { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(units, fc.nat(4), fc.nat(3), fc.nat(), (sequence, spare, meeting, seed) => {
    const frames = 3 * sequence.length + spare;
    const hearing = randomHearing(frames + 2, new Random(seed));
    const lattice = new Lattice(hearing, { start: 2, end: frames + 2 }, () => 0);
    const pass = (direction) => (curve, unit) => {
      const next = new Float64Array(curve.length);
      lattice[direction](curve, unit, next);
      return next;
    };
    const forward = sequence.slice(0, meeting).reduce(pass('advance'), lattice.point(0));
    const backward = sequence.slice(meeting).reduceRight(pass('retreat'), lattice.point(frames));
    const expected = sum(allAlignments(hearing, sequence, 2, frames + 2).map(Math.exp));
    expect(Math.log(joined(forward, backward))).toBeCloseTo(Math.log(expected), 5);
  }), { seed: 1, numRuns: 200 });
});
