import type { Coded } from './language/types.js';
import type { Phone } from './phones.js';
import type { Reference } from './reference.js';
import type { Skill, Target } from './skills.js';
import type { Tune } from './text/types.js';

// Times are in seconds from the start of the recording. Higher is always better.
// A result holds no sentences: feedback/messages words it where it is shown.

/** Nothing can be said of an `unjudged` sound. It is no flag, costs nothing, and has no `said`. */
export type Verdict = 'good' | 'unjudged' | 'accented' | 'wrong' | 'missing' | 'extra';

export const isFlagged = ({ verdict }: { verdict: Verdict }): boolean => verdict !== 'good' && verdict !== 'unjudged';

/** The points that a flag took, which dismissing it gives back. */
export interface Cost {
  score: number;
  word: number;
  /** Of the 100 that this one sound can earn in a grade on chosen sounds. Only an expected sound has it. */
  sound?: number;
}

/**
 * `overall` is what cannot be pointed at. Only a course has `correction`: what a corrected transcript gained, until an
 * instructor accepts it.
 */
export const LOSS_KINDS =
  ['sound', 'stress', 'unread', 'added', 'pace', 'pauses', 'rhythm', 'tune', 'overall', 'correction'] as const;

/** One line of a grade's account. */
export interface Loss {
  kind: (typeof LOSS_KINDS)[number];
  points: number;
  /** Of a `sound`: the expected one or, with `extra`, the one that was added. */
  phone?: Phone;
  extra?: true;
  /**
   * Indices into `words`. Of a `sound` or `stress`, those with the flags whose costs these points are. Of `unread`,
   * those that are `omitted` or `otherWord`. Of `added` and `pauses`, those that it came after. Of `rhythm` and
   * `tune`, those of its findings.
   */
  words?: number[];
}

/** Speech that is not in the text. */
export interface Added {
  /** The index into `words` of the word before it, or -1. */
  after: number;
  start: number;
  end: number;
}

/**
 * `break`: a pause after the word, inside a phrase. `run-on`: none where one belongs. `flat`: a monotone, from the
 * word on. `tune`: what ends on the word rises or falls wrongly. `strong`: a word that should be weak is prominent.
 * `weak`: the reverse.
 */
export const DELIVERY_KINDS = ['break', 'run-on', 'flat', 'tune', 'strong', 'weak'] as const;
export type DeliveryKind = (typeof DELIVERY_KINDS)[number];

/** A fault of pauses, rhythm or tune. */
export interface DeliveryFinding {
  kind: DeliveryKind;
  /** An index into `words`. */
  word: number;
  /** Of `flat`: the monotone's last word. */
  until?: number;
  /** The first and last word of the phrase in which to hear it and say it again. */
  phrase: [number, number];
  /** The chance in 100 that this point was delivered rightly. Always under 50. */
  said: number;
  /** The points that it took, which are part of a line of `losses`. */
  cost: number;
  /** Of `tune`: what the voice should have done. */
  wanted?: Tune;
}

export interface PhoneResult {
  /** Null for an `extra` sound. */
  expected: Phone | null;
  /** Null for a `missing` sound. Equal to `expected` when the sound is good, or off without being another sound. */
  heard: Phone | null;
  expectedIpa: string | null;
  heardIpa: string | null;
  start: number;
  end: number;
  /** 0 to 100. */
  score: number;
  verdict: Verdict;
  /** On every expected sound that was judged: the chance in 100 that it was said rightly. Under 50 is a flag. */
  said?: number;
  cost?: Cost;
}

/** Syllables count from 0. */
export interface StressResult {
  expected: number;
  /** Null when no syllable stood out clearly enough to say. */
  heard: number | null;
  verdict: 'good' | 'wrong' | 'unsure';
  cost?: Cost;
}

/** The three scores of the P-WFST paper. */
export interface PaperScores {
  /** 0 to 100. */
  pwfst: number;
  /** -1 (like a learner) to 1 (like a native speaker). */
  wfst: number;
  /** At most 0. */
  gop: number;
}

/** Its sounds are a guess, it may not be the word that was meant, the recording cut it off, or it need not be read. */
export type Excuse = 'guessed' | 'unsure' | 'cut-off' | 'optional';

export interface WordResult extends PaperScores {
  text: string;
  start: number;
  end: number;
  /** Not read at all: the word has no length, scores 0 and lists its phones as `missing`. */
  omitted: boolean;
  /** The word is in no dictionary, so its expected sounds are a guess. */
  guessed: boolean;
  /** Why the word does not count. It is then not flagged, and shows the mean score of those that do. */
  excused?: Excuse;
  /**
   * Not expected aloud, so never `omitted` and always `excused`. It has no phones, and no length unless it was read.
   */
  optional?: true;
  /** Something else was said in its place. Its sounds that were not there are `missing`. */
  otherWord?: true;
  /** 0 to 100. */
  score: number;
  phones: PhoneResult[];
  /** The phones from which `pwfst` and `wfst` come. They include doubtful changes: show learners `phones`. */
  decoded: Phone[];
  /** On read words of two or more syllables whose stress is known. */
  stress?: StressResult;
  /** The seconds of a pause that followed the word. */
  pause?: number;
  /** The word stood out from those around it. */
  prominent?: true;
  /** For each skill that this word, or the place after it, tested: the chance in 100 that it was done rightly. */
  skills?: Partial<Record<Skill, number>>;
}

export interface Scores extends PaperScores {
  accuracy: number;
  fluency: number;
  prosody: number;
  /** Free speech has none. */
  completeness?: number;
  /** From 0, a heavy foreign accent, to 100, none. Release 0.1.0 gave none. */
  accent?: number;
}

/** One expected phone, wherever it was judged. */
export interface SoundResult {
  phone: Phone;
  count: number;
  /** The mean of its `said`. */
  score: number;
}

/** One skill, wherever it was tested. */
export interface SkillResult {
  skill: Skill;
  count: number;
  /** The mean of its chances in `words[].skills`. */
  score: number;
}

/** Something wrong with the recording itself, which the learner is told and is not blamed for. */
export interface Notice {
  cause: 'clipped' | 'cut-start' | 'cut-end' | 'other-voice';
}

/** A sound worth practising. */
export interface Practice {
  expected: Phone | null;
  heard: Phone | null;
  expectedIpa: string | null;
  heardIpa: string | null;
  /** The words in which it was in doubt, without repeats. */
  words: string[];
}

export interface PitchContour {
  /** Seconds between values; the first is at 0. */
  step: number;
  /** Null where the voice is not sounding. */
  hertz: (number | null)[];
}

/** From the first word to the last. A pause is half a second or more with no word, whether silent or filled. */
export interface Pace {
  seconds: number;
  wordsPerMinute: number;
  pauses: number;
  pauseSeconds: number;
  longestPause: number;
}

export interface Scored {
  status: 'scored';
  model: string;
  reference: Reference;
  /** 0 to 100: the grade. */
  score: number;
  /**
   * Whose scale `score` is on: the raters', where fluent readers are all near 100, or the wider one of `meaningOf`.
   */
  scale?: 'raters' | 'teacher';
  scores: Scores;
  /** They add up to what `score` lacks of 100, the greatest first. */
  losses: Loss[];
  added: Added[];
  /** In the order of the text. Only the few that matter most. */
  delivery: DeliveryFinding[];
  duration: number;
  words: WordResult[];
  sounds: SoundResult[];
  skills: SkillResult[];
  notices: Notice[];
  /** Only in a result of an earlier release, whose target grade is the targets' mean `said` as a share of this. */
  fullMarksAt?: number;
  /** What `score` is the grade on, where it is not on the whole reading. */
  focus?: Target[];
  /** At most three, the most useful first. Empty when nothing is sure enough to advise. */
  practice: Practice[];
  pitch: PitchContour;
  /** Only free speech has these two: the text that it was scored against, and its pace. */
  transcript?: string;
  pace?: Pace;
  /** What was heard and what that scored, where `transcript` is the learner's correction of it. */
  firstTranscript?: string;
  firstScore?: number;
  /** The places of the words in `firstTranscript` that the recogniser was unsure of. */
  firstUnsure?: number[];
  /** Why a correction was not used. The result is then the one before it. */
  whyUncorrected?: Coded;
}

/** Nothing gradable was heard. */
export interface Retake {
  status: 'retake';
  model: string;
  cause: 'no-speech' | 'too-noisy' | 'other-text' | 'cut-off' | 'model-voice'
    // These are for free speech, and the last two for an answer that has a speaking time.
    | 'other-language' | 'too-few-words' | 'unclear' | 'too-short' | 'too-long';
  /** Where there is more to say than its cause does. */
  why?: Coded;
}

/** The recording or the text could not be read. */
export interface Failed {
  status: 'error';
  model: string;
  /** What is at fault. `server` is a service that could never score it. Older stored results have none. */
  cause?: 'text' | 'audio' | 'limit' | 'server';
  why: Coded;
}

export type Assessment = Scored | Retake | Failed;
