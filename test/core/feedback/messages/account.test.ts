import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderSvg } from '../../../../adapters/render/picture.js';
import { renderTerminal } from '../../../../adapters/render/terminal.js';
import { plainText } from '../../../../bots/delivery/message.js';
import { details, explanation } from '../../../../bots/notes/replies/explanations.js';
import { scoreReply } from '../../../../bots/notes/replies/score.js';
import { accountRows, describeAccount, lossTips } from '../../../../core/feedback/messages/account.js';
import { mendsOf } from '../../../../core/feedback/messages/advice.js';
import { meaningOf } from '../../../../core/feedback/messages/meaning.js';
import { tipFor } from '../../../../core/feedback/messages/tips.js';
import { english } from '../../../../core/language/languages.js';
import type { Coded } from '../../../../core/language/types.js';
import { sum } from '../../../../core/math/statistics.js';
import { isFlagged, type Loss, type Scored } from '../../../../core/result.js';
import { readerWith } from '../../../bots/reader.js';
import { anyResult } from '../../../helpers/any-result.js';
import { scored, word } from '../../../helpers/results.js';

const said = (message?: Coded): string => (message ? english(message) : '');
const scoreOf = (result: Scored) => ({ id: '1', text: result.words.map(({ text }) => text).join(' '), result });
const reply = (result: Scored): string => plainText(scoreReply(readerWith(), scoreOf(result)));

/** Those that show the account. A chat's first reply leaves it to "Why?". */
const accounts = (result: Scored): string[] => [
  renderTerminal(result, { colour: false, width: 200 }),
  [...renderSvg(result).matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text).join(' '),
  plainText(explanation(readerWith(), scoreOf(result), true)),
];
const surfaces = (result: Scored): string[] => [...accounts(result), reply(result)];

const clean = (score: number, ...losses: Loss[]): Scored =>
  scored([word('This', 'DH IH S'), word('is', 'IH Z')], { score, losses, scale: 'teacher' });

it('names each line, and puts the least together', () => {
  const result = clean(84.2,
    { kind: 'sound', phone: 'IH', points: 6.4, words: [0, 1] }, { kind: 'pauses', points: 4.4 },
    { kind: 'sound', phone: 'AH', extra: true, points: 3.4, words: [1] },
    { kind: 'pace', points: 0.9 }, { kind: 'tune', points: 0.7 });
  expect(said(describeAccount(result)))
    .toBe('/ɪ/ in 2 words: −7. Pauses: −4. An extra /ə/ in 1 word: −3. The rest: −2.');
  expect(describeAccount(clean(99.6, { kind: 'pace', points: 0.4 }))).toBeUndefined();
  expect(said(describeAccount({ ...result, withoutIpa: true }, 2)))
    .toBe('The vowel in “sit” (2 words): −6. The rest: −10.');
  expect(said(describeAccount({ ...clean(90, { kind: 'sound', phone: 'OW', points: 10 }), reference: 'gb' })))
    .toBe('/əʊ/: −10.');
});

it('shows rows that add up to the score that is shown, on every surface', () => {
  fc.assert(fc.property(anyResult, (result) => {
    for (const shown of accounts(result)) {
      expect(sum([...shown.matchAll(/−(\d+)/g)].map(([, points]) => Number(points))))
        .toBe(100 - Math.round(result.score));
    }
    expect(accountRows(result).length).toBeLessThanOrEqual(6);
  }), { seed: 1 });
});

it('gives a grade under 80 something to work on, on every surface', () => {
  fc.assert(fc.property(anyResult.filter(({ score }) => score < 79.5), (result) => {
    const general = result.practice.map(({ expected, heard }) => tipFor(expected, heard, result));
    const tips = [...[...mendsOf(result), ...lossTips(result)].map(({ tip }) => tip), ...general]
      .map((tip) => said(tip).slice(0, 30));
    for (const shown of surfaces(result)) {
      expect(tips.filter((tip) => shown.includes(tip))).not.toEqual([]);
      expect(shown).not.toContain(english('advice.nothingToFix'));
    }
  }), { seed: 1 });
});

it.each<Loss['kind']>(['added', 'pace', 'pauses', 'rhythm', 'tune', 'overall'])('has a tip for %s alone', (kind) => {
  const result = clean(66, { kind, points: 34 });
  const [{ tip }] = lossTips(result);
  for (const shown of surfaces(result)) expect(shown).toContain(said(tip).slice(0, 30));
});

it('says of a grade nothing that its findings contradict', () => {
  fc.assert(fc.property(anyResult, (result) => {
    const { words } = result;
    const told = `${said(meaningOf(result))} ${said(describeAccount(result))}`;
    const isWrong = words.some(({ omitted, phones }) => !omitted && phones.some(isFlagged));
    expect([!isWrong && /wrong sound/.test(told), !words.some(({ omitted }) => omitted) && /not read/.test(told)])
      .toEqual([false, false]);
  }), { seed: 1, numRuns: 300 });
  const results = [clean(66, { kind: 'overall', points: 34 }), clean(40, { kind: 'pauses', points: 60 })];
  expect(results.map(meaningOf)).toEqual([{ code: 'meaning.accent.clear' }, { code: 'meaning.flow' }]);
});

it('shows added speech where it came, and sounds that were not judged', () => {
  const added = [-1, 0].map((after) => ({ after, start: 0, end: 1 }));
  const result = scored([word('Both', 'B OW TH?'), word('go', 'G OW')], { added });
  const [terminal, picture] = accounts(result);
  expect(terminal).toMatch(/\{\+\} Both \{\+\} go\n[^]*Could not be judged, and cost nothing: \/θ\/ in “Both”\./);
  expect(picture).toMatch(/θ \? .*not judged speech that is not in the text/);
  expect(reply(result)).toContain('(+) Both (+) go\n');
  expect(plainText(details(readerWith(), scoreOf(result)))).toContain('cost nothing: /θ/ in “Both”.');
});
