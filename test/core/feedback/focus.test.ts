import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pointsOf } from '../../../core/feedback/account.js';
import { focusAccount, focused, focusScore, parseFocus } from '../../../core/feedback/focus.js';
import { isSyllable, withSoundSkills } from '../../../core/feedback/skills.js';
import { isFlagged } from '../../../core/result.js';
import { anyResult } from '../../helpers/any-result.js';
import { scored, word } from '../../helpers/results.js';

const reading = scored([word('thief', 'TH>S IY F'), word('Thelma', 'TH~ EH L>R M AH'), word('both', 'B OW TH?')]);

it.each([['TH,IY'], ['th iy1'], ['/θ/, /iː/'], [['TH', 'IY', 'TH']]])('reads a focus from %j', (list) => {
  expect(parseFocus(list)).toEqual(['TH', 'IY']);
});

it('names what is not a sound', () => {
  expect(() => parseFocus('TH,QQ')).toThrow('"QQ", which is not a sound');
  expect(() => parseFocus(' ,')).toThrow('names no sound');
});

it('grades the targets that were judged, and gives nothing for those that were not read', () => {
  expect(focused(reading, ['TH', 'IY'])).toMatchObject({
    score: 53.3, focus: ['TH', 'IY'], losses: [{ kind: 'sound', phone: 'TH', points: 46.7, words: [0, 1] }],
  });
  expect(focusAccount(scored([...reading.words, word('three', 'TH> R> IY>', 0, { omitted: true })]), ['IY']))
    .toEqual({ score: 50, losses: [{ kind: 'unread', points: 50, words: [3] }] });
  expect(focused(reading, ['IY'])).toMatchObject({ score: 100, losses: [], practice: [] });
});

it('gives no grade on a sound that the text lacks, or that was never judged', () => {
  expect(() => focused(reading, ['ZH'])).toThrow('/ʒ/');
  expect(focusScore(scored([word('both', 'B OW TH?')]), ['TH'])).toBeNull();
});

it('has an account that adds up, in which only flagged or unread targets cost', () => {
  fc.assert(fc.property(anyResult, (result) => {
    const account = focusAccount(result, ['TH', 'IH']);
    fc.pre(account !== null);
    expect(account.score + pointsOf(account.losses)).toBeCloseTo(100, 6);
    const isFaulted = result.words.flatMap(({ phones }) => phones)
      .some((phone) => isFlagged(phone) && ['TH', 'IH'].includes(phone.expected!));
    expect(account.score < 100).toBe(isFaulted);
    expect(account.losses.filter(({ kind }) => kind !== 'sound' && kind !== 'unread')).toEqual([]);
  }), { seed: 1 });
});

it('does not charge a British ending for the stem’s vowel, or for an American r', () => {
  const words = [word('teachers', 'T IY CH AH>ER Z'), word('cars', 'K AA >R Z'), word('watches', 'W OH CH IH>EH Z')]
    .map((each) => withSoundSkills({ ...each, skills: { s: 100 } }));
  expect(focusAccount(scored(words, { reference: 'gb' }), ['s'])!.losses).toMatchObject([{ words: [2] }]);
  expect([word('ordered', 'AO D AH D'), word('added', 'AE D AH D')].map((each) => isSyllable(each, 'ed')))
    .toEqual([false, true]);
});

it('takes the skills too, and tells the ending from the sound', () => {
  expect(parseFocus('s, -ED weak-forms;Tune')).toEqual(['s', 'ed', 'weak-forms', 'tune']);
  expect([parseFocus('S'), parseFocus('/s/ /z/'), parseFocus('ɒ', 'gb')]).toEqual([['S'], ['S', 'Z'], ['OH']]);
});
