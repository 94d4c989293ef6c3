import { describe, expect, test } from 'vitest';
import { lineUp } from '../../../core/text/line-up.js';
import { writeMarkup } from '../../../core/text/markup.js';
import { parsePrompt, placePrompt } from '../../../core/text/prompt.js';
import { refusal, sounds } from './helpers.js';

/** Optional words in ‹ ›, and in « » where any speech may stand for them. */
const shown = (text: string) =>
  parsePrompt(text).map(({ text: word, optional, open }) => (open ? `«${word}»` : optional ? `‹${word}›` : word))
    .join(' ');

test.each([
  ["Tom: Where's the bank?", "‹Tom› Where's the bank"],
  ['A: Hi.\nB:Hello\nStudent 1：Bye', '‹A› Hi ‹B› Hello ‹Student› ‹1› Bye'],
  ['A: Hi. B: Hello there. A: Bye', '‹A› Hi ‹B› Hello there ‹A› Bye'],
  ['Shop assistant: Yes?\nMrs. Brown (smiling): No.', '‹Shop› ‹assistant› Yes ‹Mrs.› ‹Brown› ‹smiling› No'],
  ['**Xiaoming:** Hi\nTom:\nHello', '«Xiaoming» Hi ‹Tom› Hello'],
  ['1. cat\na) dog\n(1) pig\n1.The end\no\tbird\n• fish\nB. cow\n① hen',
    '‹1› cat ‹a› dog ‹1› pig ‹1› The end ‹o› bird fish ‹B› cow ‹①› hen'],
  ["1. How are you? 2. I'm fine. 3. And you?", "‹1› How are you ‹2› I'm fine ‹3› And you"],
  ['a) cat b) dog\n  2. Tom: Hi', '‹a› cat ‹b› dog ‹2› ‹Tom› Hi'],
  ["[laughs] That's funny! (pause) *smiles*", "«laughs» That's funny «pause» «smiles»"],
  ['Hello. (He opens the door.) Come in.', 'Hello «He» «opens» «the» «door» Come in'],
  ['a record (n.)', 'a record «n»'],
  ['ship /ʃɪp/ – sheep /ʃiːp/', 'ship sheep'],
  ['bed /bed/ cat/kæt/ dog [dɒɡ] fish / fɪʃ / thank you /ˈθæŋk juː/', 'bed cat dog fish thank you'],
  ['The /θ/ sound, cats /s/', 'The ‹/θ/› sound cats ‹/s/›'],
  ['apple 苹果\npear梨\nthank you спасибо большое', 'apple «苹果» pear «梨» thank you «спасибо большое»'],
  ['How much is it? (¿Cuánto cuesta?)', 'How much is it «Cuánto» «cuesta»'],
  ['apple – manzana\nHouse: maison\nel perro\tthe dog', 'apple «manzana» House «maison» «el» «perro» the dog'],
  ['My name is______.', 'My name is «______»'],
  ['I _ _ _ (go) to ..... today', 'I «_ _ _» «go» to «.....» today'],
  ['I am [your age]. I live in…', 'I am «your» «age» I live in «…»'],
  ['teacher: Hello\nMom and Dad: Hi\nQ1. Why', '‹teacher› Hello ‹Mom› ‹and› ‹Dad› Hi ‹Q1› Why'],
  ['abandon vt. 放弃\napple n.', 'abandon «vt» «放弃» apple «n»'],
  ['Good morning. / Buenos días.\nI am hungry. Tengo mucha hambre.',
    'Good morning «Buenos» «días» I am hungry «Tengo» «mucha» «hambre»'],
  ['A: Los Angeles\nTom: Mia!', '‹A› Los Angeles ‹Tom› Mia'],
  ['{Tom|!}: {well|?} I {read|rɛd|?} it', 'Tom ‹well› I ‹read› it'],
])('%j is %j', (text, expected) => {
  expect(shown(text)).toBe(expected);
});

test.each([
  'He said: hello', 'I need three things: a pen', 'My brother (who is ten) plays', 'I *really* like it',
  '*Think* of it',
  'A. J. Brown came', '3.5 is big', '1999. It was', '10:30 is late', 'I am 2. You are 3.', 'ship – sheep',
  'and/or yes/no/maybe',
  '(555) 123-4567', '2 × (3 + 4) = 14', '(s)he is', '(hello)', '/θ/', 'æ', 'Tom:', 'a.m. or p.m.',
  'Brown v. Board', 'Well… I _do_ know', 'Trip – Rio de Janeiro',
])('all of %j is expected', (text) => {
  expect(shown(text)).not.toMatch(/[‹«]/);
});

test.each(['______', '{hello|?}'])('%j has nothing to read', (text) => {
  expect(refusal(text)).toMatch(/^text: .*blank or optional/);
});

test("a gloss chooses a homograph's reading, and gives an unknown word its sounds", () => {
  expect(sounds('read /rɛd/')).toEqual(['R EH D']);
  expect(sounds('record (n.)')).toEqual(['R EH K ER D']);
  expect(parsePrompt('Aoife /ˈiːfə/')).toMatchObject([{ source: 'dictionary' }]);
  expect(sounds('Aoife /ˈiːfə/')[0]).toBe('IY F AH');
});

test.each([
  "A: {read|R EH1 D} it, Dr. {Li|liː}'s (pause) friend", "1. 'em {well|?} /θ/ 5'10\" ____", '{Tom|!}: 10 - 3 = 7',
])('any one word of %j can be changed, and no other changes with it', (text) => {
  const before = placePrompt(text);
  for (const [index, { word, written, fixed, start, end, usuallyOptional }] of before.entries()) {
    if (usuallyOptional === null) continue;
    const after = parsePrompt(text.slice(0, start) + writeMarkup(written, fixed, !word.optional) + text.slice(end));
    expect(after.map((one) => [one.text, one.optional]))
      .toEqual(before.map((one, at) => [one.word.text, one.word.optional !== (at === index)]));
  }
});

describe('lineUp', () => {
  const words = (list: string) => list.split(' ').map((text) => ({ text }));

  test('finds the words of a result that was stored when glosses were words and blanks were not', () => {
    const [stored, now] = [words('bed bed cat kæt is here'), parsePrompt('bed /bed/, cat /kæt/ ____ is here')];
    expect(lineUp(stored, now)).toEqual([0, undefined, 1, undefined, 3, 4]);
    expect(lineUp(now, stored)).toEqual([0, 2, undefined, 4, 5]);
  });
});
