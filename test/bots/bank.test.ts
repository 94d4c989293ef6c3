import { expect, it } from 'vitest';
import { chooseEntry } from '../../bots/bank/choose.js';
import { BANK } from '../../core/bank/entries.js';
import { LEVELS } from '../../core/bank/phrases.js';
import { KEY_WORDS, soundNamed } from '../../core/bank/sounds.js';
import { aimFor, tallySounds, weakestSounds, type Try } from '../../bots/progress.js';
import { PHONES, toIpa } from '../../core/phones.js';
import { parsePrompt } from '../../core/text/prompt.js';
import { scored, variedWords, word } from '../helpers/results.js';

const soundsOf = (text: string) => parsePrompt(text).map((one) => one.pronunciations[0].map(({ phone }) => phone));
const tryOf = (...words: ReturnType<typeof word>[]): Try =>
  ({ text: '', score: 70, sounds: tallySounds(scored(words)) });

it('has 200 phrases and 100 minimal pairs, all different and all in the dictionary', () => {
  expect(BANK.filter(({ level }) => level).length).toBeGreaterThanOrEqual(200);
  expect(BANK.filter(({ contrast }) => contrast).length).toBeGreaterThanOrEqual(100);
  expect(new Set(BANK.map(({ text }) => text)).size).toBe(BANK.length);
  expect(BANK.flatMap(({ text }) => parsePrompt(text)).filter(({ source }) => source !== 'dictionary')).toEqual([]);
});

it('has pairs that differ in their two sounds and nothing else', () => {
  const faulty = BANK.filter(({ text, contrast }) => {
    const [first, second] = soundsOf(text);
    const differences = first.flatMap((phone, i) => (phone === second[i] ? [] : [phone, second[i]]));
    return contrast && (first.length !== second.length || differences.join() !== contrast.join());
  });
  expect(faulty).toEqual([]);
});

it('has a key word, a pair, and a phrase at each level for every sound', () => {
  for (const sound of PHONES) {
    expect(soundsOf(KEY_WORDS[sound])[0]).toContain(sound);
    expect([soundNamed(sound), soundNamed(`/${toIpa(sound)}/`)]).toEqual([sound, sound]);
    expect(chooseEntry({ level: 'beginner', sound, drill: true }, []).contrast).toContain(sound);
    for (const level of LEVELS) expect(soundsOf(chooseEntry({ level, sound }, []).text).flat()).toContain(sound);
  }
});

it("drills the learner's own confusion, and repeats a text only when it must", () => {
  const aim = { level: 'beginner', sound: 'TH', confusedWith: 'F', drill: true } as const;
  expect(chooseEntry(aim, ['Three, free.'], () => 0).text).toBe('Thirst, first.');
  const everything = BANK.map(({ text }) => text);
  expect(chooseEntry({ level: 'beginner' }, everything, () => 0).text).toBe(everything[1]);
});

it('ranks a habit above one slip, and counts neither skipped nor guessed words', () => {
  const tries = [tryOf(...variedWords()), tryOf(word('vet', 'V>W EH T'), word('Zo', 'ZH>Z OW', 50, { guessed: true }))];
  const weak = weakestSounds(tries);
  expect(weak[0]).toEqual({ sound: 'TH', said: 3, flagged: 2, confusedWith: 'S' });
  expect(weak.map(({ sound }) => sound).sort()).toEqual(['IY', 'TH', 'V', 'Z']);
  expect(aimFor({ level: 'advanced', drill: true }, tries)).toMatchObject({ sound: 'TH', confusedWith: 'S' });
  expect(aimFor({ level: 'advanced' }, tries, () => 0.99).sound).toBe(weak[2].sound);
  expect(aimFor({ level: 'advanced', sound: 'V' }, tries)).toMatchObject({ sound: 'V', confusedWith: 'W' });
});
