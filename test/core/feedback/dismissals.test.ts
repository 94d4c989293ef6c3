import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pointsOf, regraded } from '../../../core/feedback/account.js';
import { flagsOf, placeOfFinding, STRESS_FLAG, withoutDismissed } from '../../../core/feedback/dismissals.js';
import { focusScore } from '../../../core/feedback/focus.js';
import { asRuled, flagsOfLine, missedPoints, unflaggedOf } from '../../../core/feedback/rulings.js';
import type { Scored } from '../../../core/result.js';
import { withoutTranscript } from '../../../core/transcript/erase.js';
import { anyResult } from '../../helpers/any-result.js';
import { finding, scored, word } from '../../helpers/results.js';

const flagsIn = ({ words }: Scored) =>
  words.flatMap((each, word) => flagsOf(each).map(({ place }) => ({ word, place })));

it('gives back what each dismissed flag took, once', () => {
  const stress = { expected: 0, heard: 1, verdict: 'wrong', cost: { score: 4, word: 15 } } as const;
  const flagged = scored([word('Thelma', 'TH>S EH L>R M AH?', 50, { stress })], { score: 70 });
  const mended = withoutDismissed(flagged, [0, 0, STRESS_FLAG].map((place) => ({ word: 0, place })));
  expect([mended.score, mended.words[0].score, focusScore(mended, ['TH'])]).toEqual([77, 85, 100]);
  expect(mended.losses)
    .toEqual([{ kind: 'overall', points: 20 }, { kind: 'sound', phone: 'L', points: 3, words: [0] }]);
  expect(flagsOf(mended.words[0])).toHaveLength(1);
  expect(mended.practice.map(({ expected }) => expected)).not.toContain('TH');
});

it('keeps the account adding up, whatever is dismissed, and after a refit or the erasure of a transcript', () => {
  const cases = anyResult.chain((result) => fc.tuple(fc.constant(result), fc.subarray(flagsIn(result)), fc.nat(100)));
  fc.assert(fc.property(cases, ([result, dismissed, refitted]) => {
    for (const each of [result, regraded(result, refitted), withoutTranscript(result)]) {
      const { score, losses } = withoutDismissed(each, dismissed);
      expect(score + pointsOf(losses)).toBeCloseTo(100, 6);
      expect(score).toBeGreaterThanOrEqual(each.score);
    }
    const { score, losses, words } = withoutDismissed(result, dismissed);
    expect(withoutDismissed(withoutTranscript(result), dismissed).score).toBe(score);
    const named = losses.filter(({ kind }) => kind === 'sound').flatMap((line) => line.words!);
    expect(named.filter((index) => flagsOf(words[index]).length === 0)).toEqual([]);
  }), { seed: 1 });
});

it('changes no ruled grade by erasing a transcript', () => {
  const cases = anyResult.chain((result) => fc.tuple(fc.constant(result), fc.subarray(flagsIn(result)),
    fc.subarray(result.losses.filter((line) => flagsOfLine(result, line).length === 0)), fc.boolean()));
  fc.assert(fc.property(cases, ([result, dismissed, waived, isAnyMissed]) => {
    const missed = result.words.slice(0, Number(isAnyMissed))
      .flatMap((each) => unflaggedOf(each).slice(0, 1).map(({ place }) => ({ word: 0, place, points: 4 })));
    const [kept, erased] = [result, withoutTranscript(result)]
      .map((each) => asRuled(each, { dismissed, waived, missed }).score);
    // Each line is rounded to a tenth.
    expect(Math.abs(erased - kept)).toBeLessThan(0.15);
  }), { seed: 1, numRuns: 300 });
});

it('gives back for a finding only what it cost after a refit', () => {
  const result = scored([word('the', 'DH AH'), word('old', 'OW L D'), word('man', 'M AE N')], {
    score: 80, losses: [{ kind: 'pauses', points: 20, words: [0, 1] }],
    delivery: [0, 1].map((place) => finding('break', place, { cost: 10 })),
  });
  expect(withoutDismissed(regraded(result, 90), [placeOfFinding(result.delivery[0])]).score).toBe(95);
});

it('gives full marks once every line is dismissed, on the whole and on targets, and after an error was added', () => {
  fc.assert(fc.property(anyResult, (result) => {
    const dismissed = result.losses.flatMap((line) => flagsOfLine(result, line));
    const waived = result.losses.filter((line) => flagsOfLine(result, line).length === 0);
    const cleared = asRuled(result, { dismissed, waived });
    expect([cleared.score, cleared.losses, focusScore(cleared, ['TH', 'IH']) ?? 100]).toEqual([100, [], 100]);
    const missed = result.words.flatMap((each, word) =>
      unflaggedOf(each).slice(0, 1).map(({ place }) => ({ word, place, points: missedPoints(result) })));
    const { score, losses } = asRuled(result, { dismissed, waived, missed });
    expect([score + pointsOf(losses), score < 100]).toEqual([expect.closeTo(100, 6), missed.length > 0]);
  }), { seed: 1 });
});
