import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markLetters, splitAtMark } from '../../../core/feedback/letters.js';
import { keyWord } from '../../../core/feedback/messages/names.js';
import { PHONES, soundsOf } from '../../../core/phones.js';
import { ACCENTS } from '../../../core/reference.js';
import { parsePrompt } from '../../../core/text/prompt.js';

const phonesOf = (text: string, accent?) => parsePrompt(text, accent)[0].pronunciations[0].map(({ phone }) => phone);
const bracketed = (marked) => splitAtMark(marked).join('|').replace('||', '');

it.each([
  ['Think', 'TH', '|Th|ink'], ['sheep', 'IY', 'sh|ee|p'], ['though', 'OW', 'th|ough|'], ['bird', 'ER', 'b|ir|d'],
  ['nation', 'SH', 'na|ti|on'], ['write', 'R', '|wr|ite'], ['night', 'AY', 'n|igh|t'], ['watch', 'CH', 'wa|tch|'],
  ['box', 'S', 'bo|x|'], ["don't", 'T', "don'|t|"], ['letter', 'T', 'le|tt|er'], ['late', 'EY', 'l|a|te'],
  ['walked', 'T', 'walke|d|'], ['sing', 'NG', 'si|ng|'], ['phone', 'F', '|ph|one'], ['1999', 'N', '1999'],
])('marks the letters of %s that make %s', (text, phone, expected) => {
  expect(bracketed(markLetters(text, phonesOf(text), phonesOf(text).indexOf(phone)))).toBe(expected);
});

it.each(ACCENTS)('has a key word that holds each sound of %s, with the letters that its spelling gives', (accent) => {
  for (const phone of soundsOf(accent)) {
    const { text } = keyWord(phone);
    const phones = phonesOf(text, accent);
    expect(markLetters(text, phones, phones.indexOf(phone))).toEqual(keyWord(phone));
  }
});

it('keeps any word whole, whatever its letters and sounds', () => {
  const sounds = fc.array(fc.constantFrom(...PHONES), { maxLength: 4 });
  fc.assert(fc.property(fc.string({ maxLength: 8 }), sounds, fc.nat(4), (text, phones, place) => {
    expect(splitAtMark(markLetters(text, phones, place)).join('')).toBe(text);
  }), { seed: 13 });
});
