import { clamp, mean } from '../math/statistics.js';
import type { Phone } from '../phones.js';
import type { Verdict } from '../result.js';
import { chancesByWord, scoreByWord } from './inputs.js';
import { raterInputs } from './listener.js';
import type { Heard } from './measures.js';
import type { Rules } from './rules.js';
import type { Scorers } from './scorers.js';
import type { ObservedWord, Sound } from './sounds.js';

export interface JudgedSound {
  sound: Sound;
  verdict: Exclude<Verdict, 'extra'>;
  heard: Phone | null;
  /** The chance of an error, from the sound's own evidence. */
  error: number;
  /** The chance that the expected sound was said, at even odds beforehand. */
  said: number;
  /** 0 to 1. */
  rating: number;
}

export interface Extra {
  /** The place of the expected sound that follows. */
  before: number;
  heard: Phone;
  rating: number;
  isCertain: boolean;
}

export interface JudgedWord {
  sounds: JudgedSound[];
  extras: Extra[];
  /** So little of it was there that something else was said, and naming its sounds would be invention. */
  isOtherWord: boolean;
}

export interface SoundJudges {
  scorers: Pick<Scorers, 'detector' | 'additions' | 'rater' | 'thresholds' | 'evenOdds'>;
  rules: Pick<Rules, 'ratingRanges' | 'doubtShare'>;
}

/** Below this, even the likeliest other sound fits too poorly to be named. */
const NAMED_RATIO = -1;
const OTHER_WORD = { leastSounds: 3, share: 0.6, fit: -2 };

export const isClearError = ({ verdict }: Pick<JudgedSound, 'verdict'>): boolean =>
  verdict === 'wrong' || verdict === 'missing';

function judgeSound(sound: Sound, error: number, [rated, calledWrong]: number[], judges: SoundJudges): JudgedSound {
  const { scorers: { thresholds, evenOdds }, rules } = judges;
  const { suspect, aligned: { expected } } = sound;
  const even = evenOdds[expected.phone];
  const said = ((1 - error) * even) / ((1 - error) * even + error * (1 - even));
  const rating = rated * (1 - rules.doubtShare * (1 - said));
  const judged = (verdict: JudgedSound['verdict'], heard: Phone | null): JudgedSound =>
    ({ sound, verdict, heard, error, said, rating: clamp(rating, ...rules.ratingRanges[verdict]) });
  if (error <= thresholds.flagged) return judged('good', expected.phone);
  if (calledWrong <= thresholds.wrong && error <= thresholds.certain)
    return judged('accented', (suspect.ratio > NAMED_RATIO && suspect.phone) || expected.phone);
  return judged(suspect.phone === null ? 'missing' : 'wrong', suspect.phone);
}

function isOtherWord(sounds: JudgedSound[]): boolean {
  const wrong = sounds.filter(isClearError);
  return wrong.length >= Math.max(OTHER_WORD.leastSounds, OTHER_WORD.share * sounds.length)
    && mean(wrong.map(({ sound }) => sound.fit)) < OTHER_WORD.fit;
}

function sharedWithPrevious(words: ObservedWord[], additions: number[][], w: number): number {
  const same = words[w - 1]?.gaps.at(-1)!.rival.phone === words[w].gaps[0].rival.phone;
  return same ? additions[w - 1].at(-1)! : 0;
}

/** Whether a sound is flagged rests on its own evidence; how much that matters is what listeners would say. */
export function judgeWords(words: ObservedWord[], heard: Heard, judges: SoundJudges): JudgedWord[] {
  const { scorers } = judges;
  const { extra, certainExtra } = scorers.thresholds;
  const errors = chancesByWord(scorers.detector, words.map(({ sounds }) => sounds));
  const additions = chancesByWord(scorers.additions, words.map(({ gaps }) => gaps));
  const ratings = scoreByWord(scorers.rater, raterInputs(words, errors, heard));
  return words.map((word, w) => {
    const sounds = word.sounds.map((sound, p) => judgeSound(sound, errors[w][p], ratings[w][p], judges));
    const extras = additions[w].flatMap((chance, before) => {
      // One added sound shows at the neighbouring places too, and at a word's start as at the end of the last.
      const earlier = before > 0 ? additions[w][before - 1] : sharedWithPrevious(words, additions, w);
      const strongest = chance > earlier && chance >= (additions[w][before + 1] ?? 0);
      if (chance <= extra || !strongest) return [];
      return [{ before, heard: word.gaps[before].rival.phone!, rating: 1 - chance, isCertain: chance > certainExtra }];
    });
    return { sounds, extras, isOtherWord: isOtherWord(sounds) };
  });
}

/** The word as the detector heard it, with every sound whose chance of an error is above `threshold` changed. */
export function heardPhones({ sounds, extras }: JudgedWord, threshold: number): Phone[] {
  const added = (place: number): Phone[] => extras.filter(({ before }) => before === place).map(({ heard }) => heard);
  return [
    ...sounds.flatMap(({ error, sound }, place) =>
      [...added(place), error > threshold ? sound.suspect.phone : sound.aligned.expected.phone]),
    ...added(sounds.length),
  ].filter((phone) => phone !== null);
}
