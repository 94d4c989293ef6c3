import { expect, it } from 'vitest';
import { timesHeld } from '../../../core/bank/holding.js';
import { ownPhrases, phrasesFor } from '../../../core/bank/phrases.js';
import { DAY_MS } from '../../../core/durations.js';
import * as loop from '../../../core/practice/loop.js';
import { nextPhrase, sentencesFor } from '../../../core/practice/phrases.js';
import { newProfile } from '../../../core/practice/profile.js';
import { noteReading } from '../../../core/practice/readings.js';
import { settingsOf } from '../../../core/practice/settings.js';
import { drillOf } from '../../../core/practice/targets.js';
import { playRound, reading, START } from './learner.js';

it('gives the goal’s phrases first, and none again until all that suit are used', () => {
  const profile = newProfile({ goal: 'travel' });
  const all = phrasesFor('beginner', 'travel');
  expect([...all, ...all].map(() => nextPhrase(profile).text)).toEqual([...all, ...all]);
  expect(ownPhrases('beginner', 'travel')).toContain(all[0]);
});

it('does the same for one sound, and across rounds', () => {
  const profile = newProfile({ goal: 'work', level: 'advanced', reference: 'gb' });
  const suitable = sentencesFor(profile, drillOf('OH'));
  const given = suitable.map((_, at) => {
    if (at % 2) return nextPhrase(profile, { target: drillOf('OH') }).text;
    loop.startDrill(profile, drillOf('OH'), START);
    return profile.round!.steps.at(-1)!.text;
  });
  expect(given).toEqual(suitable);
  expect(given.filter((text) => timesHeld(text, 'OH', 'gb') < 2)).toEqual([]);
});

it('repeats no sentence in a week of practice with no weak sound', () => {
  const profile = newProfile({ language: 'zh-Hans', goal: 'study', level: 'beginner' });
  const sentences = [0, 1, 2, 3, 4, 5, 6].flatMap((day) => {
    loop.startToday(profile, START + day * DAY_MS);
    const texts = profile.round!.steps.filter((step) => step.kind === 'say' && step.form === 'sentence');
    playRound(profile, START + day * DAY_MS);
    return texts.map(({ text }) => text);
  });
  expect(sentences.filter((text, at) => sentences.indexOf(text) !== at)).toEqual([]);
});

it('begins with the first language’s troubles, after the learner’s own', () => {
  const aims = (profile = newProfile()) => [0, 1, 2].map(() => nextPhrase(profile).target);
  expect(aims(newProfile({ language: 'en', firstLanguage: 'ar-EG' })))
    .toMatchObject([{ sound: 'P' }, { sound: 'V' }, { sound: 'EH' }]);
  expect(aims(newProfile({ language: 'en' }))).toEqual([undefined, undefined, undefined]);
  const profile = newProfile({ language: 'es' });
  noteReading(profile, 'Think of three', reading('Think of three', { TH: 'T' }), START);
  expect(aims(profile)).toMatchObject([{ sound: 'TH' }, { skill: 'clusters' }, { sound: 'IH' }]);
});

it('takes the level from whole readings, unless it is chosen', () => {
  const [profile, text] = [newProfile(), 'We walk when it is warm'];
  const levelAfter = (score: number, more = {}) => {
    noteReading(profile, text, { ...reading(text), score, ...more }, START);
    return settingsOf(profile).level;
  };
  expect([levelAfter(95), levelAfter(80), levelAfter(95, { focus: ['W'] }), ...[80, 95, 95].map((n) => levelAfter(n))])
    .toEqual(['beginner', 'beginner', 'beginner', 'intermediate', 'intermediate', 'advanced']);
  loop.changeSettings(profile, { level: 'beginner' }, START);
  expect(levelAfter(95)).toBe('beginner');
});
