import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY_MS } from '../../../core/durations.js';
import { write } from '../../../core/feedback/plain.js';
import { PHONES } from '../../../core/phones.js';
import { progressBySound } from '../../../core/practice/history.js';
import { judgeStep } from '../../../core/practice/judge.js';
import * as loop from '../../../core/practice/loop.js';
import { newProfile, profileSchema } from '../../../core/practice/profile.js';
import { noteReading } from '../../../core/practice/readings.js';
import { dueCards } from '../../../core/practice/schedule.js';
import { keyOf } from '../../../core/practice/targets.js';
import { wordTargets } from '../../../core/practice/words.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { scored, word } from '../../helpers/results.js';

const START = Date.UTC(2027, 0, 4, 18);

/** A made-up reading of `text` by someone with these habits, such as `{ TH: 'S' }`. */
const reading = (text: string, habits: Record<string, string> = {}) => scored(parsePrompt(text).map((each) => {
  const sounds = each.pronunciations[0].map(({ phone }) => (phone in habits ? `${phone}>${habits[phone]}` : phone));
  return word(each.text, sounds.join(' '), 90, { stress: { expected: 0, heard: 0, verdict: 'good' } });
}));

function playRound(profile, now: number, habits = {}) {
  for (let answers = 0; answers < 100; answers++) {
    const step = loop.currentStep(profile)!;
    const { summary } = step.kind === 'listen'
      ? loop.answerByEar(profile, step.answer, now)!
      : loop.answerAloud(profile, step.text, reading(step.text, habits), now)!;
    if (summary) return summary;
  }
  throw new Error(`Stuck at "${loop.currentStep(profile)!.text}"`);
}

it('brings a weak sound back at growing intervals, until it is mended', () => {
  const profile = newProfile();
  loop.startPlacement(profile, START);
  expect(write(playRound(profile, START, { TH: 'S' }).lines[0]))
    .toBe('Your practice will work on the “th” in “think”.');
  expect(dueCards(profile, START)[0].target).toEqual({ kind: 'sound', sound: 'TH', other: 'S' });

  const days: number[] = [];
  const nextDue = () => Math.min(...profile.cards.map(({ due }) => due));
  for (let now = START; profile.cards.length > 0 && days.length < 12; now = nextDue() + DAY_MS / 2) {
    loop.startToday(profile, now);
    expect(loop.secondsFor(profile.round!.steps)).toBeLessThanOrEqual(300);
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
  expect(write(playRound(profile, START, { V: 'W' }).lines[0])).toBe('We come back to the “v” in “van” tomorrow.');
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
  expect(profile.round!.title).toBe('Drill: “three” or “free”');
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
    progressBySound(profile).map(({ sound, latest }) => [sound, latest.count, Math.round(latest.score)]);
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

  const ending = (text, sounds) =>
    judgeStep(step('word', text, { kind: 'ending', ending: 'ed' }), scored([word(text, sounds)])).verdict;
  expect([ending('walked', 'W>V AO K T'), ending('walked', 'W AO K >IH T'), ending('walked', 'W AO K T>')])
    .toEqual(['passed', 'failed', 'failed']);
  expect(ending('wanted', 'W AA N T IH> D')).toBe('failed');
});

it('spends no try on a retake, and moves on after three misses', () => {
  const profile = newProfile();
  loop.startWord(profile, { kind: 'word', text: 'think', sounds: ['TH'] }, START);
  const retake = { status: 'retake', model: 'm', cause: 'no-speech', reason: 'Silence.' } as const;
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
  const [target] = wordTargets(text, reading(text), [place]);
  const symbols = ({ pronunciations }) => pronunciations.map((phones) => phones.map((one) => one.phone + one.stress));
  const [inText, again] = [parsePrompt(text)[place], parsePrompt(target.text)[0]];
  expect(symbols(inText)).toEqual(expect.arrayContaining(symbols(again)));
  expect(again.exactStress).toBe(inText.exactStress);
});

it('recognises a clean repeat of the placement', () => {
  const profile = newProfile();
  const place = (habits, now) => {
    loop.startPlacement(profile, now);
    const { text } = loop.currentStep(profile)!;
    const { lines } = loop.answerAloud(profile, text, reading(text, habits), now)!.summary!;
    return lines.map((line) => write(line)).join(' ');
  };
  expect(place({ TH: 'S' }, START)).toMatch(/^Your practice will work on the “th” in “think”/);
  expect(place({}, START + 1)).toMatch(/^Better than before.*“th” in “think” right. No sound stood out as weak.$/);
  expect(dueCards(profile, START + 2)).toEqual([]);
});

it('tells a change from noise, and never compares two models', () => {
  const profile = newProfile();
  const text = 'Three thin things think both thoughts';
  noteReading(profile, text, reading(text, { TH: 'S' }), START);
  noteReading(profile, text, reading(text), START + DAY_MS);
  const of = (sound) => progressBySound(profile).find((each) => each.sound === sound)!;
  expect([of('TH').trend, of('R').trend]).toEqual(['better', undefined]);
  noteReading(profile, text, { ...reading(text), model: 'newer' }, START + 2 * DAY_MS);
  expect([of('TH').points.length, of('TH').trend]).toEqual([1, undefined]);
});

it('keeps the profile valid, and every step readable, whatever the learner does', () => {
  const phone = fc.constantFrom(...PHONES);
  const target = fc.oneof(
    fc.record({ kind: fc.constant('sound'), sound: phone, other: phone }),
    fc.constantFrom({ kind: 'stress' }, { kind: 'ending', ending: 'ed' }, { kind: 'ending', ending: 's' }),
  );
  const visit = fc.record({ target: fc.option(target), slip: phone, days: fc.nat(9) });
  fc.assert(fc.property(fc.array(visit, { maxLength: 6 }), (visits) => {
    const profile = newProfile();
    let now = START;
    for (const { target: drilled, slip, days } of visits) {
      now += days * DAY_MS;
      if (drilled) loop.startDrill(profile, drilled as never, now);
      else loop.startToday(profile, now);
      profileSchema.parse(profile);
      playRound(profile, now, { [slip]: slip === 'S' ? 'Z' : 'S' });
      expect(profileSchema.parse(JSON.parse(JSON.stringify(profile)))).toEqual(profile);
    }
  }), { seed: 13, numRuns: 15 });
});
