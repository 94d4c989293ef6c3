import type { Phone } from './phones.js';

// Times are in seconds from the start of the recording. Higher is always better.

export type Verdict = 'good' | 'accented' | 'wrong' | 'missing' | 'extra';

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
  /** On every flagged sound of a word that was read. */
  tip?: string;
}

/** Syllables count from 0. */
export interface StressResult {
  expected: number;
  /** Null when no syllable stood out clearly enough to say. */
  heard: number | null;
  verdict: 'good' | 'wrong' | 'unsure';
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

export interface WordResult extends PaperScores {
  text: string;
  start: number;
  end: number;
  /** Not read at all: the word has no length, scores 0 and lists its phones as `missing`. */
  omitted: boolean;
  /** The word is in no dictionary, so its expected sounds are a guess. */
  guessed: boolean;
  /** 0 to 100. */
  score: number;
  phones: PhoneResult[];
  /** The raw decoder's phones, from which `pwfst` and `wfst` come. Not calibrated: show learners `phones`. */
  decoded: Phone[];
  /** On read words of two or more syllables whose stress is known. */
  stress?: StressResult;
}

export interface Scores extends PaperScores {
  accuracy: number;
  fluency: number;
  prosody: number;
  completeness: number;
}

/** A sound worth practising. */
export interface Practice {
  expected: Phone | null;
  heard: Phone | null;
  expectedIpa: string | null;
  heardIpa: string | null;
  tip: string;
  /** The words in which it was flagged, without repeats. */
  words: string[];
}

export interface PitchContour {
  /** Seconds between values; the first is at 0. */
  step: number;
  /** Null where the voice is not sounding. */
  hertz: (number | null)[];
}

export interface Scored {
  status: 'scored';
  model: string;
  /** 0 to 100: the grade. */
  score: number;
  scores: Scores;
  duration: number;
  words: WordResult[];
  /** At most three, the most useful first. */
  practice: Practice[];
  pitch: PitchContour;
}

/** Nothing gradable was heard. */
export interface Retake {
  status: 'retake';
  model: string;
  cause: 'no-speech' | 'too-noisy' | 'other-text';
  reason: string;
}

/** The recording or the text could not be read. */
export interface Failed {
  status: 'error';
  model: string;
  /** What is at fault. `server` is a service that could never score it. Older stored results have none. */
  cause?: 'text' | 'audio' | 'limit' | 'server';
  reason: string;
}

export type Assessment = Scored | Retake | Failed;
