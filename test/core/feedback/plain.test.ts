import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markLetters, splitAtMark } from '../../../core/feedback/letters.js';
import { plainFaults, keyWord, write } from '../../../core/feedback/plain.js';
import { PHONES } from '../../../core/phones.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { word } from '../../helpers/results.js';

const phonesOf = (text: string) => parsePrompt(text)[0].pronunciations[0].map(({ phone }) => phone);
const bracketed = (marked) => splitAtMark(marked).join('|').replace('||', '');

it.each([
  ['Think', 'TH', '|Th|ink'], ['sheep', 'IY', 'sh|ee|p'], ['though', 'OW', 'th|ough|'], ['bird', 'ER', 'b|ir|d'],
  ['nation', 'SH', 'na|ti|on'], ['write', 'R', '|wr|ite'], ['night', 'AY', 'n|igh|t'], ['watch', 'CH', 'wa|tch|'],
  ['box', 'S', 'bo|x|'], ["don't", 'T', "don'|t|"], ['letter', 'T', 'le|tt|er'], ['late', 'EY', 'l|a|te'],
  ['walked', 'T', 'walke|d|'], ['sing', 'NG', 'si|ng|'], ['phone', 'F', '|ph|one'], ['1999', 'N', '1999'],
])('marks the letters of %s that make %s', (text, phone, expected) => {
  expect(bracketed(markLetters(text, phonesOf(text), phonesOf(text).indexOf(phone)))).toBe(expected);
});

it('marks in each key word the letters that the spelling gives', () => {
  for (const phone of PHONES) {
    const { text } = keyWord(phone);
    expect(keyWord(phone)).toEqual(markLetters(text, phonesOf(text), phonesOf(text).indexOf(phone)));
  }
});

it('keeps any word whole, whatever its letters and sounds', () => {
  const sounds = fc.array(fc.constantFrom(...PHONES), { maxLength: 4 });
  fc.assert(fc.property(fc.string({ maxLength: 8 }), sounds, fc.nat(4), (text, phones, place) => {
    expect(splitAtMark(markLetters(text, phones, place)).join('')).toBe(text);
  }), { seed: 13 });
});

it.each([
  [word('ship', 'SH IH>IY P'), 'The vowel in sh|i|p sounded like the one in sh|ee|p.'],
  [word('Thursday', 'TH>S ER Z D EY'), 'The “th” in |Th|ursday sounded like the “s” in |s|un.'],
  [word('hotel', 'HH OW T EH~ L'), 'The second vowel in hot|e|l was unclear.'],
  [word('things', 'TH IH NG Z>'), 'The “s” in thing|s| was missing.'],
  [word('school', '>EH S K UW L'), 'There was an extra vowel before school.'],
  [word('blue', 'B >AH L UW'), 'There was an extra vowel after the “b” in |b|lue.'],
  [word('hotel', 'HH OW T EH L', 80, { stress: { expected: 1, heard: 0, verdict: 'wrong' } }),
    'The stress in hot|e|l fell on the first syllable.'],
])('words a fault without IPA: %#', (flagged, expected) => {
  expect(plainFaults(flagged).map(({ plain }) => write(plain, bracketed))).toEqual([expected]);
});
