import { describe, expect, it } from 'vitest';
import { tipFor, tipIn, type Audience } from '../../../../core/feedback/messages/tips.js';
import { english, sayIn } from '../../../../core/language/languages.js';
import { PHONES, type Phone } from '../../../../core/phones.js';
import { REFERENCES } from '../../../../core/reference.js';
import { isFlagged, type WordResult } from '../../../../core/result.js';
import { word } from '../../../helpers/results.js';

const tip = (expected: Phone | null, heard: Phone | null, audience: Partial<Audience> = {}): string =>
  english(tipFor(expected, heard, { reference: 'us', ...audience }));
const tipOf = (flagged: WordResult, audience: Partial<Audience> = {}): string =>
  english(tipIn(flagged, flagged.phones.findIndex(isFlagged), { reference: 'us', ...audience }));

const pairings = [...PHONES, null].flatMap((expected) => [...PHONES, null].map((heard) => [expected, heard] as const));

it('has a tip in short sentences for every pairing of sounds, and a shorter one that is easier', () => {
  for (const [expected, heard] of pairings) {
    const [usual, easier] = [false, true].map((easier) => tip(expected, heard, { easier }));
    expect(usual).toMatch(/^[A-Z].{20,150}\.$/);
    expect(easier).toMatch(/^[A-Z].{10,70}\.$/);
    expect(easier.length).toBeLessThanOrEqual(usual.length);
    expect(Math.max(...usual.split('. ').map((sentence) => sentence.split(' ').length))).toBeLessThanOrEqual(14);
  }
});

it.each(REFERENCES)('has its own tip for each phone under %s, which also serves for an odd swap', (reference) => {
  expect(new Set(PHONES.map((phone) => tip(phone, phone, { reference }))).size).toBe(PHONES.length);
  expect(tip('TH', 'M', { reference })).toBe(tip('TH', 'TH', { reference }));
});

it.each([
  ['IY', 'IH', 'longer'], ['IH', 'IY', 'shorter'], ['TH', 'S', 'between your teeth'], ['S', 'TH', 'behind your teeth'],
  ['R', 'L', 'Do not touch'], ['V', 'W', 'top teeth'], ['OH', 'AO', 'short'], ['AO', 'OH', 'longer'],
  ['T', null, 'Do not leave'], [null, 'AH', 'no vowel between'], [null, 'S', 'only its own sounds'],
] as const)('mends %s heard as %s in the right direction', (expected, heard, change) => {
  expect(tip(expected, heard)).toContain(change);
});

it('teaches the r of "bird" to Americans alone, and forbids it to the British alone', () => {
  expect(REFERENCES.map((reference) => /(long|no) “r”/.exec(tip('ER', 'ER', { reference }))?.[1]))
    .toEqual(['long', 'no', undefined]);
});

describe('a tip in a word', () => {
  const [ed, s] = [{ skills: { ed: 5 } }, { skills: { s: 5 } }];

  it.each([
    [word('finished', 'F IH N IH SH >IH T', 40, ed), '-ed is just “t”. Do not add a syllable', 'End with “t”.'],
    [word('played', 'P L EY D>', 40, ed), 'Do not leave this sound out. After a vowel', 'End with “d”.'],
    [word('wanted', 'W AA N T IH> D', 40, ed), '-ed is one more syllable', 'End with “id”.'],
    [word('cats', 'K AE T S>', 40, s), '-s is just “s”', 'End with “s”.'],
    [word('dogs', 'D AO G Z>S', 40, s), '-s is “z”', 'End with “z”.'],
    [word('buses', 'B AH S IH Z>', 40, s), 'Say “iz”', 'End with “iz”.'],
  ])('gives the rule for an ending: %#', (flagged, rule, easier) => {
    expect(tipOf(flagged)).toContain(rule);
    expect(tipOf(flagged).includes('Do not add')).toBe(flagged.text === 'finished');
    expect(tipOf(flagged, { easier: true })).toBe(easier);
  });

  it.each([
    [word('thanked', 'TH>S AE NG K T', 40, ed), 'between your teeth'],
    [word('bed', 'B EH D>T'), 'Make the sound before it longer'],
    [word('Spain', '>EH S P EY N'), 'Start with a long “sss”'],
    [word('big', 'B IH G >IY'), 'Stop at the last sound'],
  ])('follows the place of a flag that is in no ending: %#', (flagged, advice) => {
    expect(tipOf(flagged)).toContain(advice);
  });
});

describe('a first language', () => {
  it.each([
    ['es-MX', 'IH', 'IY', 'Start from “i” in the Spanish word “sí”. Make it shorter.'],
    ['es', 'TH', 'T', 'Start from “t” in the Spanish word “tú”. Put your tongue between your teeth.'],
    ['es', 'T', 'D', 'Start from “t” in the Spanish word “tú”. Turn your voice off, and let out more air.'],
    ['es', 'DH', 'D', 'It is like “d” in the Spanish word “nada”.'],
    ['pt-BR', 'TH', 'TH', 'Start from “f” in the Portuguese word “fé”. Use your tongue, not your lip.'],
    ['zh-Hans', 'V', 'W', 'Start from “w” in the Chinese word “我”. Put your top teeth'],
    ['ar', 'P', 'B', 'Start from “ب” in the Arabic word “باب”. Turn your voice off'],
  ] as const)('%s gives the start for %s heard as %s', (firstLanguage, expected, heard, start) => {
    expect(tip(expected, heard, { firstLanguage })).toContain(start);
  });

  it('is worded in the language that the learner reads', () => {
    expect(sayIn('es')(tipFor('V', 'F', { reference: 'us', firstLanguage: 'es' })))
      .toMatch(/^Parte de la “f” de “fe”, en español\. Añade voz\./);
  });

  it.each(['fr', 'en', 'constructor'])('changes nothing when it is %s', (firstLanguage) => {
    expect(tip('TH', 'S', { firstLanguage })).toBe(tip('TH', 'S'));
  });
});
