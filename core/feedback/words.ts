import { SCORE_FLOOR } from '../acoustic/model.js';
import type { ReadWord } from '../follow/reading.js';
import type { Flag } from '../grade/faults.js';
import { chancesIn, forfeitOf, soundScore, wordScore } from '../grade/word-scores.js';
import { mean, round, sum } from '../math/statistics.js';
import { toIpa, type Phone } from '../phones.js';
import {
  isFlagged, type Cost, type Excuse, type PaperScores, type PhoneResult, type Verdict, type WordResult,
} from '../result.js';
import type { PromptPhone, PromptWord } from '../text/types.js';
import { FLAGGED, saidOf, type JudgedWord } from '../verdict/verdicts.js';

/** Turns a frame into seconds. */
type Clock = (frame: number) => number;

export const percent = (rating: number): number => round(100 * rating, 1);

export const roundedPaperScores = ({ pwfst, wfst, gop }: PaperScores): PaperScores =>
  ({ pwfst: round(pwfst, 1), wfst: round(wfst, 3), gop: round(gop, 3) });

function phoneResult(
  expected: PromptPhone | null,
  heard: Phone | null,
  verdict: Verdict,
  rating: number,
  start: number,
  end: number,
  accent = expected?.accent,
): PhoneResult {
  return {
    expected: expected?.phone ?? null,
    heard,
    expectedIpa: expected && toIpa(expected.phone, expected.stress, accent),
    // An added vowel is a weak one.
    heardIpa: heard && toIpa(heard, expected ? expected.stress : 0, accent),
    start,
    end,
    score: percent(rating),
    verdict,
  };
}

/** A vowel that went wrong may fit the word's weak form best. The one to teach is that of "we", not of "wih". */
function aimedAt({ sounds, observed }: JudgedWord, place: number): PromptPhone {
  const [full] = observed.written.pronunciations;
  const { sound: { aligned: { expected } }, heard } = sounds[place];
  const isWeakForm = expected.stress === 0 && full.length === sounds.length && full[place].stress === 1;
  return isWeakForm && heard !== expected.phone && heard !== full[place].phone ? full[place] : expected;
}

/** The word's sounds in order, with added ones in their places. */
function describeSounds(word: JudgedWord, costOf: (flag: Flag) => Cost, timeOf: Clock): PhoneResult[] {
  const { sounds, extras, isOtherWord } = word;
  const usual = soundScore(mean(chancesIn(word)));
  const phones = sounds.map((judged, place): PhoneResult => {
    const { sound: { aligned: { start, end } }, heard, verdict, chance } = judged;
    const rating = verdict === 'unjudged' ? usual : soundScore(chance);
    return {
      ...phoneResult(aimedAt(word, place), heard, verdict, rating, timeOf(start), timeOf(end)),
      ...(verdict !== 'unjudged' && { said: saidOf(chance) }),
      ...(isFlagged(judged) && { cost: { ...costOf(judged), sound: percent(forfeitOf(chance)) } }),
    };
  });
  if (isOtherWord) return phones;
  const { accent } = sounds[0].sound.aligned.expected;
  for (const extra of extras.toReversed()) {
    const time = timeOf(sounds[extra.before]?.sound.aligned.start ?? sounds.at(-1)!.sound.aligned.end);
    const phone = phoneResult(null, extra.heard, 'extra', 1 - extra.chance, time, time, accent);
    phones.splice(extra.before, 0, { ...phone, cost: costOf(extra) });
  }
  return phones;
}

const placed = ({ text, source }: PromptWord, start: number, end: number):
Pick<WordResult, 'text' | 'start' | 'end' | 'omitted' | 'guessed'> =>
  ({ text, start, end, omitted: false, guessed: source === 'guessed' });

/** `points` has what each flag took off the grade. */
export function readWord(
  word: JudgedWord,
  decoded: Phone[],
  paper: PaperScores,
  points: Map<Flag, number>,
  timeOf: Clock,
): WordResult {
  const [{ observed: { read, written }, isOtherWord }, chances] = [word, chancesIn(word)];
  const score = wordScore(chances);
  const fall = wordScore(chances.map((chance) => (chance > FLAGGED ? 0 : chance))) - score;
  const blame = sum(chances.filter((chance) => chance > FLAGGED));
  const costOf = (flag: Flag): Cost => ({ score: points.get(flag)!, word: percent((fall * flag.chance) / blame) });
  const stress = word.stress && {
    expected: word.stress.expected, heard: word.stress.heard, verdict: word.stress.verdict,
    ...(word.stress.verdict === 'wrong' && { cost: costOf(word.stress) }),
  };
  return {
    ...placed(written, timeOf(read.start), timeOf(read.end)),
    ...(isOtherWord && { otherWord: true }),
    score: percent(score),
    ...roundedPaperScores(paper),
    phones: describeSounds(word, costOf, timeOf),
    decoded,
    ...(stress && !isOtherWord && { stress }),
  };
}

/** `usual` is what the words that count scored on average. */
export function excusedWord(
  word: PromptWord,
  read: ReadWord,
  excused: Excuse,
  usual: PaperScores & { score: number },
  timeOf: Clock,
): WordResult {
  return {
    ...placed(word, timeOf(read.start), timeOf(read.end)),
    excused,
    ...usual,
    phones: read.phones.map(({ expected, start, end }) =>
      phoneResult(expected, expected.phone, 'unjudged', usual.score / 100, timeOf(start), timeOf(end))),
    decoded: read.phones.map(({ expected }) => expected.phone),
  };
}

/** It has no length unless it was read. */
export const optionalWord = (word: PromptWord, start: number, end: number, usual: PaperScores & { score: number }):
WordResult => ({
  ...placed(word, start, end), guessed: false, optional: true, excused: 'optional', ...usual, phones: [], decoded: [],
});

export function omittedWord(word: PromptWord, time: number): WordResult {
  return {
    ...placed(word, time, time), omitted: true, score: 0, pwfst: 0, wfst: -1, gop: SCORE_FLOOR, decoded: [],
    phones: word.pronunciations[0].map((expected) => phoneResult(expected, null, 'missing', 0, time, time)),
  };
}
