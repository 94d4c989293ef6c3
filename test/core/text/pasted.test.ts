import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../../core/take.js';
import { asSeen } from '../../../core/text/pasted.js';
import { checkReadable, parsePrompt, placePrompt, skimPrompt } from '../../../core/text/prompt.js';
import { accepts, refusal, said, sounds } from './helpers.js';

const expected = (text: string) => parsePrompt(text).filter(({ optional }) => !optional).map((word) => word.text);
const voiced = (text: string) => parsePrompt(text).filter(({ optional }) => !optional)
  .flatMap(({ pronunciations: [usual] }) => usual.map(({ phone }) => phone)).join(' ');

test.each([
  ['Good edu-\ncation, well-\r\nknown', 'Good edu-cation well-known'],
  ['every na\u00ad\ntion', 'every nation'],
  ['the prefixes un-\nre-\ndis-', 'the prefixes un re dis'],
  ['It grew quickly.¹ Many came,²³ in 1999³ to it².', 'It grew quickly Many came in 1999 to it'],
  ['It grew quickly.1 Many came', 'It grew quickly Many came'],
  ['Both x² and 5² are even', 'Both x² and 5² are even'],
  ['<p><b>three</b> things&nbsp;now<br/></p>', 'three things now'],
  ['ship   2. sheep   3. chip', 'ship sheep chip'],
  ['1 ship 2 sheep 3 chip', 'ship sheep chip'],
  ['1 The cat sat.\n2 Dogs ran.', 'The cat sat Dogs ran'],
  ['1 cup of sugar\n2 eggs', '1 cup of sugar 2 eggs'],
  ['1 May\n2 June', '1 May 2 June'],
  ['Name: ___ Date: ___\n1.\nTom:\nGo home', 'Go home'],
])('%j expects %s', (text, words) => expect(expected(text).join(' ')).toBe(words));

test.each([
  ['good edu- cation', 'good education'],
  ['20 m²', 'twenty square meters'], ['5cm³', 'five cubic centimeters'], ['20 m2', 'twenty square meters'],
  ['$12/hour', 'twelve dollars an hour'], ['20 m/s', 'twenty meters per second'],
  ['60W', 'sixty watts'], ['a 60W bulb', 'a sixty watt bulb'], ['1 kg', 'one kilogram'],
  ['90 kph', 'ninety kilometers per hour'], ['a $5 bill', 'a five dollar bill'],
  ['7.30 pm', 'seven thirty P M'], ['7.30pm', 'seven thirty P M'], ['at 5.00 a.m.', 'at five {a|EY1} M'],
  ['We won 2-0', 'We won two nothing'], ['1 1/2 cups', 'one and a half cups'],
  ['two PhDs', 'two P H deez'], ['three Bs', 'three bees'], ['on Main St.', 'on Main street'],
  ['1. The cat sat. 2. The dog ran.', 'The cat sat The dog ran'], ['live', '{live|L IH1 V}'],
])('the voice reads %j as %j', (text, spoken) => {
  expect(voiced(text)).toBe(voiced(spoken.replace('deez', '{Ds|D IY1 Z}')));
});

test('other right readings stay right', () => {
  for (const way of ['two nil', 'two to zero']) expect(sounds('won 2-0', 1)).toContain(said(way));
  expect(sounds('$12/hour', 1)).toContain(said('per hour'));
  expect(sounds('at 7.30', 1)).toContain(said('seven point three zero'));
  for (const text of ["rock 'n' roll", 'rock n’ roll']) expect(accepts(text, 'AH N', 1)).toBe(true);
});

test('"arithmetic" is the noun, unless it stands before one', () => {
  expect(parsePrompt('Mental arithmetic is hard')[1])
    .toMatchObject({ exactStress: true, pronunciations: { length: 1 } });
  expect(sounds('the arithmetic mean', 1)).toHaveLength(2);
});

test.each([['th<b>r</b>ee', '"<b>"'], ['don&#39;t', '"&#39;"']])('%j is refused, naming %s', (text, markup) =>
  expect(refusal(text)).toContain(`text: ${markup} is a web page’s markup`));

test('whatever is pasted is refused clearly, or has words that its page shows, however it is parsed', () => {
  const parts = ['the', 'cat', 'edu', 'cation', '-', '\n', ' ', ' ', '1', '2.', '7.30', 'pm', '/', 'hour', 'm', '²',
    '¹', '<b>', '</b>', '&nbsp;', "'n'", 'Bs', '2-0', '1/2', '$', ':', '\u00ad', 'a', 'W'];
  fc.assert(fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 12 }), (chosen) => {
    const text = chosen.join('');
    if (refusal(text)) return;
    checkReadable(text);
    const words = parsePrompt(text);
    expect(skimPrompt(text).map((word) => word.parse())).toEqual(words);
    for (const word of words) expect(asSeen(plainText(text))).toContain(word.text);
    const seen = asSeen(text);
    for (const { start, end, written } of placePrompt(seen)) expect(seen.slice(start, end)).toBe(written);
  }), { seed: 1, numRuns: 200 });
});
