import { expect, test } from 'vitest';
import { parsePrompt } from '../../../core/text/prompt.js';
import { accepts, said, sounds } from './helpers.js';

test.each([
  ['25', 'twenty five'],
  ['105', 'one hundred five', 'a hundred and five', 'one oh five'],
  ['2000000', 'two million'],
  ['1,000', 'one thousand', 'a thousand'],
  ['1999', 'nineteen ninety nine', 'one thousand nine hundred and ninety nine'],
  ['2005', 'two thousand five', 'two thousand and five', 'twenty oh five'],
  ['1990s', 'nineteen nineties'],
  ['007', 'oh oh seven', 'zero zero seven'],
  ['3.14', 'three point one four'],
  ['-5', 'minus five'],
  ['1st', 'first'],
  ['22ND', 'twenty second'],
  ['3:00', "three o'clock", 'three'],
  ['3:05pm', 'three oh five P M'],
  ['3:45', 'three forty five', 'a quarter to four'],
  ['$4.50', 'four dollars and fifty cents', 'four fifty', 'four dollars fifty'],
  ['$1', 'one dollar'],
  ['$0.99', 'ninety nine cents'],
  ['£5', 'five pounds'],
  ['€2m', 'two million euros'],
  ['50%', 'fifty percent'],
  ['3/4', 'three quarters', 'three fourths'],
  ['1½', 'one and a half', 'one and one half'],
  ['5-10', 'five to ten'],
  ['5kg', 'five kilograms'],
  ['20°C', 'twenty degrees celsius'],
  ['2020-03-04', 'march fourth twenty twenty'],
  ['10-year-old', 'ten year old'],
  ['Dr.', 'doctor', 'drive'],
  ['St.', 'saint', 'street'],
  ['Mr.', 'mister'],
  ['U.S.', 'U S'],
  ['e.g.', 'E G', 'for example'],
  ['VIII', 'eight', 'the eighth'],
  ['R&D', 'R and D'],
  ['MP3', 'M P three'],
  ['NHS', 'N H S'],
  ['US$5', 'five dollars'],
  ['T-shirt', 'T shirt'],
  ['dont', "don't"],
  ['naïve', 'naive'],
  ['ＳＨＩＰ', 'ship'],
  ['com·fort·a·ble', 'comfortable'],
  ['veg-e-ta-ble', 'vegetable'],
  ['ba-NA-na', 'banana'],
  ['book(s)', 'book', 'books'],
  ['(s)he', 'he', 'she'],
  ['sth', 'something'],
  ['sb', 'somebody', 'someone'],
  ['5\'10"', 'five foot ten', 'five feet ten inches', 'five ten'],
  ['10-3=7', 'ten minus three equals seven'],
  ['ana.silva@example.com', 'ana dot silva at example dot com'],
  ['https://www.example.org/news', 'W W W dot example dot org slash news', 'example dot org slash news'],
  ['Mon–Fri', 'monday to friday', 'monday through friday'],
  ['9am-5pm', 'nine {a|EY1} M to five P M'],
  ['555-0100', 'five five five zero one zero zero', 'five five five oh one oh oh', 'triple five oh one double oh'],
])('%s is read "%s"', (text, usual, ...others) => {
  expect(sounds(text)[0]).toBe(said(usual));
  for (const other of others) expect(accepts(text, said(other)), other).toBe(true);
});

test('each later spoken word of a written word starts a part', () => {
  const starts = (text: string) => parsePrompt(text)[0].pronunciations[0].flatMap((p, at) => (p.startsPart ? at : []));
  expect(starts('well-known')).toEqual([3]);
  expect(starts('102')).toEqual([3, 10]);
  expect(starts('known')).toEqual([]);
});

test('neighbours shape prices, dates and times', () => {
  expect(sounds('$5 million')).toEqual([said('five')]);
  expect(sounds('$5 million', 1)[0]).toBe(said('million dollars'));
  expect(sounds('May 5', 1)).toEqual(expect.arrayContaining([said('fifth'), said('five')]));
  expect(sounds('7 am', 1)).toEqual(['EY EH M']);
  expect(sounds('I am', 1)).toEqual(['AE M']);
});

test.each([
  ['10 - 3 = 7', 1, 'minus'],
  ['3 x 4', 1, 'times'],
  ['pages 10 - 15', 2, 'to'],
  ['Elizabeth I', 1, 'the first'],
  ['King Henry V won', 2, 'the fifth'],
  ['Then Mary I think', 2, 'I'],
  ['World War I', 2, 'one'],
  ['Call 07700 900 461.', 1, 'oh double seven double oh'],
  ['Call 07700 900 461.', 2, 'nine oh oh'],
  ['Call 07700 900 461.', 2, 'nine hundred'],
  ['12 N Main St', 1, 'north'],
  ['Austin, TX 78701', 1, 'texas'],
  ['Sat 5 May', 0, 'saturday'],
])('in %j word %i may be "%s"', (text, index, phrase) => {
  expect(accepts(text, said(phrase), index)).toBe(true);
});

test.each([
  ['a REcord', 1, 0], ['to reCORD', 1, 1], ['a reCORD', 1, 1], ['IN-sult', 0, 0], ['THIRteen', 0, 0], ['reˈfer', 0, 1],
  ['phoTOgrapher', 0, 1],
])('in %j the capitals put the stress of word %i on syllable %i alone', (text, index, syllable) => {
  const { pronunciations, exactStress } = parsePrompt(text)[index];
  const stresses = pronunciations.map((phones) => phones.flatMap(({ stress }) => stress ?? []).indexOf(1));
  expect([exactStress, ...new Set(stresses)]).toEqual([true, syllable]);
});

test.each(['WhatsApp', 'YouTube', 'TVs', 'Apple', 'iPhone'])('the capitals of %s mark no stress', (text) => {
  expect(parsePrompt(text)[0].exactStress).toBeUndefined();
});

test('capitals are words unless they stand out, and single letters are their names', () => {
  expect(sounds('TELL US', 1)).toEqual(['AH S']);
  expect(sounds('IT WORKS')).not.toContain('AY T IY');
  expect(sounds('She works in IT', 3)).toContain('AY T IY');
  expect(sounds('in the US', 2)).toEqual(['Y UW EH S']);
  expect(sounds('an OBE medal', 1)[0]).toBe('OW B IY IY');
  expect([0, 1, 3].map((index) => sounds('B R I A N', index))).toEqual([['B IY'], ['AA R'], ['EY', 'AH']]);
});

test('a final é is sounded', () => {
  expect(sounds('résumé')).toEqual(['R EH Z AH M EY']);
  expect(sounds('rose\u0301')).toEqual(['R OW Z EY']);
});

test.each([
  ['I read it', 1, ['R IY D', 'R EH D']],
  ['Please read it', 1, ['R IY D']],
  ['I have read it', 2, ['R EH D']],
  ['The man I spoke to read it', 5, ['R IY D', 'R EH D']],
  ['We live here', 1, ['L IH V']],
  ['He wound a cloth around the wound', 1, ['W AW N D']],
  ['He wound a cloth around the wound', 6, ['W UW N D']],
  ["Close the door; it's close", 0, ['K L OW Z']],
  ["Close the door; it's close", 4, ['K L OW S']],
  ['I read it yesterday', 1, ['R EH D']],
  ['Did she read it yesterday?', 2, ['R IY D']],
  ['Farmers use the river', 1, ['Y UW Z']],
  ['It was a small house.', 4, ['HH AW S']],
  ['All you do is close it', 4, ['K L OW S', 'K L OW Z']],
  ['My sister lives in Leeds', 2, ['L IH V Z']],
  ['Take the lead', 2, ['L IY D', 'L EH D']],
  ['Are we live?', 2, ['L IH V', 'L AY V']],
])('a homograph in "%s" is settled only when certain', (text, index, expected) => {
  expect(sounds(text, index)).toEqual(expected);
});
