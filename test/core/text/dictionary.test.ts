import { expect, test } from 'vitest';
import { isPhone } from '../../../core/phones.js';
import { phoneOf } from '../../../core/text/arpabet.js';
import { BRITISH_CORRECTIONS } from '../../../core/text/british/corrections.js';
import { CORRECTIONS } from '../../../core/text/corrections.js';
import { NEW_WORDS } from '../../../core/text/new-words.js';
import { wordList } from '../../../core/text/on-demand.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { findEntry } from '../../../core/text/sorted-table.js';
import { accepts } from './helpers.js';

test.each([
  ['tern', 'T ER N'], ['deliciously', 'D IH L IH SH AH S L IY'], ['immature', 'IH M AH CH UH R'],
  ['matured', 'M AH CH UH R D'], ['privatize', 'P R AY V AH T AY Z'], ['synapse', 'S IH N AE P S'],
  ['animating', 'AE N AH M EY T IH NG'], ['chandeliers', 'SH AE N D AH L IH R Z'],
  ['reiterates', 'R IY IH T ER EY T S'], ['growling', 'G R AW L IH NG'], ['suggest', 'S AH G JH EH S T'],
  ['apricot', 'EY P R AH K AA T'], ['pasted', 'P EY S T IH D'], ['hummed', 'HH AH M D'],
  ['colourful', 'K AH L ER F AH L'],
  ['IELTS', 'AY EH L T S'], ['TikTok', 'T IH K T AA K'], ['WhatsApp', 'W AH T S AE P'], ['lemme', 'L EH M IY'],
])('%s may be %s, and is no guess', (word, phones) => {
  expect(accepts(word, phones)).toBe(true);
  expect(parsePrompt(word)[0].source).toBe('dictionary');
});

test.each([
  ['tern', 'T ER N Z'], ['privatize', 'P R IH V AH T AY Z'], ['leader', 'L EH D ER'], ['amuse', 'AH M UW Z'],
  ['minutes', 'M AY N UW T S'], ['pasted', 'P AE S T IH D'],
])('%s may not be %s', (word, phones) => {
  expect(accepts(word, phones)).toBe(false);
});

test('a name in no list is marked as guessed', () => {
  expect(parsePrompt('Xiaoming')[0].source).toBe('guessed');
});

test.each(['checked-words', 'british-words'])('every entry of %s is found, and is made of phones', (name) => {
  const list = wordList(name)();
  const checked = list.trim().split('\n').map((line) => line.split(/ (.*)/));
  expect(checked.filter(([word, entry]) => findEntry(list, word) !== entry)).toEqual([]);
  expect(['', 'a', 'zzzz', 'tern s'].map((word) => findEntry(list, word))).toEqual(Array(4).fill(undefined));
  const written = [CORRECTIONS, BRITISH_CORRECTIONS, NEW_WORDS].flatMap((table) => [...table.values()]);
  const entries = [...checked.map(([, entry]) => entry), ...written].flat();
  expect([...new Set(entries.join(' ').split(/,? /))].filter((symbol) => !isPhone(phoneOf(symbol)))).toEqual([]);
});
