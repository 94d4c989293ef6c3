import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isVowel, PHONES, soundsOf, toIpa } from '../../../core/phones.js';
import { ACCENTS, type Reference } from '../../../core/reference.js';
import { plainHeadwords } from '../../../core/text/cmudict.js';
import { inAccent } from '../../../core/text/in-accent.js';
import { phoneNamed } from '../../../core/text/ipa.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { accepts } from './helpers.js';

/** Each word's usual pronunciation. */
const ipaOf = (text: string, reference: Reference = 'gb') => parsePrompt(text, reference)
  .map(({ pronunciations: [usual] }) => usual.map(({ phone, stress, accent }) => toIpa(phone, stress, accent)).join(''))
  .join(' ');

test.each([
  ['cot, caught, cart', 'kɒt kɔːt kɑːt'],
  ['bird, near, square, cure, letter', 'bɜːd nɪə skweə kjʊə letə'],
  ['new, tune, go, bath, sorry, hurry, marry', 'njuː tjuːn ɡəʊ bɑːθ sɒri hʌri mæri'],
  ['schedule, tomatoes, garage, Z', 'ʃedjuːl təmɑːtəʊz ɡærɑːʒ zed'],
  ['starring, stirred, teacher’s', 'stɑːrɪŋ stɜːd tiːtʃəz'],
  ['They record a record', 'ðeɪ rɪkɔːd ə rekɔːd'],
  ['adults, secretary, cliché, almond', 'ædʌlts sekrətəri kliːʃeɪ ɑːmənd'],
  // These are in no British list.
  ['Horton, Lockwood, zorbing', 'hɔːtən lɒkwʊd zɔːbɪŋ'],
])('%s is /%s/', (text, ipa) => {
  expect(ipaOf(text)).toBe(ipa);
});

test.each([
  ['5/6/2024', 'the fifth of June twenty twenty four'], ['June 5', 'June the fifth'], ['£3.50', 'three pounds fifty'],
  ['105', 'one hundred and five'], ['2,005', 'two thousand and five'], ['0.5', 'nought point five'],
  ['3-0', 'three nil'],
])('%s is read as "%s"', (text, words) => {
  expect(ipaOf(text).replaceAll(' ', '')).toBe(ipaOf(words.replaceAll(' ', ', ')).replaceAll(' ', ''));
});

test('British spellings are no guesses, in any reference', () => {
  for (const reference of ['us', 'gb', 'either'] as const) {
    const words = parsePrompt('maths jewellery aeroplane yoghurt pyjamas sceptical centre realise', reference);
    expect(words.filter(({ source }) => source !== 'dictionary')).toEqual([]);
  }
});

test.each<[string, string, Reference[]]>([
  ['car', 'K AA', ['gb', 'either']], ['car', 'K AA R', ['us', 'either']],
  ['car is', 'K AA R', ['us', 'gb', 'either']], ['saw it', 'S AO R', ['gb', 'either']], ['saw me', 'S AO R', []],
  ['bath', 'B AE TH', ['us', 'gb', 'either']], ['half', 'HH AE F', ['us', 'either']], ['cart', 'K AE T', []],
  ['cot', 'K AO T', ['us', 'either']], ['caught', 'K OH T', []], ['new', 'N UW', ['us', 'either']],
  ['tube', 'CH UW B', ['gb', 'either']], ['but if', 'B AH', ['gb', 'either']], ['late one', 'L EY', []],
  ['water', 'W AO D ER', ['us', 'either']], ['water', 'W AO T AH', ['gb', 'either']],
  ['kilometres', 'K IH L OH M IH T AH Z', ['gb', 'either']], ['forehead', 'F AO HH EH D', ['gb', 'either']],
  ['fertile', 'F ER T AH L', ['us', 'either']], ['ceremony', 'S EH R AH M OW N IY', ['us', 'either']],
  // Half of each accent is neither.
  ['water', 'W AO D AH', []], ['tomato', 'T AH M EY T OW', ['us', 'either']], ['doctor', 'D OH K T ER', []],
])('"%s" may start with %s under %j', (text, phones, references) => {
  expect((['us', 'gb', 'either'] as const).filter((one) => accepts(text, phones, 0, one))).toEqual(references);
});

test.each<[string, Reference, string]>([
  ['{car|/kɑː/}', 'gb', 'kɑː'], ['{car|kɑː(r)}', 'gb', 'kɑː'], ['{hot|hɒt}', 'gb', 'hɒt'], ['{hot|hɒt}', 'us', 'hɑt'],
  ['{serious|ˈsɪəriəs}', 'gb', 'sɪəriəs'], ['{near|N IA1}', 'us', 'nɪɹ'], ['{near|N IH1 R}', 'gb', 'nɪə'],
  ['/eə/', 'gb', 'eə'], ['/r/', 'gb', 'r'], ['car /kɑː/', 'gb', 'kɑː'],
])('the typed %s under %s is /%s/', (text, reference, ipa) => {
  expect(ipaOf(text, reference)).toBe(ipa);
});

test('under either, a word that is fixed in one accent may be said in the other, as the same word', () => {
  const ways = (text: string) => parsePrompt(text, 'either')[0].pronunciations
    .map((phones) => phones.map(({ phone }) => phone).join(' '));
  expect(ways('{record|rɪˈkɔːd}')).toEqual([expect.stringMatching(/^R [AI]H K AO R D$/), 'R IH K AO D']);
  expect(ways('{hot|HH AA1 T}')).toEqual(['HH AA T', 'HH OH T']);
  expect(ways('{schedule|ˈʃedjuːl}')).toEqual(['SH EH D Y UW L']);
});

test('each British sound can be named by its symbol, and only where the reference has it', () => {
  expect(PHONES.map((phone) => phoneNamed(`/${toIpa(phone, null, 'gb')}/`, 'gb'))).toEqual(PHONES);
  expect(['OH', 'ɪə', 'ɒ'].map((name) => phoneNamed(name, 'either'))).toEqual([undefined, undefined, 'AA']);
});

test('any phones fit an accent in one step, and then hold only its sounds', () => {
  const symbol = fc.tuple(fc.constantFrom(...PHONES, 'R', 'R', 'R', 'ER'), fc.constantFrom('0', '1', '2'))
    .map(([phone, stress]) => (isVowel(phone) ? phone + stress : phone));
  fc.assert(fc.property(fc.array(symbol, { minLength: 1 }), fc.constantFrom(...ACCENTS), (symbols, accent) => {
    const phones = inAccent(symbols.join(' ').replace(/\bR(?: R\b)+/g, 'R'), accent);
    expect(inAccent(phones, accent)).toBe(phones);
    expect(soundsOf(accent)).toEqual(expect.arrayContaining(phones.replace(/\d/g, '').split(' ')));
  }), { seed: 1, numRuns: 500 });
});

test('no British word has an /r/ that closes a syllable, and either has every word of both accents', () => {
  for (const word of plainHeadwords().filter((_, at) => at % 150 === 0)) {
    for (const phones of parsePrompt(`{${word}|!}`, 'gb')[0].pronunciations) {
      const said = phones.map(({ phone }) => phone).join(' ');
      expect(said, word).not.toMatch(/\b[AEIOU]\w R\b(?! [AEIOU])/);
      const loosest = phones.map(({ phone, accepted }) => accepted.at(-1) ?? phone).join(' ');
      for (const one of [said, loosest]) expect(accepts(`{${word}|!}`, one, 0, 'either'), word).toBe(true);
    }
  }
});

test('an unknown reference is refused by name', () => {
  expect(() => parsePrompt('Hello', 'au' as Reference)).toThrow(/no reference "au".*us, gb, either/);
});
