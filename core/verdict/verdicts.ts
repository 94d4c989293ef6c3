import { clamp, sigmoid } from '../math/statistics.js';
import type { Phone } from '../phones.js';
import type { Verdict } from '../result.js';
import { chancesByWord, scoreByWord } from '../math/scorer.js';
import { raterInputs } from '../scoring/listener.js';
import { withLostEndings } from '../scoring/lost-endings.js';
import type { Heard } from '../evidence/measures.js';
import { detectErrors, fluencyOf, moved, suspicionOf, type Suspicion } from '../scoring/priors.js';
import { follow, type Rules } from '../scoring/rules.js';
import type { Scorers, Thresholds } from '../scoring/scorers.js';
import type { ObservedWord, Sound } from '../evidence/sounds.js';

export interface JudgedSound {
  sound: Sound;
  verdict: Exclude<Verdict, 'extra' | 'unjudged'>;
  heard: Phone | null;
  /** The chance of an error, from the sound's own evidence. */
  error: number;
  suspicion: Suspicion;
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
  /** So little of it was there that something else was said. */
  isOtherWord?: true;
  /** Of the voice that read it. */
  fluency: number;
}

export interface SoundJudges {
  scorers: Pick<Scorers, 'detector' | 'additions' | 'rater' | 'thresholds' | 'evenOdds'>;
  rules: Pick<Rules, 'priors' | 'ratingRanges' | 'doubtShare' | 'earShare'>;
}

/** Below this, even the likeliest other sound fits too poorly to be named. */
const NAMED_RATIO = -1;
/** The ear is surer of itself than it deserves. */
const EAR_TEMPER = 2;
/** A sound that is flagged must not pass a drill. */
const MOST_SAID_IF_FLAGGED = 0.4;

export const isClearError = ({ verdict }: Pick<JudgedSound, 'verdict'>): boolean =>
  verdict === 'wrong' || verdict === 'missing';

/** Either its own evidence is overwhelming, or that is enough to flag it and listeners would call it wrong. */
export const isClear = (
  error: number,
  { certain }: Suspicion,
  calledWrong: number,
  thresholds: Pick<Thresholds, 'flagged' | 'certain' | 'wrong'>,
): boolean => error > thresholds.flagged && (certain > thresholds.certain || calledWrong > thresholds.wrong);

function judgeSound(
  sound: Sound,
  error: number,
  fluency: number,
  [rated, calledWrong]: number[],
  { scorers: { thresholds, evenOdds }, rules }: SoundJudges,
): JudgedSound {
  const { suspect, earDoubt, aligned: { expected } } = sound;
  const suspicion = suspicionOf(sound, error, fluency, rules.priors);
  const doubt = moved(error, follow(rules.priors.said, fluency));
  const said = ((1 - doubt) * evenOdds) / ((1 - doubt) * evenOdds + doubt * (1 - evenOdds));
  const rating = rated * (1 - rules.doubtShare * (1 - said)) * (1 - rules.earShare * sigmoid(earDoubt / EAR_TEMPER));
  const judged = (verdict: JudgedSound['verdict'], heard: Phone | null): JudgedSound => ({
    sound, verdict, heard, error, suspicion,
    said: verdict === 'good' ? said : Math.min(said, MOST_SAID_IF_FLAGGED),
    rating: clamp(rating, ...rules.ratingRanges[verdict]),
  });
  if (isClear(error, suspicion, calledWrong, thresholds))
    return judged(suspect.phone ? 'wrong' : 'missing', suspect.phone);
  if (suspicion.flagged <= thresholds.flagged) return judged('good', expected.phone);
  return judged('accented', (suspect.ratio > NAMED_RATIO && suspect.phone) || expected.phone);
}

function sharedWithPrevious(words: ObservedWord[], additions: number[][], w: number): number {
  const same = words[w - 1]?.gaps.at(-1)!.rival.phone === words[w].gaps[0].rival.phone;
  return same ? additions[w - 1].at(-1)! : 0;
}

/** Whether a sound is flagged rests on its own evidence; how much that matters is what listeners would say. */
export function judgeWords(observed: ObservedWord[], heard: Heard, judges: SoundJudges): JudgedWord[] {
  const { scorers } = judges;
  const { extra, certainExtra } = scorers.thresholds;
  const fluency = fluencyOf(observed, heard);
  const detected = detectErrors(scorers.detector, observed, fluency);
  const weighed = withLostEndings(observed, detected, judges.rules.priors.lostEnding);
  const [words, errors] = [weighed.map(({ word }) => word), weighed.map((each) => each.errors)];
  const additions = chancesByWord(scorers.additions, words.map(({ gaps }) => gaps));
  const ratings = scoreByWord(scorers.rater, raterInputs(words, errors, heard));
  return words.map((word, w) => {
    const sounds = word.sounds.map((sound, p) => judgeSound(sound, errors[w][p], fluency, ratings[w][p], judges));
    const extras = additions[w].flatMap((chance, before) => {
      // One added sound shows at the neighbouring places too, and at a word's start as at the end of the last.
      const earlier = before > 0 ? additions[w][before - 1] : sharedWithPrevious(words, additions, w);
      const strongest = chance > earlier && chance >= (additions[w][before + 1] ?? 0);
      if (chance <= extra || !strongest) return [];
      return [{ before, heard: word.gaps[before].rival.phone!, rating: 1 - chance, isCertain: chance > certainExtra }];
    });
    return { sounds, extras, fluency };
  });
}

/** The word as the detector heard it, with every sound whose chance of an error is above `threshold` changed. */
export function heardPhones({ sounds, extras }: JudgedWord, threshold: number): Phone[] {
  const added = (place: number): Phone[] => extras.filter(({ before }) => before === place).map(({ heard }) => heard);
  return [
    ...sounds.flatMap(({ suspicion, sound }, place) =>
      [...added(place), suspicion.decoded > threshold ? sound.suspect.phone : sound.aligned.expected.phone]),
    ...added(sounds.length),
  ].filter((phone) => phone !== null);
}
