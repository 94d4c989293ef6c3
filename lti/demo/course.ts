import { readFileSync } from 'node:fs';
import { packageFile } from '../../adapters/engine/package-files.js';
import { BLANK_CONTENT, type Content } from '../assignments/views.js';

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

/** Made by recipes/demo-class.py. */
const { weeks, recordings } = JSON.parse(readFileSync(packageFile('samples/demo/class.json'), 'utf8')) as {
  weeks: { title: string; texts: string[] }[];
  recordings: SyntheticRecording[];
};

export const RECORDINGS = recordings;

export const syntheticStudent = (letter: string): { id: string; name: string } =>
  ({ id: `synthetic-${letter}`, name: `Synthetic Student ${letter}` });

export const PEOPLE = [
  { id: 'student', name: 'Demo Student', role: 'Learner' },
  { id: 'instructor', name: 'Demo Instructor', role: 'Instructor' },
  ...[...new Set(recordings.map(({ student }) => student))]
    .map((letter) => ({ ...syntheticStudent(letter), role: 'Learner' })),
];

export interface PostedScore {
  userId: string;
  scoreGiven: number;
  scoreMaximum: number;
  comment: string;
}

export interface Activity {
  title: string;
  assignmentId: string;
  points: number;
  scores: Map<string, PostedScore>;
}

export const ASSIGNMENTS: Content[] = weeks.map(({ title, texts }) => ({
  ...BLANK_CONTENT,
  title,
  instructions: 'Read each sentence at your normal pace. Practise until you are happy, then hand in.',
  items: texts.map((text) => ({ text, readingId: null })),
}));
