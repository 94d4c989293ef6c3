// What the class pages are told. Browsers import this file too.
import type { Phone } from '../../core/phones.js';
import type { Reference } from '../../core/reference.js';
import type { Skill, Target } from '../../core/skills.js';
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

export interface CourseSettings {
  isKeptInEnglish: boolean;
  /** Grades go even to a gradebook that Accentor is not allowed to read, where they replace whatever it holds. */
  sendsUnseen: boolean;
}

/** What one member of the staff may see and do. */
export interface StaffView extends CourseSettings {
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

/** `score` is the mean chance, from 0 to 100, that the target went right, over the `count` times that it came up. */
export interface SoundScore {
  sound: Target;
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
  students: (Student & { sounds: Partial<Record<Target, SoundStanding>> })[];
  substitutions: Substitution[];
  words: { word: string; readings: number; flagged: number; score: number }[];
  /** The sounds that a drill would practise. */
  drillSounds: Phone[];
  weakSkills: Skill[];
  /** That of the work which is counted. */
  reference: Reference;
  /** How many attempts are not, as another model scored them or they were held to another reference. */
  leftOut: number;
}

export interface Drill {
  id: string;
  /** Whose needs it was made from, if not the whole class's: the names of their sections. */
  madeFor?: string;
  madeAt: number;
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

/** How work was measured. Two scores are pooled or compared only if they share all of it. */
export interface Yardstick {
  model: string;
  /** Null if one attempt's recordings were held to several, as after a rescore that some could not take part in. */
  reference: Reference | null;
  scale: Accent['scale'];
}

export const yardstickOf = ({ model, reference, scale }: Yardstick): Yardstick => ({ model, reference, scale });
export const yardstickKey = ({ model, reference, scale }: Yardstick): string => [model, reference, scale].join();
export const areComparable = (a: Yardstick, b: Yardstick): boolean => yardstickKey(a) === yardstickKey(b);

export interface Change {
  first: number;
  latest: number;
  /** A difference up to this could be noise. */
  margin: number;
  isClear: boolean;
}

/** A target, and the reference under which it was last set. */
export interface Taught {
  sound: Target;
  reference: Reference;
}

/** A change is null until two assignments that were measured alike have enough speech. */
export interface Term<Extra = object> {
  accent: (Change & Extra & Yardstick) | null;
  /** All of `sounds` together. */
  targets: Term<Extra>['accent'];
  sounds: (Taught & { change: Term<Extra>['accent'] })[];
  hasModelChanged: boolean;
  hasReferenceChanged: boolean;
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
  /** The weakest sounds first, and then any weak skills. */
  sounds: SoundScore[];
  /** That of the work which `accent` and `sounds` rest on. */
  reference: Reference;
  term: Term;
  /** Each graded attempt, oldest first. */
  history: (Yardstick & { attemptId: string; title: string; submittedAt: number; accent: Accent })[];
  assignments: (Progress & { id: string; title: string })[];
}

/** The assignments that a copied activity could stem from. `title` is the activity's, in the LMS. */
export interface LinkChoice {
  title: string | null;
  sources: { id: string; course: string; content: Content }[];
}

/** The sections that a page or an export is about, by name. Empty for the whole class. */
export const namesShown = ({ sections, isLimited }: Pick<StaffView, 'sections' | 'isLimited'>, section = ''):
string[] => (section === NO_SECTION ? ['Students in no section']
  : sections.filter(({ id }) => (section ? id === section : isLimited)).map(({ name }) => name));
