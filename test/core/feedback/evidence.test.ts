import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { weakSounds, weakTallies } from '../../../core/feedback/evidence.js';

const right = (expected, said = 98) => ({ expected, heard: expected, verdict: 'good', score: 97, said });
const wrong = (expected, heard, said = 3) => ({
  expected, heard, expectedIpa: '?', heardIpa: '!', verdict: 'wrong', score: 30, said, cost: { score: 6, word: 20 },
});
const word = (phones, more = {}) => ({ text: 'word', score: 50, omitted: false, phones, ...more });
const result = (...words) => ({ status: 'scored', score: 70, scores: { accuracy: 68 }, words, practice: [] });
const times = (count, phone) => Array.from({ length: count }, () => word([phone]));
const weakOf = (...words) => weakSounds([result(...words)]).map(({ expected }) => expected);

describe('weak sounds', () => {
  it('ranks a habit above one slip, however sure', () => {
    expect(weakOf(word([wrong('L', 'R', 0)]), ...times(3, wrong('TH', 'S', 10)))).toEqual(['TH', 'L']);
  });

  it('gives no advice on one slip among many right sounds, nor on a doubtful one', () => {
    expect(weakOf(word([wrong('S', 'SH', 0)]), ...times(12, right('S')))).toEqual([]);
    expect(weakOf(word([{ ...wrong('S', 'SH', 35), verdict: 'accented' }]))).toEqual([]);
  });

  it('gathers a habit from several results, and names what the sound most often became', () => {
    const results = ['N', 'R', 'R'].map((heard) => result(word([wrong('L', heard, 25)])));
    expect(weakSounds(results.slice(0, 1))).toEqual([]);
    expect(weakSounds(results)).toMatchObject([{ expected: 'L', heard: 'R', count: 3, score: 25 }]);
  });

  it.each([{ guessed: true }, { excused: 'cut-off' }, { omitted: true }, { otherWord: true }])('ignores %j', (kind) => {
    expect(weakOf(word([wrong('TH', 'S'), wrong('TH', 'S')], kind))).toEqual([]);
  });

  it('ranks tallies in the same way', () => {
    const tallies = [
      { sound: 'S', count: 40, score: 92 }, { sound: 'L', count: 1, score: 0 }, { sound: 'TH', count: 8, score: 45 },
    ];
    expect(weakTallies(tallies).map(({ sound }) => sound)).toEqual(['TH', 'L']);
  });

  it('never finds less evidence when a sound gets worse', () => {
    fc.assert(fc.property(fc.array(fc.nat(100), { maxLength: 30 }), fc.nat(100), (others, said) => {
      const evidence = (own) =>
        weakSounds([result(word([...others, own].map((chance) => wrong('V', 'W', chance))))])[0]?.evidence ?? 0;
      expect(evidence(said / 2)).toBeGreaterThanOrEqual(evidence(said));
    }), { seed: 1 });
  });
});
