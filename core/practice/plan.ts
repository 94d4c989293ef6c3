// What goes into today's practice and into the placement.
import { placementSentences } from '../bank/placement.js';
import { troubleSentence } from '../bank/troubles.js';
import { aimsOf, nextAim, nextPhrase } from './phrases.js';
import type { DrillTarget, PointTarget, Profile, SayStep, Step, WordTarget } from './profile.js';
import { dueCards } from './schedule.js';
import { settingsOf } from './settings.js';
import { drillSteps, SECONDS, secondsFor } from './steps.js';
import { keyOf } from './targets.js';

/** Of one target, so that five minutes hold two. */
const SECONDS_FOR_A_DRILL = SECONDS.listen + SECONDS.word + SECONDS.pair + SECONDS.sentence;
/** What is not due is drilled only while this much would be left for sentences. */
const SECONDS_FOR_SENTENCES = 3 * SECONDS.sentence;
/** Less than a sentence of a drill takes, since it is never tried again. */
const SECONDS_TO_MEASURE = 30;

export const retryStep = (target: WordTarget | PointTarget): SayStep =>
  ({ kind: 'say', target, form: target.kind === 'word' ? 'word' : 'sentence', text: target.text });

/**
 * Fills the learner's minutes: with what is due, the longest overdue first, and then with their other aims. Sounds and
 * skills come before words, since a word is mostly mended with its sound.
 */
export function planToday(profile: Profile, now: number, random: () => number): Step[] {
  const steps: Step[] = [];
  const left = (): number => 60 * settingsOf(profile).minutes - secondsFor(steps);
  const due = dueCards(profile, now).map(({ target }) => target);
  for (const target of due.filter((each) => each.kind !== 'word')) {
    steps.push(...drillSteps(profile, target, Math.min(left(), SECONDS_FOR_A_DRILL), random));
  }
  const words = due.filter((each) => each.kind === 'word');
  steps.push(...words.slice(0, Math.floor(left() / SECONDS.word)).map(retryStep));
  const isUndrilled = (aim: DrillTarget): boolean =>
    !steps.some(({ target }) => target?.kind === aim.kind && keyOf(target) === keyOf(aim));
  while (left() >= SECONDS_FOR_A_DRILL + SECONDS_FOR_SENTENCES) {
    const aim = nextAim(profile, aimsOf(profile).filter(isUndrilled));
    if (!aim) break;
    steps.push(...drillSteps(profile, aim, SECONDS_FOR_A_DRILL, random));
  }
  while (left() >= SECONDS.sentence) {
    const { text, target = null } = nextPhrase(profile);
    steps.push({ kind: 'say', target, form: 'sentence', text });
  }
  return steps;
}

/** As many sentences as fit the minutes, and the same each time, so that a repeat can be compared with it. */
export function planPlacement(profile: Profile): Step[] {
  const { firstLanguage, reference, minutes } = settingsOf(profile);
  return [troubleSentence(firstLanguage) ?? [], placementSentences(reference)].flat()
    .slice(0, Math.floor(60 * minutes / SECONDS_TO_MEASURE))
    .map((text) => ({ kind: 'say', target: null, form: 'sentence', text }));
}
