// Things that a learner might really say, in words and spellings that both accents share. Browsers import this too.
import { EVERYDAY } from './phrases/everyday.js';
import { HEALTH } from './phrases/health.js';
import { STUDY } from './phrases/study.js';
import { TRAVEL } from './phrases/travel.js';
import { WORK } from './phrases/work.js';

export const LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export type Level = (typeof LEVELS)[number];

export const GOALS = ['everyday', 'work', 'study', 'travel', 'health'] as const;
export type Goal = (typeof GOALS)[number];

/** One phrase a line. The dictionary says which sounds each one practises. */
export type ByLevel = Record<Level, string>;

const PHRASES: Record<Goal, ByLevel> =
  { everyday: EVERYDAY, work: WORK, study: STUDY, travel: TRAVEL, health: HEALTH };

export const ownPhrases = (level: Level, goal: Goal): string[] => PHRASES[goal][level].trim().split(/\n\s*/);

/** The goal's own first, and then the everyday ones, which suit anybody. */
export const phrasesFor = (level: Level, goal: Goal): string[] =>
  [...new Set([goal, 'everyday'] as const)].flatMap((each) => ownPhrases(level, each));

export const ALL_PHRASES = LEVELS.flatMap((level) => GOALS.flatMap((goal) => ownPhrases(level, goal)));
