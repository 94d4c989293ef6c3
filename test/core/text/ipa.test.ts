import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMON_PHONES, toIpa } from '../../../core/phones.js';
import { phoneNamed } from '../../../core/text/ipa.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { refusal, sounds } from './helpers.js';

const stressed = (text: string) =>
  parsePrompt(text)[0].pronunciations[0].map(({ phone, stress }) => phone + (stress ?? '')).join(' ');

test.each([
  ['{think|θɪŋk}', 'TH IH1 NG K'],
  ['{bed|bed}', 'B EH1 D'],
  ['{bird|/bɜːd/}', 'B ER1 D'],
  ['{bird|[bɝːd]}', 'B ER1 D'],
  ['{teacher|ˈtiːtʃə(r)}', 'T IY1 CH ER0'],
  ["{teacher|'ti:ʧəʳ}", 'T IY1 CH ER0'],
  ['{water|ˈwɑː.t̬ɚ}', 'W AA1 T ER0'],
  ['{nation|ˈneɪʃn}', 'N EY1 SH AH0 N'],
  ['{little|ˈlɪt.ᵊl}', 'L IH1 T AH0 L'],
  ['{film|fɪlm}', 'F IH1 L M'],
  ['{hot|hɒt}', 'HH AA1 T'],
  ['{go|ɡəʊ}', 'G OW1'],
  ['{near|nɪə}', 'N IH1 R'],
  ['{hair|heə}', 'HH EH1 R'],
  ['{idea|aɪˈdɪə}', 'AY0 D IY1 AH0'],
  ['{understand|ˌʌndərˈstænd}', 'AH2 N D ER0 S T AE1 N D'],
  ['/θ/', 'TH'],
  ['/th/', 'TH'],
  ['æ', 'AE1'],
  ['/ə/', 'AH0'],
])('%s is %s', (text, phones) => {
  expect(stressed(text)).toBe(phones);
  expect(parsePrompt(text)[0]).toMatchObject({ source: 'fixed', optional: false });
});

test('any phones survive being written in IPA', () => {
  const sound = fc.constantFrom(...COMMON_PHONES.filter((phone) => !/^[LMN]$/.test(phone)));
  fc.assert(fc.property(fc.array(sound, { minLength: 1 }), (phones) => {
    expect(sounds(`{x|ˈ${phones.map((phone) => toIpa(phone)).join('.')}}`)).toEqual([phones.join(' ')]);
  }), { seed: 3, numRuns: 100 });
});

test('every sound can be named in either alphabet', () => {
  for (const phone of COMMON_PHONES) {
    for (const name of [phone, phone.toLowerCase(), `/${toIpa(phone)}/`]) expect(phoneNamed(name), name).toBe(phone);
  }
  expect(['iː', 'e', 'ɒ', 'θɪ', 'q', ''].map((name) => phoneNamed(name)))
    .toEqual(['IY', 'EH', 'AA', undefined, undefined, undefined]);
});

test.each([
  ['{rue|ʁy}', /"ʁ" in .* is not the IPA of a sound of English/],
  ['{think|think}', /"think" in .* Use IPA, or the phones/],
])('%s is refused', (text, message) => {
  expect(refusal(text)).toMatch(message);
});
