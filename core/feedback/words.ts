import { SCORE_FLOOR } from '../acoustic/model.js';
import type { ReadWord } from '../follow/reading.js';
import { round, sum } from '../math/statistics.js';
import { toIpa, type Phone } from '../phones.js';
import type { Cost, Excuse, PaperScores, PhoneResult, Verdict, WordResult } from '../result.js';
import type { WeighedWord, WordGrade } from '../grade/grades.js';
import type { Rules } from '../scoring/rules.js';
import type { JudgedWord } from '../verdict/verdicts.js';
import type { PromptPhone, PromptWord, Pronunciation } from '../text/types.js';
import { tipFor } from './tips.js';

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
): PhoneResult {
  return {
    expected: expected?.phone ?? null,
    heard,
    expectedIpa: expected && toIpa(expected.phone, expected.stress),
    // An added vowel is a weak one.
    heardIpa: heard && toIpa(heard, expected ? expected.stress : 0),
    start,
    end,
    score: percent(rating),
    verdict,
  };
}

/** A vowel that went wrong may fit the word's weak form best. The one to teach is that of "we", not of "wih". */
function aimedAt({ sounds }: JudgedWord, place: number, full: Pronunciation): PromptPhone {
  const { sound: { aligned: { expected } }, heard } = sounds[place];
  const isWeakForm = expected.stress === 0 && full.length === sounds.length && full[place].stress === 1;
  return isWeakForm && heard !== expected.phone && heard !== full[place].phone ? full[place] : expected;
}

/** The word's sounds in order, with added ones in their places. */
function describeSounds(word: JudgedWord, full: Pronunciation, timeOf: Clock): PhoneResult[] {
  const { sounds, extras, isOtherWord } = word;
  const phones = sounds.map(({ sound: { aligned }, heard, verdict, rating, said }, place): PhoneResult => ({
    ...phoneResult(aimedAt(word, place, full), heard, verdict, rating, timeOf(aligned.start), timeOf(aligned.end)),
    said: percent(said),
  }));
  if (isOtherWord) return phones;
  for (const { before, heard, rating } of extras.toReversed()) {
    const time = timeOf(sounds[before]?.sound.aligned.start ?? sounds.at(-1)!.sound.aligned.end);
    phones.splice(before, 0, phoneResult(null, heard, 'extra', rating, time, time));
  }
  return phones.map((phone) =>
    (phone.verdict === 'good' ? phone : { ...phone, tip: tipFor(phone.expected, phone.heard) }));
}

const placed = ({ text, source }: PromptWord, start: number, end: number):
Pick<WordResult, 'text' | 'start' | 'end' | 'omitted' | 'guessed'> =>
  ({ text, start, end, omitted: false, guessed: source === 'guessed' });

export function readWord(
  word: PromptWord,
  { start, end }: ReadWord,
  weighed: WeighedWord & { decoded: Phone[] },
  score: number,
  timeOf: Clock,
  { fullVowels }: Rules,
): WordResult {
  const { paper, decoded, stress, isOtherWord } = weighed;
  return {
    ...placed(word, timeOf(start), timeOf(end)),
    ...(isOtherWord && { otherWord: true }),
    score: percent(score),
    ...roundedPaperScores(paper),
    phones: describeSounds(weighed, fullVowels ? word.pronunciations[0] : [], timeOf),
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
      phoneResult(expected, expected.phone, 'good', usual.score / 100, timeOf(start), timeOf(end))),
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

/** Shares among the flags what they took off their words, and the `lost` part of the grade. */
export function withCosts(words: WordResult[], grades: WordGrade[], lost: number): WordResult[] {
  const falls = grades.map(({ score, flagless }) => flagless - score);
  const blame = ({ verdict, score }: PhoneResult): number => (verdict === 'good' ? 0 : 1 - score / 101);
  return words.map((word, w) => {
    const { phones, stress } = word;
    const stressBlame = Number(stress?.verdict === 'wrong');
    const costOf = (own: number): Cost => {
      const fall = (falls[w] * own) / (sum(phones.map(blame)) + stressBlame);
      return { score: round((100 * lost * fall) / (sum(falls) || 1), 2), word: percent(fall) };
    };
    return {
      ...word,
      phones: phones.map((phone) => (blame(phone) > 0 ? { ...phone, cost: costOf(blame(phone)) } : phone)),
      ...(stress && stressBlame > 0 && { stress: { ...stress, cost: costOf(stressBlame) } }),
    };
  });
}
