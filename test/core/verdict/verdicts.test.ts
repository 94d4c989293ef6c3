import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { worded } from '../../../core/feedback/messages/worded.js';
import { readWord } from '../../../core/feedback/words.js';
import { english } from '../../../core/language/languages.js';
import { isFlagged } from '../../../core/result.js';
import { CLEAR, FLAGGED } from '../../../core/verdict/verdicts.js';
import { judged, WORDS } from '../../helpers/chances.js';
import { scored } from '../../helpers/results.js';

const verdictsOf = ({ sounds }) => sounds.map(({ verdict }) => verdict);
const chance = fc.oneof(fc.double({ min: 0, max: 1, noNaN: true }), fc.constantFrom(FLAGGED, CLEAR),
  fc.nat(1_000).map((thousandths) => thousandths / 1_000));
const chances = fc.tuple(...WORDS.map(({ sounds }) => fc.tuple(...sounds.map(() => chance))));

describe('a verdict', () => {
  it('follows from the chance, and names what was heard', () => {
    const first = (value) => judged([[value]])[0].sounds[0];
    expect([0.1, 0.6, 0.99].map(first)).toMatchObject([
      { verdict: 'good', heard: 'TH' }, { verdict: 'accented', heard: 'S' }, { verdict: 'wrong', heard: 'S' },
    ]);
  });

  it('never disagrees with `said`, the scores, the cost or the tip', () => {
    fc.assert(fc.property(chances, fc.boolean(), (values, isDisturbed) => {
      for (const word of judged(values, { isDisturbed })) {
        const points = new Map(word.sounds.map((sound) => [sound, 1]));
        const read = readWord(word, [], { pwfst: 0, wfst: 0, gop: 0 }, points, (t) => t);
        const [{ phones, score, otherWord }] = worded({ ...scored([]), words: [read] }, english).words;
        for (const phone of phones) {
          expect([phone.said < 50, 'cost' in phone, 'tip' in phone || (!!otherWord && isFlagged(phone))])
            .toEqual(new Array(3).fill(isFlagged(phone)));
          expect('said' in phone).toBe(phone.verdict !== 'unjudged');
          if (phone.verdict === 'wrong')
            expect([phone.score <= 55, phone.heard === phone.expected]).toEqual([true, false]);
          if (phone.verdict === 'good') expect(phone.score).toBeGreaterThan(80);
        }
        expect(score < 60).toBe(phones.some(({ verdict }) => verdict === 'wrong' || verdict === 'missing'));
        if (!phones.some(isFlagged)) expect(score).toBeGreaterThanOrEqual(80);
      }
    }), { seed: 1, numRuns: 300 });
  });

  it('is withheld from a doubtful sound in a disturbed recording, but not from a clear error', () => {
    expect(verdictsOf(judged([[0.99, 0.6, 0.1]], { isDisturbed: true })[0]))
      .toEqual(['wrong', 'unjudged', 'good', 'good']);
  });

  it('blames no sound that touches speech outside the text', () => {
    const [word] = judged([[0.99, 0, 0, 0.99]], { touched: [[false, true]], gaps: [[0, 0, 0, 0, 0.99]] });
    expect([verdictsOf(word), word.extras]).toEqual([['wrong', 'good', 'good', 'unjudged'], []]);
  });

  it('names no sounds for another word, which one that fits well is not', () => {
    expect(judged([[0.99, 0.99, 0.6, 0], [0.99, 0.99, 0.99]]).map(({ isOtherWord }) => isOtherWord))
      .toEqual([true, false, false]);
    expect(judged([[0.99, 0.99, 0.6, 0]])[0].sounds.map(({ heard }) => heard)).toEqual([null, null, 'NG', 'K']);
  });

  it('gives one added sound one place', () => {
    expect(judged([], { gaps: [[0, 0.7, 0.9, 0.6]] })[0].extras).toMatchObject([{ before: 2, chance: 0.9 }]);
  });
});
