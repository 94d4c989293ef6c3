// What the review pages are told. Browsers import this file too.
import type { Line } from '../../core/feedback/account.js';
import type { FlagPlace } from '../../core/feedback/dismissals.js';
import { describeChanges, describeNewModel } from '../assignments/describe.js';
import type { Assignment } from '../assignments/views.js';

export const MAX_COMMENT_CHARACTERS = 2_000;

/** A student has asked for this word to be heard. */
export interface WordRequest {
  takeId: string;
  word: number;
  isHeard: boolean;
}

/** What an instructor rules on one item. `label` and `seen` are what their page showed. `correction` declines it. */
export type Decision =
  | ({ on: 'flag'; isDismissed: boolean; label?: string } & FlagPlace)
  | ({ on: 'missed'; isAdded: boolean; label?: string } & FlagPlace)
  | { on: 'line'; line: Line; isDismissed: boolean }
  | { on: 'mark'; mark: number | null; seen: number | null }
  | { on: 'correction' };

export interface Change {
  at: number;
  author: string;
  student: string | null;
  assignment: string | null;
  description: string;
}

export interface GradeChange {
  memberId: string;
  name: string;
  /** The scorer's grades, as percentages. */
  before: number;
  after: number;
  /** An instructor's grade, which stays. */
  override: number | null;
  /** Someone else's grade in the gradebook, which stays too. */
  found: number | null;
  /** It could not be seen whether the gradebook has one. */
  isUnchecked: boolean;
  /** Recordings that keep their old score, being deleted or not gradable against the new text. */
  kept: number;
}

export interface Rescore {
  before: Assignment;
  after: Assignment;
  /** Given if the assignment moves to this model. */
  newModel?: string;
  /** Recordings still to be scored. `grades` is empty until there are none. */
  pending: number;
  grades: GradeChange[];
  /** The gradebook is being read, so what `grades` say of it may yet change. */
  isChecking: boolean;
  /** Sent back to apply it, so that only what was seen is applied. */
  seal: string;
}

export const describeRescore = ({ before, after, newModel }: Rescore, writeTime?: (time: number) => string): string[] =>
  [...(newModel ? [describeNewModel(newModel)] : []), ...describeChanges(before, after, writeTime)];

/** How many graded attempts another model than the server's has scored, and how many of them can be scored again. */
export interface EarlierModel {
  attempts: number;
  rescorable: number;
}
