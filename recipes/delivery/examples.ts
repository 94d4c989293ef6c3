// What each test of delivery learns from: a good reader's words as they were, and the same with a fault.
import type { Beat } from '../../core/delivery/beats.js';
import { PAUSE_SECONDS } from '../../core/delivery/cues/pauses.js';
import { TESTS, type TestName } from '../../core/delivery/cues/tests.js';
import { tailAt } from '../../core/delivery/cues/tune.js';
import { delivered, within, type Cues, type Delivered } from '../../core/delivery/delivered.js';
import type { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { leansForward } from '../../core/text/phrasing/function-words.js';
import type { Phrasing } from '../../core/text/phrasing/phrasing.js';
import { isContent } from '../../core/text/phrasing/word-classes.js';
import type { PromptWord, Tune } from '../../core/text/types.js';
import { forced, narrowed, risen, type Force } from './planting.js';

export interface Example {
  test: TestName;
  cues: Cues;
  isFault: boolean;
  weight: number;
}

/** Faults for each right delivery that a test is to expect. These set how readily each kind is found. */
const FAULT_ODDS: Record<TestName, number> = {
  inPhrase: 0.015, fullStop: 0.03, markedPause: 0.4, melody: 0.05, statement: 0.5, markedFall: 0.8, rise: 0.6,
  weakWord: 0.05, carrier: 0.01,
  focus: 0.6,
};
/**
 * The books' transcripts have no punctuation, and most of a reader's pauses are at some. These shares are taken to be
 * at none: after a word that leans forward, where a phrase may start, and elsewhere.
 */
const UNPUNCTUATED = { leaning: 0.6, may: 0.5, not: 0.06 };
const SENTENCE_PAUSE_SECONDS = 0.55;
const OPENING = ['subject', 'article', 'pronoun', 'determiner', 'noun', 'particle'];

/** Sentences are few, so each is given several rises. */
const DRAWS = 5;
/** Of the other places where someone with a fault could show it, the share at which they do. */
const HABIT = 0.7;
const MOST_JOINED = 8;

const STRESSED: Force = { times: [1.3, 2.2], decibels: [1, 8], semitones: [1, 6] };
const UNWEAKENED: Force = { times: [1.1, 1.7], decibels: [0, 3], semitones: [0, 1] };
const SWALLOWED: Force = { times: [0.4, 0.65], decibels: [-12, -5], semitones: [-3, 0] };
const FOCUSED: Force = { times: [1.05, 1.5], decibels: [1, 5], semitones: [1.5, 6] };
const AFTER_FOCUS: Force = { times: [0.9, 1], decibels: [-4, 0], semitones: [-3, -0.5] };

/** Punctuates by the reader's own pauses. */
function punctuated({ words, phrasing, beats }: Delivered): Delivered {
  const stopped = words.map((word, place): PromptWord => {
    const [pause, next] = [beats[place]?.pause ?? 0, phrasing[place + 1]?.wordClass];
    if (!isContent(phrasing[place].wordClass) && phrasing[place].wordClass !== 'object') return word;
    const opensSentence = OPENING.includes(next) || /^(?:but|then|so|now)$/.test(words[place + 1]?.text);
    if (pause > SENTENCE_PAUSE_SECONDS && opensSentence) return { ...word, pauseAfter: true, stop: '.' };
    return pause >= PAUSE_SECONDS.least || !next ? { ...word, pauseAfter: true, stop: ',' } : word;
  });
  return delivered(stopped, beats.filter((beat) => beat !== undefined));
}

const withBeats = (reading: Delivered, ...changed: Beat[]): Delivered =>
  ({ ...reading, beats: reading.beats.map((beat, place) => changed.find(({ index }) => index === place) ?? beat) });

const withText = (reading: Delivered, place: number, phrasing: Partial<Phrasing>, word: Partial<PromptWord> = {}):
Delivered => ({
  ...reading,
  words: reading.words.with(place, { ...reading.words[place], ...word }),
  phrasing: reading.phrasing.with(place, { ...reading.phrasing[place], ...phrasing }),
});

/** A reading in which one point is right or wrong, and how much it counts. */
type Trial = [test: TestName, isFault: boolean, reading: Delivered, weight?: number];

function breakTrials(plain: Delivered, beat: Beat, random: Random): Trial[] {
  if (beat.pause === undefined) return [];
  const pause = Math.exp(random.between(Math.log(0.27), Math.log(PAUSE_SECONDS.most)));
  const mayPause = plain.phrasing[beat.index].pause === 'may';
  const kind = leansForward(plain.words[beat.index].text) ? 'leaning' : mayPause ? 'may' : 'not';
  return [
    ['inPhrase', false, plain, UNPUNCTUATED[kind]],
    ['inPhrase', true, withBeats(plain, { ...beat, pause })],
  ];
}

function boundaryTrials(reading: Delivered, beat: Beat, random: Random): Trial[] {
  const { pause, wordClass } = reading.phrasing[beat.index];
  if (beat.pause === undefined || !isContent(wordClass)) return [];
  const isFault = beat.pause < PAUSE_SECONDS.least;
  if (!isFault && pause !== 'must' && random.next() < 0.5) return [];
  // A quick reader keeps a boundary's tune and length, and little of its silence.
  const said = isFault ? reading : withBeats(reading, { ...beat, pause: Math.max(0, random.between(-0.06, 0.6)) });
  const weight = isFault ? 0.2 : 1;
  return [
    ['fullStop', isFault, withText(said, beat.index, { pause: 'must' }), weight],
    ['markedPause', isFault, withText(said, beat.index, { pause: 'must' }, { marked: { pause: true } }), weight],
  ];
}

function tuneTrials(reading: Delivered, { index }: Beat, random: Random): Trial[] {
  if (reading.phrasing[index].tune !== 'fall') return [];
  const statements = [...reading.phrasing.keys()].filter((place) => reading.phrasing[place].tune === 'fall');
  const rising = (least: number, places = [index]): Delivered => withBeats(reading,
    ...places.flatMap((place) => risen(tailAt(reading, place), least * 4 ** random.next(), random)));
  const marked = (tune: Tune, said: Delivered): Delivered => withText(said, index, { tune }, { marked: { tune } });
  const level = withBeats(reading, ...tailAt(reading, index).map((beat) => narrowed(beat, 0.2, random)));
  return [
    ['statement', false, reading], ['markedFall', false, marked('fall', reading)],
    ['rise', true, marked('rise', reading), 0.7], ['rise', true, marked('rise', level), 0.3],
    ...range(DRAWS).flatMap((): Trial[] => [
      ['statement', true, rising(2.5, statements.filter((at) => at === index || random.next() < HABIT)), 1 / DRAWS],
      ['markedFall', true, marked('fall', rising(2.5)), 1 / DRAWS],
      ['rise', false, marked('rise', rising(3)), 1 / DRAWS],
    ]),
  ];
}

function focusTrials(reading: Delivered, beat: Beat, random: Random): Trial[] {
  const { weight, phrase: [first, last] } = reading.phrasing[beat.index];
  const phrase = within(reading, [first, last]);
  const rivals = phrase.filter(({ index }) => index !== beat.index && reading.phrasing[index].wordClass !== 'article');
  if (rivals.length === 0 || random.next() < (weight === 'weak' ? 0.9 : 0.5)) return [];
  const ended = withText(reading, last, {}, { stop: random.pick(['.', '.', '?']) });
  const marked = withText(ended, beat.index, { weight: 'focus' });
  const focusedOn = (chosen: Beat): Delivered => withBeats(marked, forced(chosen, FOCUSED, random),
    ...phrase.filter(({ index }) => index > chosen.index).map((later) => forced(later, AFTER_FOCUS, random)));
  // With no word picked out, the main stress falls on the carrier.
  return [
    ['focus', false, focusedOn(beat)], ['focus', true, focusedOn(random.pick(rivals)), 0.5],
    ['focus', weight !== 'carrier', marked, 0.5],
  ];
}

/** A sentence may be all that was read, so each is also tried without those around it. */
function melodyTrials(reading: Delivered, { index }: Beat, random: Random): Trial[] {
  const [[first, last], phrase] = [reading.phrasing[index].sentence, reading.phrasing[index].phrase];
  if (index !== phrase[0]) return [];
  const alone = (stretch: Phrasing['sentence']): Delivered => withText(
    { ...reading, beats: reading.beats.map((beat, at) => (at >= index && at <= stretch[1] ? beat : undefined)) },
    index, { sentence: stretch });
  const flattened = (said: Delivered, share = random.between(0, 0.35)): Delivered =>
    ({ ...said, beats: said.beats.map((beat) => beat && narrowed(beat, share, random)) });
  return [alone(phrase), ...(index === first ? [reading, alone([first, last])] : [])]
    .flatMap((said): Trial[] => [['melody', false, said], ['melody', true, flattened(said)]]);
}

function forceTrials(reading: Delivered, beat: Beat, random: Random): Trial[] {
  const unreduced = within(reading).filter(({ index }) => index === beat.index || random.next() < HABIT)
    .map((each) => ({ ...each, isReduced: false }));
  const unweakened = withBeats(reading, { ...forced(beat, UNWEAKENED, random), isReduced: false }, ...unreduced);
  const showsInVowel = TESTS.weakWord.measure(unweakened, beat.index)?.full ?? 0;
  return [
    ['weakWord', false, reading], ['weakWord', true, withBeats(reading, forced(beat, STRESSED, random))],
    ['weakWord', true, unweakened, showsInVowel],
    ['carrier', false, reading], ['carrier', true, withBeats(reading, forced(beat, SWALLOWED, random))],
  ];
}

/** Several recordings as one passage. */
function joined(readings: Delivered[]): Delivered {
  const beats = readings.flatMap((reading) => reading.beats).flatMap((beat, index) => (beat ? { ...beat, index } : []));
  return delivered(readings.flatMap(({ words }) => words), beats);
}

type Trials = (reading: Delivered, beat: Beat, random: Random) => Trial[];

const examplesOf = (reading: Delivered, trials: Trials, random: Random): Example[] =>
  reading.beats.flatMap((beat, place) => (beat ? trials(reading, beat, random) : [])
    .flatMap(([test, isFault, said, weight = 1]) => {
      const cues = TESTS[test].measure(said, place);
      return cues && weight > 0 ? { test, cues, isFault, weight: weight * (isFault ? FAULT_ODDS[test] : 1) } : [];
    }));

/** `readings` are good readers', with no punctuation. */
export function examplesFrom(readings: Delivered[], random: Random): Example[] {
  const stopped = readings.map(punctuated);
  const [passages, left] = [[] as Delivered[], [...stopped]];
  while (left.length > 0) passages.push(joined(left.splice(0, 1 + random.below(MOST_JOINED))));
  return [
    ...readings.flatMap((reading) => examplesOf(reading, breakTrials, random)),
    ...passages.flatMap((passage) => examplesOf(passage, tuneTrials, random)),
    ...stopped.flatMap((reading) => [boundaryTrials, focusTrials, melodyTrials, forceTrials]
      .flatMap((trials) => examplesOf(reading, trials, random))),
  ];
}
