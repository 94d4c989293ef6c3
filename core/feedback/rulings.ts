// What a listener has ruled on a result. The stored result stays the engine's own. Browsers import this file too.
import { clamp, round, sum } from '../math/statistics.js';
import { isFlagged, type Cost, type Loss, type PhoneResult, type Scored, type WordResult } from '../result.js';
import { LINE_OF, SKILL_OF } from '../skills.js';
import { fitted, isSameLine, partOf, pointsOf, type Line } from './account.js';
import { flagsOf, lineOfFinding, STRESS_FLAG, withoutDismissed, type FlagPlace } from './dismissals.js';
import { summariseSounds } from './evidence.js';
import { choosePractice } from './practice.js';
import { summariseSkills, withPassed, withSoundSkills } from './skills.js';

/** An error that the engine did not flag. Its points are kept, since an erased transcript could not tell them. */
export interface Missed extends FlagPlace {
  points: number;
}

export interface Rulings {
  dismissed?: FlagPlace[];
  missed?: Missed[];
  /** Dismissed lines of the account that no flag stands for. */
  waived?: Line[];
}

/** An error that a listener adds costs this much of its word, and so of the word's share of the grade. */
const MISSED_WORD_POINTS = 50;

export const missedPoints = ({ words }: Scored): number =>
  round(MISSED_WORD_POINTS / words.filter(({ excused }) => !excused).length, 2);

/** Where in a word an error can be added. */
export function unflaggedOf({ omitted, excused, otherWord, phones, stress }: WordResult):
{ place: number; label: string }[] {
  if (omitted || excused || otherWord) return [];
  return [
    ...phones.flatMap((phone, place) => (isFlagged(phone) ? [] : [{ place, label: `/${phone.expectedIpa}/` }])),
    ...(stress && stress.verdict !== 'wrong' ? [{ place: STRESS_FLAG, label: 'the stress' }] : []),
  ];
}

function faulted(word: WordResult, missed: Missed[]): WordResult {
  if (missed.length === 0 || word.excused) return word;
  const costAt = (place: number): Cost | undefined => missed.filter((each) => each.place === place)
    .map(({ points }) => ({ score: points, word: MISSED_WORD_POINTS }))[0];
  const asWrong = (phone: PhoneResult, cost?: Cost): PhoneResult => (!cost ? phone : {
    ...phone, verdict: 'wrong', heard: phone.expected, heardIpa: phone.expectedIpa, score: 0, said: 0,
    cost: { ...cost, sound: 100 },
  });
  const [{ stress }, cost] = [word, costAt(STRESS_FLAG)];
  return withSoundSkills({
    ...word,
    score: Math.max(0, round(word.score - MISSED_WORD_POINTS * missed.length, 1)),
    phones: word.phones.map((phone, place) => asWrong(phone, costAt(place))),
    ...(stress && cost && { stress: { expected: stress.expected, heard: null, verdict: 'wrong', cost } }),
  });
}

/** The line in which an added error stands. An erased word's has no name. */
export function partOfMissed({ words }: Scored, { word, place, points }: Missed): Loss {
  if (words[word].excused) return { kind: 'overall', points };
  return place === STRESS_FLAG
    ? { kind: 'stress', points, words: [word] } : partOf(words[word], word, words[word].phones[place], points);
}

function withMissed(result: Scored, missed: Missed[]): Scored {
  if (missed.length === 0) return result;
  const words = result.words.map((word, index) => faulted(word, missed.filter((each) => each.word === index)));
  const lowered = (score: number): number => round(clamp(score - sum(missed.map(({ points }) => points)), 0, 100), 1);
  const score = lowered(result.score);
  return {
    ...result, score, words, sounds: summariseSounds(words), skills: summariseSkills(words),
    practice: choosePractice(words),
    scores: { ...result.scores, accuracy: lowered(result.scores.accuracy) },
    losses: fitted([...result.losses, ...missed.map((each) => partOfMissed(result, each))], 100 - score),
  };
}

/** `erased` are the added errors that stand in `overall` only because their words are gone. They are not waived. */
function withoutWaived(result: Scored, waived: Line[], erased: Loss[]): Scored {
  if (waived.length === 0) return result;
  const isWaived = (line: Line): boolean => waived.some((each) => isSameLine(each, line));
  const left = [...result.losses.filter((line) => !isWaived(line)), ...erased.filter(isWaived)];
  const losses = fitted(left, Math.min(100, round(pointsOf(left), 1)));
  const passed = Object.values(SKILL_OF).filter((skill) => isWaived({ kind: LINE_OF[skill] }));
  const words = result.words.map((word) => withPassed(word, passed));
  return {
    ...result, losses, score: round(100 - pointsOf(losses), 1), words, skills: summariseSkills(words),
    delivery: result.delivery.filter((finding) => !isWaived({ kind: lineOfFinding(finding) })),
    ...(isWaived({ kind: 'added' }) && { added: [] }),
    ...(isWaived({ kind: 'overall' }) && { fullMarksAt: undefined }),
  };
}

/** Errors are added first, since a dismissed extra sound moves those after it. */
export function asRuled(result: Scored, { missed = [], dismissed, waived = [] }: Rulings): Scored {
  const erased = missed.map((each) => partOfMissed(result, each)).filter(({ kind }) => kind === 'overall');
  return withoutWaived(withoutDismissed(withMissed(result, missed), dismissed), waived, erased);
}

/** The engine's flags that make up a line of its account. Other lines have none. */
export const flagsOfLine = ({ words }: Scored, line: Loss): FlagPlace[] => (line.words ?? []).flatMap((word) =>
  flagsOf(words[word]).filter(({ place }) => {
    if (line.kind === 'unread' || place === STRESS_FLAG) return line.kind === 'unread' || line.kind === 'stress';
    return place >= 0 && isSameLine(line, partOf(words[word], word, words[word].phones[place], 0));
  }).map(({ place }) => ({ word, place })));
