import { expect, it } from 'vitest';
import { choosePhrase } from '../../bots/practice/choose.js';
import { BANK } from '../../core/bank/entries.js';
import { LEVELS } from '../../core/bank/phrases.js';
import { KEY_WORDS, soundNamed } from '../../core/bank/sounds.js';
import { COMMON_PHONES, toIpa } from '../../core/phones.js';
import { parsePrompt } from '../../core/text/prompt.js';

const soundsOf = (text: string) => parsePrompt(text).map((one) => one.pronunciations[0].map(({ phone }) => phone));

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

it('has a key word, and a phrase at each level for every sound', () => {
  for (const sound of COMMON_PHONES) {
    expect(soundsOf(KEY_WORDS[sound])[0]).toContain(sound);
    expect([soundNamed(sound), soundNamed(`/${toIpa(sound)}/`)]).toEqual([sound, sound]);
    for (const level of LEVELS) expect(soundsOf(choosePhrase(level, sound, [])).flat()).toContain(sound);
  }
});

it('repeats a phrase only when it must', () => {
  const everything = BANK.map(({ text }) => text);
  expect(choosePhrase('beginner', undefined, everything.toSpliced(5, 1))).toBe(everything[5]);
  expect(choosePhrase('beginner', undefined, everything, () => 0)).toBe(everything[1]);
});
