// An assignment, as the pages and the server describe it to each other. Browsers import this file too.
import { soundsOf } from '../../core/phones.js';
import type { Accent, Reference } from '../../core/reference.js';
import { SKILLS, type Target } from '../../core/skills.js';
import type { Marked } from '../../core/text/types.js';

export type Counts = 'best' | 'latest';
export type Strictness = 'lenient' | 'standard' | 'strict';
/** `sounds` is its targets, which may be skills too. */
export type GradedOn = 'reading' | 'sounds' | 'completion';
/** When a student sees scores and feedback. */
export type FeedbackTime = 'at-once' | 'hand-in' | 'close';

export const MAX_ITEMS = 50;
/** Its activity form refuses more, and fractions, unless the site has been set otherwise. */
export const MOST_MOODLE_POINTS = 100;

export interface ItemContent {
  /** An id that the assignment does not have, or none, makes it a new item. */
  id?: number;
  text: string;
  /** The take that is the instructor's model reading. */
  readingId: string | null;
}

/** Its id is a take's `item`. It says nothing of its place, and the assignment never gives it to another. */
export interface Item extends ItemContent {
  id: number;
}

export interface Dates {
  opensAt: number | null;
  dueAt: number | null;
  closesAt: number | null;
}

export interface Content extends Dates {
  title: string;
  instructions: string;
  /** The unit of the ready course whose explanation students get, in their own language. */
  unit: string | null;
  items: ItemContent[];
  points: number;
  maxAttempts: number | null;
  counts: Counts;
  strictness: Strictness;
  reference: Reference;
  gradedOn: GradedOn;
  /** Empty unless it is graded on them. */
  targets: Target[];
  /** For each item, in each attempt. */
  maxTries: number | null;
  feedback: FeedbackTime;
  allowsUploads: boolean;
  /** Until the student starts to record the item. */
  hidesText: boolean;
}

/** What a grade is about. */
export type Basis = Pick<Content, 'reference' | 'gradedOn' | 'targets'>;

export interface Assignment extends Content {
  items: Item[];
  /** Every write names the version that it saw. */
  version: number;
}

/** What can differ from one student to another. */
export interface Terms extends Dates, Pick<Content, 'maxAttempts'> {
  /** The last of `maxAttempts` is over Canvas's limit for the class, and counts only if Canvas allows it. */
  isCanvasToDecide?: boolean;
}

export type Phase = 'early' | 'open' | 'closed';

/** An instructor's, for one student. A null date leaves the class's. */
export interface Exception extends Pick<Dates, 'dueAt' | 'closesAt'> {
  extraAttempts: number;
  version: number;
}

export interface StudentException extends Exception {
  memberId: string;
  name: string;
}

/** An author's own assignment, in any course. */
export interface Reusable {
  id: string;
  title: string;
  course: string;
}

/** All that can be chosen under a reference. */
export const targetsOf = (reference: Reference): Target[] => [...soundsOf(reference), ...SKILLS];

export const NO_DATES: Dates = { opensAt: null, dueAt: null, closesAt: null };

export const BLANK_CONTENT: Content = {
  ...NO_DATES, title: '', instructions: '', items: [], points: 10, maxAttempts: 3, counts: 'best',
  strictness: 'standard', gradedOn: 'reading', targets: [], maxTries: null, feedback: 'at-once', allowsUploads: true,
  hidesText: false, reference: 'us', unit: null,
};

export interface Recorded {
  item: number;
  students: number;
  /** By any one of them. */
  mostTries: number;
}

export interface Overview {
  id: string;
  assignment: Assignment;
  /** A student has handed in, so what decides a grade can change only by rescoring. */
  isLocked: boolean;
  mayRescore: boolean;
  /** The assignment as the rescore that is waiting would leave it. */
  pending: Assignment | null;
  /** They then follow the gradebook's column, and cannot be changed here. */
  arePointsRead: boolean;
  model: string;
  isRefitted: boolean;
  recorded: Recorded[];
}

export interface ExpectedWord {
  text: string;
  /** Where it stands in the prompt, with any markup. */
  start: number;
  end: number;
  source: 'dictionary' | 'fixed' | 'guessed';
  /** The phones that its markup gives it. */
  fixed: string | null;
  optional: boolean;
  /** What `optional` would be without markup. Null for a blank or another script, which cannot be expected aloud. */
  usuallyOptional: boolean | null;
  /** Any speech may stand for it, so its pronunciation means nothing. */
  open: boolean;
  marked: Marked;
  /** Accent by accent, the usual one first. */
  pronunciations: { accent: Accent; ipa: string; arpabet: string }[];
}

export interface CheckedPrompt {
  text: string;
  words: ExpectedWord[];
  /** Each target, as often as the text puts it to the test. */
  tested: Target[];
  /** The signs that look like marks, and do nothing. */
  unreadMarks: string[];
  problem: string | null;
}

export const wordless = (text: string, problem: string | null): CheckedPrompt =>
  ({ text, words: [], tested: [], unreadMarks: [], problem });
