import { expect, it } from 'vitest';
import { english } from '../../../core/language/languages.js';
import { judgePhrase, judgeStep } from '../../../core/practice/judge.js';
import type { DrillSkill, StepTarget } from '../../../core/practice/profile.js';
import { drillForWord, keyOf } from '../../../core/practice/targets.js';
import { pointTarget, promptOfPhrase } from '../../../core/practice/words.js';
import type { DeliveryFinding, DeliveryKind, Scored } from '../../../core/result.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { scored, word } from '../../helpers/results.js';
import { reading } from './learner.js';

const TH: StepTarget = { kind: 'sound', sound: 'TH' };
const drill = (skill: DrillSkill): StepTarget => ({ kind: 'skill', skill });

function judged(target: StepTarget, result: Scored): string {
  const { verdict, message } = judgeStep({ target, form: 'sentence' }, { ...result, reference: 'us' });
  return `${verdict}: ${english(message)}`;
}

const finding = (kind: DeliveryKind, at: number, more: Partial<DeliveryFinding> = {}): DeliveryFinding =>
  ({ kind, word: at, phrase: [0, 3], said: 10, cost: 3, ...more });

it.each<[StepTarget, string[], RegExp]>([
  [TH, ['TH IH N', 'TH? IH N'], /^passed.* in “thin” right\.$/],
  [TH, ['TH~ IH N'], /^failed.*clear/],
  [TH, ['TH IH N', 'TH IH N', 'TH~ IH N'], /^passed.*right 2 times out of 3/],
  [TH, ['TH IH N', 'TH IH N', 'TH>S IH N'], /^failed.*sounded like/],
  [TH, ['TH? IH N>'], /^unjudged: I could not hear/],
  [{ kind: 'sound', sound: 'AA' }, ['K AA >R T'], /^failed/],
  [{ kind: 'sound', sound: 'AA' }, ['K >R AA T >AH'], /^passed/],
  [drill('s'), ['TH IH N Z?'], /^unjudged: I could not hear/],
  [{ kind: 'word', text: 'thin', sounds: [] }, ['TH? IH? N?'], /^unjudged: I could not hear/],
  [drill('clusters'), ['S P EY>IY N>'], /^passed/],
  [drill('clusters'), ['S P EY N', '>EH S P EY N'], /^failed.*extra vowel before/],
  [drill('clusters'), ['AY >EH', 'S P IY K'], /^failed.*extra vowel before/],
  [drill('clusters'), ['S >UW P EY N'], /^failed/],
  [drill('clusters'), ['S? P? EY N'], /^unjudged/],
  [drill('finals'), ['>EH B IH>IY G>K'], /^passed/],
  [drill('finals'), ['B IH G >IY'], /^failed.*extra vowel/],
  [drill('finals'), ['B IH G>'], /^failed/],
])('a drill on %j follows the verdicts %j', (target, sayings, outcome) => {
  expect(judged(target, scored(sayings.map((sounds) => word('thin', sounds))))).toMatch(outcome);
});

it.each([
  ['>EH S P EY N', {}, 'clusters'], ['B IH G >IY', {}, 'finals'], ['W AO K T>', { ed: 5 }, 'ed'],
  ['K AA >R T', {}, 'AA'], ['W>V AO K T', { ed: 95 }, 'W'],
])('offers a drill on what went wrong in %s', (sounds, skills, key) => {
  expect(keyOf(drillForWord(word('word', sounds, 50, { skills }), 'gb')!)).toBe(key);
});

it('judges an ending on its own chance, and gives its rule', () => {
  const walked = (sounds: string, ed: number) => scored([word('walked', sounds, 90, { skills: { ed } })]);
  expect(judged(drill('ed'), walked('W>V AO K T', 95))).toMatch(/^passed/);
  const { fault } = judgeStep({ target: drill('ed'), form: 'word' }, walked('W>V AO K >IH T', 5));
  expect(fault).toMatchObject({ heard: 'IH', tip: { code: 'tip.ed.voiceless' } });
});

it.each<[DrillSkill, string, DeliveryKind, DeliveryKind]>([
  ['pauses', 'If you like | call me.', 'run-on', 'flat'],
  ['sentence-stress', 'I like the *red* one.', 'weak', 'break'],
  ['weak-forms', 'Get a cup of tea.', 'strong', 'tune'],
  ['tune', 'Is this your room? ↗', 'tune', 'strong'],
])('judges a drill on %s by that alone', (skill, text, own, other) => {
  const verdict = (result: Scored) => judged(drill(skill), result).split(':')[0];
  const right = reading(text, { IY: 'IH' });
  expect(verdict({ ...right, delivery: [finding(other, 1)] })).toBe('passed');
  expect(verdict({ ...right, delivery: [finding(own, 3)] })).toBe('failed');
  expect(verdict(reading(text, { 'pauses': '', 'weak-forms': '', 'tune': '' }))).toBe('failed');
  expect(verdict({ ...right, words: right.words.with(1, { ...right.words[1], omitted: true }) })).toBe('unjudged');
  expect(verdict({ ...right, words: right.words.map((each) => ({ ...each, skills: {} })) })).toBe('unjudged');
});

const TEXT = 'Tom: I have read the *red* one. Do you live here?';
const FIRST = reading(TEXT, {}, 'us');
FIRST.words[0].optional = true;

it('takes a phrase out of its text with its pronunciations, punctuation and marks', () => {
  expect(promptOfPhrase(TEXT, FIRST, [0, 10])).toBe('I have {read|R EH1 D} the *red* one. Do you {live|L IH1 V} here?');
});

it.each<[DeliveryFinding, number, object | undefined]>([
  [finding('run-on', 6, { phrase: [0, 10] }), 5, { pause: true }],
  [finding('weak', 9, { phrase: [7, 10] }), 2, { focus: true }],
  [finding('tune', 10, { phrase: [7, 10], wanted: 'rise' }), 3, { tune: 'rise' }],
  [finding('break', 4, { phrase: [0, 6] }), 3, undefined],
  [finding('strong', 4, { phrase: [1, 6] }), 3, undefined],
])('holds a retry to %j, and to nothing else', (first, place, marked) => {
  const { text, word: at } = pointTarget(TEXT, FIRST, first);
  const written = parsePrompt(text)[at];
  expect([at, written.text, written.marked]).toEqual([place, FIRST.words[first.word].text, marked]);
  const verdictWith = (...delivery: DeliveryFinding[]) =>
    judgePhrase(first, FIRST, { ...reading(text, { R: 'W' }), delivery }).verdict;
  expect([verdictWith(), verdictWith(finding(first.kind, 0)), verdictWith(finding(first.kind, place))])
    .toEqual(['passed', 'passed', 'failed']);
});
