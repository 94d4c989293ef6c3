// What a learner has chosen, and what holds until they do. Browsers import this file too.
import type { Goal, Level } from '../bank/phrases.js';
import { median } from '../math/statistics.js';
import type { Reference } from '../reference.js';
import type { Scored } from '../result.js';
import { MOST_SCORES, type Profile } from './profile.js';

/** The lengths of a round that are worth offering. Any whole number up to `MOST_MINUTES` works. */
export const USUAL_MINUTES = [2, 5, 10, 15] as const;
const DEFAULT_MINUTES = 5;

/** Fewer words than this say little of a reader, and so do fewer readings. */
const LEAST_WORDS = 5;
const LEAST_SCORES = 3;
const LEVEL_FROM: [score: number, level: Level][] = [[90, 'advanced'], [75, 'intermediate'], [0, 'beginner']];

export interface Settings {
  /** BCP 47 tags. Until the language is chosen, the platform's or the browser's holds. */
  language?: string;
  firstLanguage?: string;
  reference: Reference;
  goal: Goal;
  level: Level;
  minutes: number;
}

/** A grade on chosen targets says nothing of the whole. */
export function noteLevel(profile: Profile, { score, words, focus }: Scored): void {
  if (focus || words.filter(({ omitted }) => !omitted).length < LEAST_WORDS) return;
  profile.scores = [...profile.scores, score].slice(-MOST_SCORES);
}

const levelFrom = (scores: number[]): Level =>
  (scores.length < LEAST_SCORES ? 'beginner' : LEVEL_FROM.find(([from]) => median(scores) >= from)![1]);

export function settingsOf({ settings, scores }: Pick<Profile, 'settings' | 'scores'>): Settings {
  const { language, reference = 'either', goal = 'everyday', minutes = DEFAULT_MINUTES } = settings;
  const firstLanguage = settings.firstLanguage ?? (language?.split('-')[0] === 'en' ? undefined : language);
  return { language, firstLanguage, reference, goal, level: settings.level ?? levelFrom(scores), minutes };
}
