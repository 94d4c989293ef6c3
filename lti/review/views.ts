// What the review pages are told. Browsers import this file too.
import type { Assignment } from '../assignments/views.js';

export const MAX_COMMENT_CHARACTERS = 2_000;

/** A student has asked for this word to be heard. */
export interface WordRequest {
  takeId: string;
  word: number;
  isHeard: boolean;
}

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
  /** Recordings that keep their old score, being deleted or not gradable against the new text. */
  kept: number;
}

export interface Rescore {
  before: Assignment;
  after: Assignment;
  /** Recordings still to be scored. `grades` is empty until there are none. */
  pending: number;
  grades: GradeChange[];
  /** Sent back to apply it, so that only what was seen is applied. */
  seal: string;
}
