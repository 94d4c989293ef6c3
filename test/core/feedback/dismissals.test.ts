import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pointsOf, regraded } from '../../../core/feedback/account.js';
import { flagsOf, STRESS_FLAG, withoutDismissed } from '../../../core/feedback/dismissals.js';
import { faultsOf } from '../../../core/feedback/findings.js';
import { focusScore } from '../../../core/feedback/focus.js';
import type { Scored } from '../../../core/result.js';
import { withoutTranscript } from '../../../core/transcript/erase.js';
import { anyResult } from '../../helpers/any-result.js';
import { scored, word } from '../../helpers/results.js';

const flagsIn = ({ words }: Scored) =>
  words.flatMap((each, word) => flagsOf(each).map(({ place }) => ({ word, place })));

it('gives back what each dismissed flag took, once', () => {
  const stress = { expected: 0, heard: 1, verdict: 'wrong', cost: { score: 4, word: 15 } } as const;
  const flagged = scored([word('Thelma', 'TH>S EH L>R M AH?', 50, { stress })], { score: 70 });
  const mended = withoutDismissed(flagged, [0, 0, STRESS_FLAG].map((place) => ({ word: 0, place })));
  expect([mended.score, mended.words[0].score, focusScore(mended, ['TH'])]).toEqual([77, 85, 100]);
  expect(mended.losses)
    .toEqual([{ kind: 'overall', points: 20 }, { kind: 'sound', phone: 'L', points: 3, words: [0] }]);
  expect(faultsOf(mended.words[0])).toHaveLength(1);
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
