// What the conversation still asks of the practice loop in its earlier terms.
import { CONTRASTS, listed } from '../../core/bank/pairs.js';
import { GOALS, LEVELS, ownPhrases, type Level } from '../../core/bank/phrases.js';
import { english } from '../../core/language/languages.js';
import { daysUntil } from '../../core/practice/schedule.js';
import { progressOf, type Progress } from '../../core/practice/history.js';
import type { CardTarget, Profile } from '../../core/practice/profile.js';
import { isSkill } from '../../core/skills.js';
import { nameOf, whenDue as inDays } from '../../core/practice/wording.js';

export const BANK: { text: string; level?: Level }[] = [
  ...LEVELS.flatMap((level) => GOALS.flatMap((goal) => ownPhrases(level, goal).map((text) => ({ text, level })))),
  ...CONTRASTS.us.flatMap(({ pairs }) => pairs.map((pair) => ({ text: listed(pair) }))),
];
export const MINIMAL_PAIRS = Object.fromEntries(CONTRASTS.us.map(({ sounds, pairs }) =>
  [sounds.join(' '), pairs.map((pair) => pair.join('/')).join(' ')]));
export const nameTarget = (target: CardTarget): string[] => [english(nameOf(target))];
export const drillTitle = (target: CardTarget): string => english('practice.title.drill', { name: nameOf(target) });
export const whenDue = (due: number, now: number): string => english(inDays(daysUntil(due, now)));
export const progressBySound = (profile: Profile): (Progress & { sound: string })[] => progressOf(profile, 'us')
  .filter(({ target }) => !isSkill(target)).map((each) => ({ ...each, sound: each.target }));
