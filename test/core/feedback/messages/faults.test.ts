import { expect, it } from 'vitest';
import { splitAtMark } from '../../../../core/feedback/letters.js';
import { deliveryFault } from '../../../../core/feedback/messages/delivery.js';
import { plainFaults } from '../../../../core/feedback/messages/faults.js';
import { english } from '../../../../core/language/languages.js';
import type { Coded } from '../../../../core/language/types.js';
import { finding, word } from '../../../helpers/results.js';

const bracketed = (message: Coded): string =>
  english.parts(message, {}, (marked) => splitAtMark(marked).join('|').replace('||', '')).join('');

const letter = word('letter', 'L EH T AH>ER');
letter.phones[3].expectedIpa = 'ə';

it.each([
  [word('ship', 'SH IH>IY P'), 'sh|i|p sounded like sh|ee|p.'],
  [word('Thursday', 'TH>S ER Z D EY'), 'The “th” in |Th|ursday sounded like “s”, as in |s|un.'],
  [word('visit', 'V IH Z>S IH T'), 'Say the “s” in vi|s|it like “z”. It sounded like “s”.'],
  [word('usual', 'Y UW ZH>S AH L'), 'Say the “s” in u|s|ual like “zh”. It sounded like “s”.'],
  [word('those', 'DH>TH OW Z'), 'The “th” in |th|ose sounded like the “th” in |th|ink.'],
  [word('hotel', 'HH OW T EH~ L'), 'The second vowel in hot|e|l was not clear.'],
  [word('things', 'TH IH NG Z>'), 'The “s” in thing|s| was missing.'],
  [word('school', '>EH S K UW L'), 'There was an extra vowel before school.'],
  [word('blue', 'B >AH L UW'), 'There was an extra vowel after the “b” in |b|lue.'],
  [letter, expect.stringMatching(/^There was an extra “r” sound after the second vowel in lett/)],
  [word('hotel', 'HH OW T EH L', 80, { stress: { expected: 1, heard: 0, verdict: 'wrong' } }),
    'In hot|e|l, part 1 was the strong one.'],
])('words a fault without IPA: %#', (flagged, expected) => {
  expect(plainFaults(flagged, { reference: 'us' }).map(({ plain }) => bracketed(plain))).toEqual([expected]);
});

const words = [word('Is', 'IH Z'), word('the', 'DH AH'), word('big', 'B> IH> G>', 0, { omitted: true }),
  word('one', 'W AH N'), word('red', 'R EH D')];

it.each([
  [finding('break', 1), '“the” and “one” go together. Say them with no pause.'],
  [finding('run-on', 3), 'Make a short pause after “one”. Then go on with “red”.'],
  [finding('flat', 0, { until: 4 }), 'Say it again, from “Is” to “red”.'],
  [finding('tune', 4, { wanted: 'rise' }), 'Start low on “red”, and go up'],
  [finding('tune', 4, { wanted: 'fall' }), 'Start high on “red”, and go down'],
  [finding('strong', 1), '“the” is not important here.'],
  [finding('weak', 4), '“red” is important here.'],
])('names the words that were read in the tip on a finding: %#', (found, tip) => {
  expect(english(deliveryFault(found, words).tip)).toContain(tip);
});
