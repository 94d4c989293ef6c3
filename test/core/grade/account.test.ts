import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readModel } from '../../../adapters/engine/models/folder.js';
import { packageFile } from '../../../adapters/engine/package-files.js';
import { delivered } from '../../../core/delivery/delivered.js';
import { faultsOf } from '../../../core/grade/faults.js';
import { accountOf } from '../../../core/grade/losses.js';
import { sum } from '../../../core/math/statistics.js';
import { DELIVERY_KINDS, isFlagged } from '../../../core/result.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { isLikely } from '../../../core/verdict/verdicts.js';
import { judged, WORDS } from '../../helpers/chances.js';

const share = fc.nat(1_000).map((thousandths) => thousandths / 1_000);
const chances = fc.tuple(...WORDS.map(({ sounds }) => fc.tuple(...sounds.map(() => share))));
const point =
  fc.record({ kind: fc.constantFrom(...DELIVERY_KINDS), word: fc.nat(1), until: fc.constant(2), chance: share });
const timings = fc.record({ slowness: share, wait: share, points: fc.array(point) });
const STEADY = { slowness: 0, wait: 0, points: [] };
const deliveryOf = ({ slowness, wait }) => delivered(parsePrompt('think of things'), [0, 1, 2].map((index) =>
  ({ index, seconds: 0.3 * (1 + slowness), sounds: 3, vowels: [], notes: [], pause: wait, stumble: 0 })));
const points = (losses) => sum(losses.map((loss) => loss.points));

describe.each(['classic', 'neural'])("%s's grade", async (name) => {
  const { grade, paper } = (await readModel(packageFile('models', name))).judges;
  const account = (words, timing = STEADY, addedAfter = [], unread = []) =>
    accountOf(faultsOf({ words, addedAfter, points: timing.points, delivery: deliveryOf(timing) }, paper.perceptual),
      unread, words.length + unread.length, grade);

  it('is 100 less its losses, and a line is the sum of its flags', () => {
    const [addedAfter, leftOut] = [fc.subarray([0, 1]), fc.subarray([3, 4])];
    fc.assert(fc.property(chances, timings, addedAfter, leftOut, (values, timing, added, unread) => {
      const words = judged(values);
      const { score, losses, costs } = account(words, timing, added, unread);
      expect(score + points(losses)).toBeCloseTo(100, 6);
      expect(losses.map((loss) => loss.points)).toEqual(losses.map((loss) => loss.points).sort((a, b) => b - a));
      expect(new Set(costs.keys())).toEqual(
        new Set([...words.flatMap(({ sounds }) => sounds.filter(isFlagged)), ...timing.points.filter(isLikely)]));
      const sounds = words.filter(({ isOtherWord }) => !isOtherWord).flatMap((word) => word.sounds);
      for (const line of losses.filter(({ kind }) => kind === 'sound')) {
        const own = sounds.filter(({ sound }) => sound.aligned.expected.phone === line.phone);
        expect(sum(own.map((flag) => costs.get(flag) ?? 0))).toBeCloseTo(line.points, 6);
      }
    }), { seed: 1, numRuns: 200 });
  });

  it('never rises for a worse sound', () => {
    fc.assert(fc.property(chances, timings, fc.nat(2), fc.nat(2), share, (values, timing, w, p, worse) => {
      const changed = values.with(w, values[w].with(p, Math.max(worse, values[w][p])));
      expect(account(judged(changed), timing).score).toBeLessThanOrEqual(account(judged(values), timing).score);
    }), { seed: 2, numRuns: 1_000 });
  });

  it('never rises for a slower reading, a fault of delivery, an added word or an unread one', () => {
    fc.assert(fc.property(chances, timings, (values, timing) => {
      const words = judged(values);
      const { score } = account(words);
      for (const worse of [account(words, timing), account(words, STEADY, [0]), account(words, STEADY, [], [3])])
        expect(worse.score).toBeLessThanOrEqual(score);
    }), { seed: 3, numRuns: 200 });
  });

  it('charges little for an accented sound, more for a wrong one, and nothing for an unjudged one', () => {
    const [flawless, accented, wrong] = [0, 0.55, 0.99].map((chance) => account(judged([[chance]])));
    expect([flawless.score, flawless.losses]).toEqual([100, []]);
    expect(wrong.losses).toEqual([{ kind: 'sound', phone: 'TH', points: expect.any(Number), words: [0] }]);
    expect(100 - wrong.score).toBeGreaterThan(Math.max(5, 2 * (100 - accented.score)));
    expect(account(judged([[0.55]], { isDisturbed: true })).score).toBe(100);
  });

  it('takes its whole share for a word that was not read', () => {
    expect(account(judged([]), STEADY, [], [3]).losses).toEqual([{ kind: 'unread', points: 25, words: [3] }]);
  });
});
