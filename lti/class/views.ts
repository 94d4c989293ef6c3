// What the class pages are told. Browsers import this file too.
import type { Phone } from '../../core/phones.js';
import type { Content } from '../assignments/views.js';
import type { GradeProblem } from '../grades/problems.js';
import type { Check } from '../grades/views.js';
import type { RosterProblem } from '../protocol/roster-problems.js';
import type { DeliveryState, Progress, RosterState } from '../views.js';

export interface RosterView {
  state: RosterState;
  at: number;
  problem: RosterProblem | null;
}

export interface Student {
  memberId: string;
  name: string;
  /** Why they are left out of the class's figures, if they are. */
  apart: 'test' | 'left' | 'staff' | null;
  /** The ids of their sections or groups. */
  sections: string[];
}

/** Stands in a filter for those whom no launch has yet put in a section. Ids never hold a comma. */
export const NO_SECTION = ',';

export interface SectionView {
  id: string;
  name: string;
  isNamedByLms: boolean;
}

/** What one member of the staff may see and do. */
export interface StaffView {
  isAssistant: boolean;
  /** They see only `sections`. */
  isLimited: boolean;
  sections: SectionView[];
  /** For an instructor: the assistants whom the platform leaves it to them to limit. */
  assistants: { memberId: string; name: string; sections: string[]; seesAll: boolean }[];
}

export type ClassRow = Student & Progress & {
  /** Of the attempt that gives the grade. */
  doubt: number | null;
};

export type StaffRow = ClassRow & {
  /** What the gradebook holds, where it differs. Null is nothing. */
  found?: number | null;
  /** The attempt of each word that the student is waiting to have heard. */
  askedIn: string[];
  /** And of each corrected transcript that is waiting to be accepted. */
  correctedIn: string[];
};

export interface ClassView {
  assignment: Content;
  roster: RosterView;
  check: Check | null;
  rows: StaffRow[];
  /** How many students are not among `rows`, as they have not been given the assignment. */
  unassigned: number;
}

export interface Tally extends Record<DeliveryState, number> {
  graded: number;
  /** How many grades there would be, were all work handed in. */
  expected: number;
  /** The mean grade, as a percentage. */
  mean: number | null;
}

export interface CourseView {
  roster: RosterView;
  check: Check | null;
  assignments: (Tally & { id: string; title: string })[];
  students: (Tally & Student)[];
}

/** `score` is the mean chance, from 0 to 100, that the sound was said, over the `count` times that it was read. */
export interface SoundScore {
  sound: Phone;
  count: number;
  score: number;
}

export type SoundStanding = SoundScore & { isWeak: boolean };

export interface Example {
  takeId: string;
  student: string;
  word: string;
  start: number;
  end: number;
}

export interface Substitution {
  expected: Phone;
  heard: Phone;
  count: number;
  students: number;
  examples: Example[];
}

export interface Needs {
  /** Weakest first. */
  sounds: (SoundScore & { weakFor: number })[];
  students: (Student & { sounds: Partial<Record<Phone, SoundStanding>> })[];
  substitutions: Substitution[];
  words: { word: string; readings: number; flagged: number; score: number }[];
  /** The sounds that a drill would practise. */
  drillSounds: Phone[];
}

export interface Drill {
  id: string;
  content: Content;
}

export interface Accent {
  /** How many different words it rests on. */
  words: number;
  /** Older results have no accent score. Their reading score stands in, under its own name. */
  scale: 'accent' | 'reading';
  /** Null when they are too few. */
  estimate: { score: number; low: number; high: number } | null;
}

export interface Change {
  first: number;
  latest: number;
  /** A difference up to this could be noise. */
  margin: number;
  isClear: boolean;
}

/** A change is null until one model has scored enough speech in two assignments. */
export interface Term<Extra = object> {
  accent: (Change & Extra & { model: string; scale: Accent['scale'] }) | null;
  /** All of `sounds` together. */
  targets: Term<Extra>['accent'];
  sounds: { sound: Phone; change: Term<Extra>['accent'] }[];
  hasModelChanged: boolean;
}

export interface ClassTerm extends Term<{ students: number }> {
  students: (Student & Term)[];
}

export interface AccentColumn {
  isKeptUp: boolean;
  problem: GradeProblem | null;
}

export interface StudentView {
  name: string;
  accent: Accent;
  /** Weakest first. */
  sounds: SoundScore[];
  term: Term;
  /** Each graded attempt, oldest first. */
  history: { attemptId: string; title: string; submittedAt: number; model: string; accent: Accent }[];
  assignments: (Progress & { id: string; title: string })[];
}

/** The assignments that a copied activity could stem from. `title` is the activity's, in the LMS. */
export interface LinkChoice {
  title: string | null;
  sources: { id: string; course: string; content: Content }[];
}
