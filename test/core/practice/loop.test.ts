import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GOALS, LEVELS } from '../../../core/bank/phrases.js';
import { FIRST_LANGUAGES } from '../../../core/bank/troubles.js';
import { DAY_MS } from '../../../core/durations.js';
import { english } from '../../../core/language/languages.js';
import { PHONES, soundsOf } from '../../../core/phones.js';
import { daysPractised, progressOf } from '../../../core/practice/history.js';
import { judgeStep } from '../../../core/practice/judge.js';
import * as loop from '../../../core/practice/loop.js';
import { MOST_DAYS, MOST_MINUTES, newProfile, profileSchema } from '../../../core/practice/profile.js';
import { noteReading } from '../../../core/practice/readings.js';
import { dueCards } from '../../../core/practice/schedule.js';
import { secondsFor } from '../../../core/practice/steps.js';
import { drillOf, drillsOf, keyOf } from '../../../core/practice/targets.js';
import { viewOf } from '../../../core/practice/view.js';
import { instructionOf, titleOf } from '../../../core/practice/wording.js';
import { wordTargets } from '../../../core/practice/words.js';
import { REFERENCES } from '../../../core/reference.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { scored, word } from '../../helpers/results.js';
import { answer, playRound, reading, START } from './learner.js';

it('brings a weak sound back at growing intervals, until it is mended', () => {
  const profile = newProfile();
  loop.startPlacement(profile, START);
  expect(playRound(profile, START, { TH: 'S' })[0])
    .toBe('Your practice will work on the “th” in “think”.');
  expect(dueCards(profile, START)[0].target).toEqual({ kind: 'sound', sound: 'TH', other: 'S' });

  const days: number[] = [];
  const nextDue = () => Math.min(...profile.cards.map(({ due }) => due));
  for (let now = START; profile.cards.length > 0 && days.length < 12; now = nextDue() + DAY_MS / 2) {
    loop.startToday(profile, now);
    expect(secondsFor(profile.round!.steps)).toBeLessThanOrEqual(300);
    playRound(profile, now);
    days.push((now - START) / DAY_MS);
  }
  const gaps = days.slice(1).map((day, at) => day - days[at]);
  expect(gaps[0]).toBe(1);
  expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));
  expect(gaps.length).toBeGreaterThanOrEqual(3);
  expect(profile.mended.map(({ target }) => keyOf(target))).toContain('TH');
});

it('brings back tomorrow what fails again, and mends nothing by repeating it in one day', () => {
  const profile = newProfile();
  const target = { kind: 'sound', sound: 'V', other: 'W' } as const;
  loop.startDrill(profile, target, START);
  expect(playRound(profile, START, { V: 'W' })[0]).toBe('We come back to the “v” in “van” tomorrow.');
  for (let i = 0; i < 30; i++) {
    loop.startDrill(profile, target, START);
    playRound(profile, START);
  }
  expect(dueCards(profile, START + 3 * DAY_MS)).toHaveLength(1);
});

it('drills by ear, then words, pairs and a sentence, and "another" keeps the contrast with new words', () => {
  const profile = newProfile();
  noteReading(profile, 'Three', reading('Three', { TH: 'F' }), START);
  loop.startDrill(profile, { kind: 'sound', sound: 'TH' }, START);
  const first = profile.round!.steps;
  expect([...new Set(first.map((step) => step.form ?? step.kind))]).toEqual(['listen', 'word', 'pair', 'sentence']);
  loop.startDrill(profile, profile.lastDrill!, START);
  expect(english(titleOf(profile.round!))).toBe('Drill: “three” or “free”');
  expect(profile.round!.steps[3].text).not.toBe(first[3].text);
});

it('brings back the word, and not the sound, after one slip in a sound that is usually right', () => {
  const profile = newProfile();
  noteReading(profile, 'Kate can cook a cake', reading('Kate can cook a cake'), START);
  noteReading(profile, 'Cat', reading('Cat', { K: 'G' }), START);
  expect(profile.cards.map(({ target }) => keyOf(target))).toEqual(['word cat']);
});

it('lists no sound that scores low but is seldom flagged, as in native speech', () => {
  const profile = newProfile();
  const text = 'They bathe with their mother and father there';
  const native = reading(text);
  for (const phone of native.words.flatMap(({ phones }) => phones)) if (phone.expected === 'DH') phone.said = 50;
  for (const day of [0, 1, 2]) noteReading(profile, text, native, START + day * DAY_MS);
  expect(profile.cards).toEqual([]);
});

it('takes back what a reading added when its result changes, and nothing that rests on earlier practice', () => {
  const text = 'Think of three thin vans';
  const source = (edition: string) => ({ id: 'take', edition });
  const [revised, direct] = [newProfile(), newProfile()];
  for (const profile of [revised, direct]) {
    loop.startDrill(profile, { kind: 'sound', sound: 'V' }, START - 5 * DAY_MS);
    playRound(profile, START - 5 * DAY_MS, { V: 'W' });
    noteReading(profile, 'Both', reading('Both'), START);
  }
  noteReading(revised, text, reading(text, { TH: 'S', V: 'W' }), START, source('first'));
  expect(revised.cards.map(({ target }) => keyOf(target))).toEqual(expect.arrayContaining(['TH', 'word think']));
  noteReading(revised, text, reading(text), START + DAY_MS, source('second'));
  noteReading(direct, text, reading(text), START, source('second'));
  expect(revised.cards.map(({ target }) => keyOf(target))).toEqual(['V']);
  const levels = (profile) =>
    progressOf(profile, 'either').map(({ target, latest }) => [target, latest.count, Math.round(latest.score)]);
  expect(levels(revised)).toEqual(levels(direct));
  expect(profileSchema.parse(revised).readings).toHaveLength(1);
});

it('keeps a weak sound that another reading shows too, until that one has changed as well', () => {
  const [profile, text] = [newProfile(), 'Think of three thin things'];
  const listedAfter = (id: string, day: number, habits = {}) => {
    noteReading(profile, text, reading(text, habits), START + day * DAY_MS, { id, edition: JSON.stringify(habits) });
    return profile.cards.map(({ target }) => keyOf(target));
  };
  listedAfter('first', 0, { TH: 'S' });
  listedAfter('second', 7, { TH: 'S' });
  expect([listedAfter('first', 8), listedAfter('second', 8)]).toEqual([['TH'], []]);
});

it('ends a round that was left on an earlier day, and counts its answers for that day', () => {
  const profile = newProfile();
  loop.startDrill(profile, { kind: 'sound', sound: 'V' }, START);
  loop.dropListening(profile);
  const { text } = loop.currentStep(profile)!;
  loop.answerAloud(profile, text, reading(text, { V: 'W' }), START);
  loop.lapseRound(profile, START + DAY_MS / 24);
  expect(profile.round).toBeDefined();
  loop.lapseRound(profile, START + DAY_MS);
  expect([profile.round, dueCards(profile, START + DAY_MS).length]).toEqual([undefined, 1]);
});

it('drills a confusion that has few pairs in commoner words, unless it is asked for', () => {
  const profile = newProfile();
  noteReading(profile, 'Jane jumps', reading('Jane jumps', { JH: 'ZH' }), START);
  loop.startDrill(profile, { kind: 'sound', sound: 'JH' }, START);
  expect(profile.round!.steps[0].target).toMatchObject({ other: 'CH' });
  loop.startDrill(profile, { kind: 'sound', sound: 'JH', other: 'ZH' }, START);
  expect(profile.round!.steps[0].target).toMatchObject({ other: 'ZH' });
});

it.each([['Z', 'S'], ['V', 'W'], ['D', 'T'], ['TH', 'S']])('drills %s against %s by default', (sound, other) => {
  const profile = newProfile();
  loop.startDrill(profile, { kind: 'sound', sound } as never, START);
  expect(profile.round!.steps[0].target).toMatchObject({ other });
});

it('keeps the eight weakest sounds', () => {
  const profile = newProfile();
  const fail = (text: string, sound: string) => noteReading(profile, text, reading(text, { [sound]: 'D' }), START);
  fail('Cat', 'K');
  noteReading(profile, 'Key', reading('Key'), START);
  for (const [text, sound] of Object.entries({
    van: 'V', fan: 'F', map: 'M', red: 'R', leg: 'L', zoo: 'Z', sun: 'S', think: 'TH',
  })) fail(text, sound);
  const sounds = profile.cards.flatMap(({ target }) => target.sound ?? []);
  expect(sounds).toEqual(['V', 'F', 'M', 'R', 'L', 'Z', 'S', 'TH']);
});

it('judges a step on its target alone', () => {
  const step = (form, text, target = { kind: 'sound', sound: 'IH', other: 'IY' }) => ({ form, text, target }) as never;
  const verdict = (form, text, habits) => judgeStep(step(form, text), reading(text, habits)).verdict;
  expect(verdict('word', 'Ship', { SH: 'S', P: 'B' })).toBe('passed');
  expect(verdict('word', 'Ship', { IH: 'IY' })).toBe('failed');
  expect(verdict('pair', 'Ship, sheep', { IY: 'IH' })).toBe('failed');
  const skipping = scored([word('Big', 'B IH G'), word('ship', 'SH> IH> P>', 0, { omitted: true })]);
  expect(judgeStep(step('sentence', 'Big ship'), skipping).verdict).toBe('unjudged');
  expect([skipping, reading('Big ship')].map((result) => judgeStep(step('passage', 'Big ship', null), result).verdict))
    .toEqual(['unjudged', 'passed']);
});

it('spends no try on a retake, and moves on after three misses', () => {
  const profile = newProfile();
  loop.startRetry(profile, { kind: 'word', text: 'think', sounds: ['TH'] }, 'us', START);
  const retake = { status: 'retake', model: 'm', cause: 'no-speech' } as const;
  const results = [retake, retake, retake, ...Array(3).fill(reading('think', { TH: 'S' }))];
  expect(results.map((result) => loop.answerAloud(profile, 'think', result, START)!.repeats))
    .toEqual([true, true, true, true, true, false]);
  expect(loop.answerAloud(profile, 'think', reading('think'), START)).toBeUndefined();
});

it('keeps the pronunciation that a word had in its text', () => {
  const text = 'I have read to {Ana|AA1 N AA0} the book.';
  expect(wordTargets(text, reading(text), [2, 3, 4, 5, 6]).map((target) => target.text))
    .toEqual(['{read|R EH1 D}', 'to', '{Ana|AA1 N AA0}', 'the', 'book']);
});

it.each([
  ['We live here', 1], ['Please read it', 1], ['Close the door', 0], ['Wait a minute', 2], ['Hear the wind', 2],
  ['It is a present', 3], ['I broke a record', 3], ['Cross the desert', 2], ['That was an insult', 3],
])('accepts no reading in a retry that %j refused', (text, place) => {
  const [target] = wordTargets(text, reading(text, {}, 'us'), [place]);
  const symbols = ({ pronunciations }) => pronunciations.map((phones) => phones.map((one) => one.phone + one.stress));
  const [inText, again] = [parsePrompt(text)[place], parsePrompt(target.text)[0]];
  expect(symbols(inText)).toEqual(expect.arrayContaining(symbols(again)));
  expect(again.exactStress).toBe(inText.exactStress);
});

it('recognises a clean repeat of the placement', () => {
  const profile = newProfile();
  const place = (habits, now) => {
    loop.startPlacement(profile, now);
    return playRound(profile, now, habits).join(' ');
  };
  expect(place({ TH: 'S' }, START)).toMatch(/^Your practice will work on the “th” in “think”/);
  expect(place({}, START + 1)).toMatch(/^No sound was weak. Better than before.*“th” in “think” right.$/);
  expect(dueCards(profile, START + 2)).toEqual([]);
});

it('tells a change from noise, and never compares two models', () => {
  const profile = newProfile();
  const text = 'Three thin things think both thoughts';
  noteReading(profile, text, reading(text, { TH: 'S' }), START);
  noteReading(profile, text, reading(text), START + DAY_MS);
  const of = (sound) => progressOf(profile, 'either').find((each) => each.target === sound)!;
  expect([of('TH').trend, of('R').trend]).toEqual(['better', undefined]);
  noteReading(profile, text, { ...reading(text), model: 'newer' }, START + 2 * DAY_MS);
  expect([of('TH').points.length, of('TH').trend]).toEqual([1, undefined]);
});

it('never shows a change of reference as one in the learner, and loses nothing by it', () => {
  const [profile, text] = [newProfile({ reference: 'us' }), 'Four more cars are parked near your store'];
  noteReading(profile, text, reading(text, { R: '' }, 'us'), START);
  loop.startDrill(profile, drillOf('R'), START);
  playRound(profile, START, { R: 'W' });
  const before = viewOf(profile, START);

  loop.changeSettings(profile, { reference: 'gb' }, START);
  expect(viewOf(profile, START).progress).toEqual(before.progress);
  const next = 'Read the red report, write to Rose, and rest';
  noteReading(profile, next, reading(next, {}, 'gb'), START + DAY_MS);
  expect(progressOf(profile, 'gb').find(({ target }) => target === 'R'))
    .toMatchObject({ reference: 'gb', points: [{ score: 95 }], elsewhere: [{ at: START }] });
  expect(progressOf(profile, 'gb').filter(({ trend }) => trend)).toEqual([]);
  loop.startDrill(profile, drillOf('R'), START + DAY_MS);
  expect(playRound(profile, START + DAY_MS).at(-1)).toBe('You did well with the “r” in “red”.');
});

it('offers nothing that the reference lacks, and keeps it for a change back', () => {
  const [profile, text] = [newProfile({ reference: 'gb' }), 'I have read that the shop is not hot'];
  noteReading(profile, text, reading(text, { OH: 'AO' }, 'gb'), START);
  noteReading(profile, text, reading(text, { EH: 'IY' }, 'gb'), START);
  loop.startDrill(profile, drillOf('OH'), START);
  expect(english(titleOf(profile.round!))).toBe('Drill: “cot” or “caught”');
  const offered = () => viewOf(profile, START).cards.map(({ target }) => keyOf(target));
  const all = offered();
  expect(all).toEqual(expect.arrayContaining(['OH', 'word {read|r eh1 d}']));

  loop.changeSettings(profile, { reference: 'us' }, START);
  expect(offered()).toEqual(all.filter((key) => key !== 'OH' && !key.includes('{')));
  expect(viewOf(profile, START)).toMatchObject({ round: undefined, lastDrill: undefined });
  loop.changeSettings(profile, { reference: 'gb' }, START);
  expect(offered()).toEqual(all);
});

it('counts the British vowel of "lot" for that of "father" under either', () => {
  const result = scored([word('lock', 'L OH>AH K')], { reference: 'either' });
  expect(judgeStep({ target: drillOf('AA'), form: 'word' }, result).verdict).toBe('failed');
  const profile = newProfile();
  noteReading(profile, 'lock', result, START);
  expect([profile.cards[0].target, progressOf(profile, 'either')[0].target])
    .toEqual([{ kind: 'sound', sound: 'AA', other: 'AH' }, 'AA']);
});

it('places a sentence at a time, beginning with the first language’s troubles', () => {
  const profile = newProfile({ language: 'es' });
  expect(loop.suggestDrill(profile)).toEqual({ kind: 'skill', skill: 'clusters' });
  loop.startPlacement(profile, START);
  const [first, ...rest] = profile.round!.steps.map(({ text }) => text);
  expect([first, rest.length]).toEqual([expect.stringMatching(/^I speak Spanish/), 5]);
  const espain = reading(first);
  for (const at of [1, 2]) espain.words[at].phones.unshift(word('', '>EH').phones[0]);
  loop.answerAloud(profile, first, espain, START);
  expect(playRound(profile, START)).toEqual([
    'Your practice will work on words like “Spain” and “stop”.', 'You read 6 sentences aloud. Well done!',
  ]);
});

it('fits the placement to the minutes asked for', () => {
  const lengths = [1, 2, 5].map((minutes) => {
    const profile = newProfile({ language: 'es', reference: 'gb', minutes });
    loop.startPlacement(profile, START);
    return profile.round!.steps.length;
  });
  expect(lengths).toEqual([2, 4, 7]);
});

it('lists, drills and follows a skill as it does a sound', () => {
  const [profile, text] = [newProfile(), 'Are you ready? ↗ Is this your room? ↗'];
  noteReading(profile, text, reading(text, { tune: '' }), START);
  expect(dueCards(profile, START).map(({ target }) => target)).toEqual([drillOf('tune')]);
  expect(progressOf(profile, 'either')[0]).toMatchObject({ target: 'tune', latest: { count: 2, score: 10 } });
  loop.startToday(profile, START);
  expect(profile.round!.steps.slice(0, 3).map(({ target, text }) => [target, /[↗↘]$/.test(text)]))
    .toEqual(Array(3).fill([drillOf('tune'), true]));
});

it('does not let words crowd a weak sound out of the day', () => {
  const profile = newProfile();
  loop.startPlacement(profile, START);
  playRound(profile, START, { IH: 'IY', V: 'B' });
  for (const now of [START, START + DAY_MS]) {
    loop.startToday(profile, now);
    const drilled = profile.round!.steps.map(({ target }) => target.sound ?? target.kind);
    expect([drilled.length, ...new Set(drilled)]).toEqual([9, 'IH', 'V', 'word']);
    playRound(profile, now, { IH: 'IY', V: 'B' });
  }
});

it('ends a round on what improved, or else on the effort', () => {
  const profile = newProfile();
  const drill = (day: number, habits = {}, firstTry = habits) => {
    loop.startDrill(profile, drillOf('V'), START + day * DAY_MS);
    loop.dropListening(profile);
    answer(profile, START + day * DAY_MS, firstTry);
    return playRound(profile, START + day * DAY_MS, habits).at(-1);
  };
  expect(drill(0, {}, { V: 'W' })).toBe('You tried again, and you fixed the “v” in “van”.');
  expect(drill(1, { V: 'W' })).toMatch(/every try helps/);
  expect(drill(2)).toBe('You did better than last time with the “v” in “van”.');
});

it('counts every day of practice, also those that the history has let go of', () => {
  const [profile, result] = [newProfile(), reading('Cat')];
  for (let day = 0; day < MOST_DAYS + 10; day++) {
    for (const reference of ['us', 'gb'] as const) {
      noteReading(profile, 'Cat', { ...result, reference }, START + day * DAY_MS);
    }
  }
  expect([profile.days.length, daysPractised(profile)]).toEqual([MOST_DAYS, MOST_DAYS + 10]);
});

it.each(REFERENCES)('can pass every drill that %s offers', (reference) => {
  const profile = newProfile({ reference });
  for (const target of drillsOf(reference)) {
    loop.startDrill(profile, target, START);
    expect([target, playRound(profile, START)]).toEqual([target, [expect.stringMatching(/^You did well/)]]);
  }
});

it('fits the minutes, words every step and keeps the profile valid, whatever the learner does', () => {
  const settings = fc.record({
    reference: fc.constantFrom(...REFERENCES), firstLanguage: fc.constantFrom('en', ...FIRST_LANGUAGES),
    goal: fc.constantFrom(...GOALS), level: fc.constantFrom(...LEVELS),
    minutes: fc.integer({ min: 1, max: MOST_MINUTES }),
  });
  const target = fc.option(fc.constantFrom(...drillsOf('gb')), { freq: 2 });
  const visit = fc.record({ settings, target, slip: fc.constantFrom(...PHONES, 'ed', 'pauses'), days: fc.nat(9) });
  fc.assert(fc.property(fc.array(visit, { maxLength: 5 }), (visits) => {
    const profile = newProfile();
    let now = START;
    for (const { settings: chosen, target: drilled, slip, days } of visits) {
      now += days * DAY_MS;
      loop.changeSettings(profile, chosen, now);
      if (drilled) loop.startDrill(profile, drilled, now);
      else loop.startToday(profile, now);
      const { steps } = profileSchema.parse(profile).round!;
      const spare = 60 * chosen.minutes - secondsFor(steps);
      expect(spare).toBeGreaterThanOrEqual(0);
      if (!drilled) expect(spare).toBeLessThan(45);
      for (const step of steps) {
        expect(english(instructionOf(step))).not.toMatch(/^practice\./);
        if (step.target?.kind === 'sound') expect(soundsOf(chosen.reference)).toContain(step.target.sound);
      }
      expect(playRound(profile, now, { [slip]: slip === 'S' ? 'Z' : 'S' }).join(' ')).not.toMatch(/\b0\b/);
      expect(profileSchema.parse(JSON.parse(JSON.stringify(profile)))).toEqual(profile);
    }
  }), { seed: 13, numRuns: 12 });
});
