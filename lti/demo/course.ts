import { readFileSync } from 'node:fs';
import { packageFile } from '../../adapters/engine/package-files.js';
import { DAY_MS } from '../../core/durations.js';
import type { Phone } from '../../core/phones.js';
import { BLANK_CONTENT, type Content } from '../assignments/views.js';
import type { Section } from '../protocol/launch.js';

export const CLIENT_ID = 'accentor-demo';
export const DEPLOYMENT_ID = '1';
export const COURSE = { id: 'demo', title: 'Spoken English (demo course)' };
export const NEW_ACTIVITY = 'new';

export interface SyntheticRecording {
  student: string;
  week: number;
  item: number;
  file: string;
  /** How many of its sounds were changed on purpose. */
  swapped: number;
}

/** Made by recipes/demo-class.ts. */
const { weeks, recordings } = JSON.parse(readFileSync(packageFile('samples/demo/class.json'), 'utf8')) as {
  weeks: { title: string; targets: Phone[]; texts: string[] }[];
  recordings: SyntheticRecording[];
};

export const RECORDINGS = recordings;

const [MORNING, EVENING] = [{ id: '1', name: 'Morning' }, { id: '2', name: 'Evening' }];

export interface Person {
  id: string;
  name: string;
  role: 'Learner' | 'Instructor' | 'Instructor#TeachingAssistant';
  /** An assistant is limited to theirs. */
  section?: Section;
}

export const syntheticStudent = (letter: string): Person => ({
  id: `synthetic-${letter}`, name: `Synthetic Student ${letter}`, role: 'Learner',
  section: letter < 'E' ? MORNING : EVENING,
});

export const INSTRUCTOR: Person = { id: 'instructor', name: 'Demo Instructor', role: 'Instructor' };

export const PEOPLE: Person[] = [
  { id: 'student', name: 'Demo Student', role: 'Learner', section: MORNING },
  INSTRUCTOR,
  { id: 'assistant', name: 'Demo Assistant', role: 'Instructor#TeachingAssistant', section: EVENING },
  ...[...new Set(recordings.map(({ student }) => student))].map(syntheticStudent),
];

export interface PostedScore {
  userId: string;
  scoreGiven: number;
  scoreMaximum: number;
  comment: string;
}

export interface Activity {
  title: string;
  /** Absent for a column that the tool added by itself. */
  assignmentId?: string;
  points: number;
  scores: Map<string, PostedScore>;
  /** Points that were typed into the gradebook. They stay, as in Moodle. */
  overrides: Map<string, number>;
}

export const newActivity = (title: string, points: number, assignmentId?: string): Activity =>
  ({ title, points, assignmentId, scores: new Map(), overrides: new Map() });

export function pointsOf({ points, scores, overrides }: Activity, userId: string): number | undefined {
  const score = scores.get(userId);
  return overrides.get(userId) ?? (score && (score.scoreGiven / score.scoreMaximum) * points);
}

const itemsOf = (texts: string[]): Content['items'] => texts.map((text) => ({ text, readingId: null }));

/** Those that the synthetic class has done. The last fell due yesterday. */
export const ASSIGNMENTS: Content[] = weeks.map(({ title, targets, texts }, week) => ({
  ...BLANK_CONTENT,
  title,
  instructions: 'Read each sentence at your normal pace. Practise until you are happy, then hand in.',
  items: itemsOf(texts),
  gradedOn: targets.length > 0 ? 'sounds' : 'reading',
  targets,
  dueAt: week === weeks.length - 1 ? Date.now() - DAY_MS : null,
}));

export const FINAL_TEST: Content = {
  ...BLANK_CONTENT,
  title: 'Final test',
  instructions: 'Each sentence appears when you press Record.',
  items: itemsOf(['Three thin rivers run through the village.', 'This is the very thing that Ruth gave him.']),
  maxAttempts: 1, maxTries: 2, feedback: 'hand-in', allowsUploads: false, hidesText: true,
  closesAt: Date.now() + 7 * DAY_MS,
};
