import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPhone, isVowel, COMMON_PHONES } from '../../../core/phones.js';
import { plainHeadwords } from '../../../core/text/cmudict.js';
import { MAX_PRONUNCIATIONS, parsePrompt } from '../../../core/text/prompt.js';
import { dataPath, describeWithData } from '../../helpers/data.js';
import { refusal, sounds } from './helpers.js';

const runs = { seed: 2, numRuns: Number(process.env.FULL_MEASURE ? 10_000 : 200) };
const TIMEOUT = 300_000;

function expectWellFormed(text: string) {
  for (const { text: written, pronunciations } of parsePrompt(text)) {
    expect(written).not.toBe('');
    expect(pronunciations.length).toBeGreaterThan(0);
    expect(pronunciations.length).toBeLessThanOrEqual(MAX_PRONUNCIATIONS);
    expect(pronunciations.filter((phones) => phones.length === 0 || phones[0].startsPart)).toEqual([]);
    const malformed = pronunciations.flat().filter(({ phone, stress, accepted }) =>
      ![phone, ...accepted].every(isPhone) || accepted.includes(phone) || (stress !== null && !isVowel(phone)));
    expect(malformed).toEqual([]);
  }
}

test('any text gives well-formed words or a clear refusal', () => {
  const fragment = fc.constantFrom(
    ...' .,:/-–\'’$£¥%&@#°½²é0159aAsSIXk{|}', 'the', 'Dr', 'st', 'in', "'s", '000', 'pm', 'May ', ' million', 'com',
    ...'()[]*_\n\t·θæˈ苹?!"x=', '___', 'A: ', '1. ', ' - ', 'Mon', 'read ', 'Henry ', '|?}', '|!}', 'www.', 'REcord',
  );
  const texts = fc.oneof(fc.string({ unit: fragment, maxLength: 10 }), fc.string({ unit: 'grapheme', maxLength: 3 }));
  fc.assert(fc.property(texts, (text) => {
    if (refusal(text) === null) expectWellFormed(text);
  }), runs);
}, TIMEOUT);

// Each would take minutes if a pattern started afresh from every character, where the limit on a test is seconds.
test.each([
  '(', '[', '*a ', '/', '/ə', '_ ', '.', '1 ', '1.', 'a.', 'a@', 'a-', 'A: ', '\n', ' ', '苹 ', 'a·', '(a', '{a|?}', 'ˈ',
  '- ',
])('the longest text of %j gives words or a refusal', (unit) => {
  const text = unit.repeat(Math.floor(149_000 / unit.length));
  for (const whole of [text, `go ${text} home`]) expect(refusal(whole) ?? 'text: none').toMatch(/^(?:text|limit): /);
}, 30_000);

test('every number, price and ordinal of up to 15 digits is one readable word', () => {
  const forms = fc.constantFrom('N', '$N', 'N.25', 'Nth', 'N%', 'Ns');
  fc.assert(fc.property(fc.bigInt(0n, 10n ** 15n - 1n), fc.integer({ min: 1, max: 15 }), forms, (n, digits, form) => {
    const text = form.replace('N', () => String(n).slice(0, digits));
    expect(parsePrompt(text)).toMatchObject([{ text, source: 'dictionary' }]);
    expectWellFormed(text);
  }), { ...runs, numRuns: runs.numRuns / 4 });
}, TIMEOUT);

test('words come back in order, whatever separates them', () => {
  const headwords = plainHeadwords();
  const word = fc.nat(headwords.length - 1).map((index) => headwords[index]);
  const separator = fc.constantFrom(' ', ', ', ',', '\n', '—', '… ', '/', '! “', ' (', '\u00a0');
  fc.assert(fc.property(fc.array(fc.tuple(word, separator), { minLength: 1 }), (pairs) => {
    const words = parsePrompt(`the ${pairs.flat().join('')}`).slice(1);
    expect(words.map(({ text }) => text)).toEqual(pairs.map(([text]) => text));
  }), runs);
}, TIMEOUT);

test('a fixed word keeps any phones exactly', () => {
  fc.assert(fc.property(fc.array(fc.constantFrom(...COMMON_PHONES), { minLength: 1 }), (phones) => {
    expect(sounds(`go {to|${phones.join(' ').toLowerCase()}} bed`, 1)).toEqual([phones.join(' ')]);
  }), runs);
}, TIMEOUT);

describeWithData('the corpora', () => {
  test('have texts that parse to their own words', () => {
    const utterances = readdirSync(dataPath()).map((corpus) => dataPath(corpus, 'utterances.jsonl')).filter(existsSync)
      .flatMap((path) => readFileSync(path, 'utf8').trim().split('\n'))
      .map((line) => JSON.parse(line) as { text: string; words: unknown[] });
    expect(utterances.length).toBeGreaterThan(0);
    expect(utterances.filter(({ text, words }) => parsePrompt(text).length !== words.length)).toEqual([]);
  }, TIMEOUT);
});
