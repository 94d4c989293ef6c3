import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderSvg } from '../../../adapters/render/picture.js';
import { renderTerminal } from '../../../adapters/render/terminal.js';
import { plainText } from '../../../bots/delivery/message.js';
import { explanation, scoreReply } from '../../../bots/notes/replies/score.js';
import { accountRows, describeAccount, lossTips, NOTHING_TO_FIX } from '../../../core/feedback/losses.js';
import { meaningOf } from '../../../core/feedback/meaning.js';
import { sum } from '../../../core/math/statistics.js';
import { isFlagged, type Loss, type Scored } from '../../../core/result.js';
import { anyResult } from '../../helpers/any-result.js';
import { scored, word } from '../../helpers/results.js';

const textOf = ({ words }: Scored): string => words.map(({ text }) => text).join(' ');
const surfaces = (result: Scored): string[] => [
  renderTerminal(result, { colour: false, width: 200 }),
  [...renderSvg(result).matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text).join(' '),
  plainText(scoreReply(textOf(result), result, {})),
  plainText(explanation(result, {}, {})),
];

const clean = (score: number, ...losses: Loss[]): Scored =>
  scored([word('This', 'DH IH S'), word('is', 'IH Z')], { score, losses, scale: 'teacher' });

it('names each line, and puts the least together', () => {
  const result = clean(84.2,
    { kind: 'sound', phone: 'IH', points: 6.4, words: [0, 1] }, { kind: 'pauses', points: 4.4 },
    { kind: 'sound', phone: 'AH', extra: true, points: 3.4, words: [1] },
    { kind: 'pace', points: 0.9 }, { kind: 'tune', points: 0.7 });
  expect(describeAccount(result))
    .toBe('/ɪ/ in 2 words: −7. Pauses: −4. An extra /ə/ in 1 word: −3. The rest: −2.');
  expect(describeAccount(clean(99.6, { kind: 'pace', points: 0.4 }))).toBe('');
});

it('shows rows that add up to the score that is shown, on every surface', () => {
  fc.assert(fc.property(anyResult, (result) => {
    for (const shown of surfaces(result)) {
      expect(sum([...shown.matchAll(/−(\d+)/g)].map(([, points]) => Number(points))))
        .toBe(100 - Math.round(result.score));
    }
    expect(accountRows(result).length).toBeLessThanOrEqual(6);
  }), { seed: 1 });
});

it('gives a grade under 80 something to work on, on every surface', () => {
  fc.assert(fc.property(anyResult.filter(({ score }) => score < 79.5), (result) => {
    const tips = [...result.practice, ...lossTips(result)].map(({ tip }) => tip.slice(0, 30));
    for (const shown of surfaces(result)) {
      const flags = result.words.flatMap(({ phones }) => phones.flatMap(({ tip }) => tip ?? []));
      expect([...tips, ...flags].filter((tip) => shown.includes(tip))).not.toEqual([]);
      expect(shown).not.toContain(NOTHING_TO_FIX);
    }
  }), { seed: 1 });
});

it.each<Loss['kind']>(['added', 'pace', 'pauses', 'rhythm', 'tune', 'overall'])('has a tip for %s alone', (kind) => {
  const result = clean(66, { kind, points: 34 });
  const [{ tip }] = lossTips(result);
  for (const shown of surfaces(result)) expect(shown).toContain(tip.slice(0, 30));
});

it('says of a grade nothing that its findings contradict', () => {
  fc.assert(fc.property(anyResult, (result) => {
    const { words } = result;
    const said = `${meaningOf(result)} ${describeAccount(result)}`;
    const isWrong = words.some(({ omitted, phones }) => !omitted && phones.some(isFlagged));
    expect([!isWrong && /wrong sound/.test(said), !words.some(({ omitted }) => omitted) && /not read/.test(said)])
      .toEqual([false, false]);
  }), { seed: 1, numRuns: 300 });
  expect([meaningOf(clean(66, { kind: 'overall', points: 34 })), meaningOf(clean(40, { kind: 'pauses', points: 60 }))])
    .toEqual(['A clear accent', 'The flow of the speech cost more than its sounds']);
});

it('shows added speech where it came, and sounds that were not judged', () => {
  const added = [-1, 0].map((after) => ({ after, start: 0, end: 1 }));
  const [terminal, picture, reply] = surfaces(scored([word('Both', 'B OW TH?'), word('go', 'G OW')], { added }));
  expect(terminal).toMatch(/\{\+\} Both \{\+\} go\n[^]*Could not be judged, and cost nothing: \/θ\/ in “Both”\./);
  expect(picture).toMatch(/θ \? .*not judged speech that is not in the text/);
  expect(reply).toMatch(/\(\+\) Both \(\+\) go\n[^]*cost nothing: \/θ\/ in “Both”\./);
});
