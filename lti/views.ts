// What the pages and the server say to each other. Browsers import this file too.
import type { Reference } from '../core/reference.js';
import type { TakeView } from '../core/take.js';
import type { Assignment } from './assignments/views.js';
import type { Accent } from './class/views.js';
import type { GradeProblem } from './grades/problems.js';
import type { Reckoning } from './grades/views.js';
import type { Change, WordRequest } from './review/views.js';

/** A designer may write assignments, but sees no student's work. */
export type Role = 'instructor' | 'designer' | 'learner';
export type Family = 'canvas' | 'moodle' | 'other';
/** A `returned` hand-in held a recording that could not be graded. It uses no attempt. */
export type AttemptState = 'scoring' | 'graded' | 'returned';
/**
 * `held`: it waits for the close. `sent`: the gradebook was seen to hold it. `unchecked`: the platform took it, and no
 * more is known. `differs`: the gradebook was seen to hold another.
 */
export type DeliveryState = 'held' | 'sending' | 'sent' | 'unchecked' | 'differs' | 'refused';
/** Of reading a column back. `nothing`: it had no grade of ours to compare. */
export type CheckState = 'reading' | 'read' | 'failed' | 'forbidden' | 'nothing';
export type RosterState = 'reading' | 'read' | 'failed';

export interface AttemptView {
  id: string;
  /** Null for a returned one. */
  number: number | null;
  state: AttemptState;
  submittedAt: number;
  isLate: boolean;
  percent: number | null;
}

export interface GradeView {
  attemptId: string;
  percent: number;
  state: DeliveryState;
  problem: GradeProblem | null;
}

/** An instructor's comment and, unless `percent` is null, their grade in the place of the scorer's. */
export interface Remark {
  percent: number | null;
  comment: string;
  /** The take that is their spoken comment. */
  voiceId: string | null;
  /** Who made the comment, and who set the grade. */
  author: string;
  grader: string;
  /** Also its version. */
  at: number;
}

export interface Progress {
  attempts: AttemptView[];
  grade: GradeView | null;
  remark: Remark | null;
}

export interface Review extends Progress {
  attemptId: string;
  student: string;
  assignment: Assignment;
  takes: TakeView[];
  assignmentId: string;
  memberId: string;
  accent: Accent;
  reckoning: Reckoning | null;
  arePointsRead: boolean;
  /** By item id: for how long a hidden text had been shown when its recording arrived. */
  textSeenMs: Record<number, number>;
  /** For instructors. */
  changes?: Change[];
  /** Also for them: what the gradebook holds, where it differs. Null is nothing. */
  found?: number | null;
  requests: WordRequest[];
}

export interface Records {
  /** How long handed-in audio is kept in this course, and the longest that the server allows. */
  days: number;
  mostDays: number;
  changes: Change[];
}

export type Opening =
  | { page: 'compose' }
  | { page: 'assignment' }
  | { page: 'choose' }
  | { page: 'review'; attemptId: string };

/** Everything that a page starts from. */
export interface Admission {
  token: string;
  /** These two tell apart the unsent recordings on a shared device. */
  memberId: string;
  assignmentId?: string;
  role: Role;
  course: string;
  platform: Family;
  /** The way back, if the platform gave one. */
  courseUrl?: string;
  opening: Opening;
  /** The one that new assignments get. */
  model: string;
  /** The course's, with which a new assignment starts. */
  reference: Reference;
  /** The platform's language tag for this person, and the language that they chose in its place. */
  locale: string | null;
  language: string | null;
  /** Neither of those counts in this course. */
  isKeptInEnglish: boolean;
  maxUploadBytes: number;
  keepAudioDays: number;
  keepPracticeDays: number;
}

export interface PlatformStorage {
  /** The name of the platform's frame, or `_parent`. */
  target: string;
  /** The authorization endpoint's origin first, then others of the platform that may answer. */
  origins: string[];
  key: string;
}

export type LaunchStart = { admission: Admission } | { ticket: string; storage: PlatformStorage } | { isReload: true };

export interface LoginStart {
  authorizeUrl: string;
  state: string;
  secret: string;
  storage?: PlatformStorage;
  /** To begin the same login again in a new window. */
  parameters: Record<string, string>;
}
