// What pages are told about work and its grades. Browsers import this file too.
import type { Row } from '../../core/feedback/messages/account.js';
import type { TakeSummary } from '../../core/take.js';
import type { Assignment, Phase, Terms } from '../assignments/views.js';
import type { CheckState, Progress } from '../views.js';

export interface Check {
  state: CheckState;
  at: number;
}

export interface Resend {
  /** Without a student, every refused grade is sent. */
  memberId?: string;
  /** The gradebook's grade that is to go, and ours, as the page showed them. */
  replaces?: { found: number; percent: number };
  /** For those that wait because the gradebook cannot be read. */
  isBlind?: boolean;
}

export interface Try extends TakeSummary {
  /** What it is worth, 0 to 100, by what the assignment is graded on. Null until the student may know. */
  mark: number | null;
  /** It arrived when no try was left, so it cannot be handed in. */
  isOverLimit: boolean;
}

export interface ItemStanding {
  /** Its share of the grade is this over the sum of all weights. */
  weight: number;
  /** Null is no limit. */
  triesLeft: number | null;
  pickedId: string | null;
  /** Its text and model reading are left out of the assignment. */
  isHidden: boolean;
  /** The student recorded it when it had other words. */
  hasChanged: boolean;
}

/** How an attempt came to its grade. */
export interface Reckoning {
  /** In the assignment's order. `mark` is null for one that was not recorded. */
  items: { weight: number; mark: number | null }[];
  /** What `score` lacks of 100. */
  rows: Row[];
  score: number;
  percent: number;
}

export interface Work extends Progress {
  /** With this student's dates and attempts. It has no items before it opens. */
  assignment: Assignment & Terms;
  phase: Phase;
  hasException: boolean;
  /** The assignment's points are known to be those of the gradebook's column. */
  arePointsRead: boolean;
  /** Grades and feedback wait for the close. */
  isHeld: boolean;
  /** In the assignment's order. */
  items: ItemStanding[];
  /** Oldest first. */
  takes: Try[];
  /** Of the attempt that counts. */
  reckoning: Reckoning | null;
  /** Changes with all that a hand-in's confirmation says. */
  version: string;
}
