// What a learner is given to read next. Nothing comes twice until all else that suits has come once.
import { DELIVERY_SENTENCES } from '../bank/delivery.js';
import { phrasesHolding } from '../bank/holding.js';
import { PATTERN_SENTENCES } from '../bank/patterns.js';
import { phrasesFor, type Level } from '../bank/phrases.js';
import { troublesOf } from '../bank/troubles.js';
import { daysPractised, progressOf } from './history.js';
import { MOST_USED, type DrillTarget, type Profile } from './profile.js';
import { offeredCards } from './schedule.js';
import { settingsOf } from './settings.js';
import { asIn, keyOf } from './targets.js';

const SKILL_SENTENCES = { ...PATTERN_SENTENCES, ...DELIVERY_SENTENCES };

/** After this many days of practice, a learner's own results say more than their first language does. */
const DAYS_OF_USUAL_TROUBLES = 7;

/** The first of `texts` that has not been used, or else the one that was used longest ago. It is then the newest. */
export function take(profile: Profile, texts: string[]): string {
  const { used } = profile;
  const text = texts.find((each) => !used.includes(each)) ?? used.find((each) => texts.includes(each))!;
  profile.used = [...used.filter((each) => each !== text), text].slice(-MOST_USED);
  return text;
}

/** What is on the learner's list, the weakest first. */
export function weakTargets(profile: Profile): DrillTarget[] {
  const ranked: string[] = progressOf(profile, settingsOf(profile).reference).map(({ target }) => target);
  const rank = (target: DrillTarget): number => ranked.indexOf(keyOf(target)) + 1 || ranked.length + 1;
  return offeredCards(profile).flatMap(({ target }) => (target.kind === 'word' ? [] : [target]))
    .sort((a, b) => rank(a) - rank(b));
}

/** Those, and in the first days the usual troubles of the learner's first language. */
export function aimsOf(profile: Profile): DrillTarget[] {
  const known = [...profile.cards, ...profile.mended].map(({ target }) => keyOf(target));
  const troubles = daysPractised(profile) < DAYS_OF_USUAL_TROUBLES ? troublesOf(settingsOf(profile).firstLanguage) : [];
  return [...weakTargets(profile), ...troubles.filter((target) => !known.includes(keyOf(target)))];
}

/** Each holds `target` at least twice, or for a pause or a tune is about it. */
export function sentencesFor(profile: Profile, target?: DrillTarget, level = settingsOf(profile).level): string[] {
  if (target?.kind === 'skill') return SKILL_SENTENCES[target.skill];
  const { goal, reference } = settingsOf(profile);
  return target ? phrasesHolding(target.sound, phrasesFor(level, goal), reference) : phrasesFor(level, goal);
}

export interface Phrase {
  /** A prompt, with marks if it is about delivery. */
  text: string;
  target?: DrillTarget;
}

/** The learner's aims take turns, each for as long as it has phrases that are new. */
export function nextAim(profile: Profile, aims = aimsOf(profile), level?: Level): DrillTarget | undefined {
  const { used } = profile;
  return aims.map((_, at) => aims[(used.length + at) % aims.length])
    .find((aim) => sentencesFor(profile, aim, level).some((text) => !used.includes(text)));
}

export function nextPhrase(profile: Profile, { target: wish, level }: { target?: DrillTarget; level?: Level } = {}):
Phrase {
  const target = wish ? asIn(wish, settingsOf(profile).reference) : nextAim(profile, aimsOf(profile), level);
  return { text: take(profile, sentencesFor(profile, target, level)), target };
}
