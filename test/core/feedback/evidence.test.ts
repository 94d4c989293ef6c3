import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STRESS_FLAG, withoutDismissed } from '../../../core/feedback/dismissals.js';
import { accentOf, noticesOf, soundsOf, weakSounds, weakTallies } from '../../../core/feedback/evidence.js';
import { faultsOf, meaningOf } from '../../../core/feedback/findings.js';
import { focused, focusScore, parseFocus } from '../../../core/feedback/focus.js';
import { follow } from '../../../core/scoring/rules.js';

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

it('reads a result from before there was evidence', () => {
  const { said, cost, ...flagged } = wrong('TH', 'S');
  const older = result(word([flagged, { ...right('IH'), said: undefined }]));
  expect(soundsOf(older)).toEqual([{ phone: 'IH', count: 1, score: 97 }, { phone: 'TH', count: 1, score: 6 }]);
  expect([accentOf(older), noticesOf(older), meaningOf(older)]).toEqual([null, [], null]);
  expect(withoutDismissed(older, [{ word: 0, place: 0 }]).score).toBe(70);
});

describe('a focus', () => {
  const reading = result(word([wrong('TH', 'S', 10), right('IY', 90)]), word([right('TH', 80), wrong('L', 'R')]));

  it.each([['TH,IY'], ['th iy1'], ['/θ/, /iː/'], [['TH', 'IY', 'TH']]])('is read from %j', (list) => {
    expect(parseFocus(list)).toEqual(['TH', 'IY']);
  });

  it('names what is not a sound', () => {
    expect(() => parseFocus('TH,QQ')).toThrow('"QQ", which is not a sound');
    expect(() => parseFocus(' ,')).toThrow('names no sound');
  });

  it('grades those sounds alone, and gives nothing for the ones that were not read', () => {
    expect(focused(reading, ['TH', 'IY'])).toMatchObject({ score: 66.7, focus: ['TH', 'IY'] });
    expect(focusScore(result(...reading.words, word([{ expected: 'TH' }], { omitted: true })), ['TH', 'IY'])).toBe(50);
    expect(focused(reading, ['IY']).practice).toEqual([]);
  });

  it('gives no grade on a sound that the text lacks', () => {
    expect(() => focused(reading, ['ZH'])).toThrow('/ʒ/');
  });
});

it('gives back what each dismissed flag took, once', () => {
  const stress = { expected: 0, heard: 1, verdict: 'wrong', cost: { score: 4, word: 15 } };
  const flagged = result(word([wrong('TH', 'S'), wrong('L', 'R')], { stress }));
  const mended = withoutDismissed(flagged, [0, 0, STRESS_FLAG].map((place) => ({ word: 0, place })));
  expect([mended.score, mended.words[0].score, focusScore(mended, ['TH'])]).toEqual([80, 85, 100]);
  expect(faultsOf(mended.words[0])).toHaveLength(1);
  expect(mended.practice.map(({ expected }) => expected)).toEqual(['L']);
});

it('follows a curve between its points, and stays level beyond them', () => {
  expect([-1, 0, 1, 2, 3, 9].map((x) => follow([[0, 0.2], [2, 0.4], [3, 1]], x).toFixed(1)))
    .toEqual(['0.2', '0.2', '0.3', '0.4', '1.0', '1.0']);
});
