// The loop that every surface runs. Load a learner's profile, call one of these, which changes it, and store it.
import type { Reference } from '../reference.js';
import type { Assessment, Scored } from '../result.js';
import { addToHistory, talliesOf } from './history.js';
import { judgeStep } from './judge.js';
import type { Outcome } from './outcome.js';
import { aimsOf } from './phrases.js';
import { planPlacement, planToday, retryStep } from './plan.js';
import type {
  ChosenSettings, DrillTarget, Mark, PointTarget, Profile, Round, SayStep, Step, WordTarget,
} from './profile.js';
import { isRightIn, noteReading } from './readings.js';
import { offeredCards, SAME_DAY_MS } from './schedule.js';
import { settingsOf } from './settings.js';
import { drillSteps } from './steps.js';
import { closeRound, type Summary } from './summary.js';
import { asIn, drillOn } from './targets.js';
import { describeChoice } from './wording.js';

export const MOST_TRIES = 3;

/** What an answer did. */
export interface Answer extends Outcome {
  /** The step that was answered. */
  step: Step;
  /** The step is still the current one, for another try. */
  repeats: boolean;
  /** The round ended with this answer. */
  summary?: Summary;
}

export const currentStep = ({ round }: Profile): Step | undefined => round?.steps[round.marks.length];

/** Ends the round, if there is one. */
export function stopRound(profile: Profile, now: number): Summary | undefined {
  const { round } = profile;
  delete profile.round;
  return round && closeRound(profile, round, now);
}

/** Ends a round that was left on an earlier day. Its answers count for that day. */
export function lapseRound(profile: Profile, now: number): void {
  const startedAt = profile.round?.startedAt;
  if (startedAt !== undefined && now - startedAt > SAME_DAY_MS) stopRound(profile, startedAt);
}

/** A setting that is given as undefined is no longer chosen. A new reference ends a round of the old one's words. */
export function changeSettings(profile: Profile, changes: ChosenSettings, now: number): void {
  const before = settingsOf(profile).reference;
  Object.assign(profile.settings, changes);
  if (settingsOf(profile).reference !== before) stopRound(profile, now);
}

function start(profile: Profile, round: Pick<Round, 'kind' | 'steps'> & Partial<Round>, now: number): void {
  profile.round = { reference: settingsOf(profile).reference, startedAt: now, marks: [], misses: 0, ...round };
  profile.dealt++;
}

export function startPlacement(profile: Profile, now: number): void {
  stopRound(profile, now);
  const watched = offeredCards(profile).filter(({ reference }) => reference === settingsOf(profile).reference)
    .map(({ target }) => ({ target }));
  start(profile, { kind: 'placement', steps: planPlacement(profile), watched }, now);
}

/** One word or one point of delivery again, under the `reference` of the reading that `words.ts` took it from. */
export function startRetry(profile: Profile, target: WordTarget | PointTarget, reference: Reference, now: number):
void {
  stopRound(profile, now);
  start(profile, { kind: 'retry', reference, steps: [retryStep(target)] }, now);
}

/** What to drill when the learner names nothing. */
export const suggestDrill = (profile: Profile): DrillTarget | undefined => aimsOf(profile).at(0);

/** A sound alone is drilled against what this learner says for it. For "another", pass `profile.lastDrill`. */
export function startDrill(profile: Profile, wish: DrillTarget, now: number, random = Math.random): void {
  stopRound(profile, now);
  const { reference, minutes } = settingsOf(profile);
  let target = asIn(wish, reference);
  if (target.kind === 'sound' && !target.other) {
    const expected = target.sound;
    const heard = profile.days.map(({ tallies }) => tallies[expected]?.heardAs).findLast(Boolean) ?? null;
    target = drillOn({ expected, heard }, reference)!;
  }
  profile.lastDrill = target;
  start(profile, { kind: 'drill', steps: drillSteps(profile, target, 60 * minutes, random) }, now);
}

export function startToday(profile: Profile, now: number, random = Math.random): void {
  stopRound(profile, now);
  start(profile, { kind: 'today', steps: planToday(profile, now, random) }, now);
}

/** For where there is no model voice to listen to. Call it on a round that has just started. */
export function dropListening({ round }: Profile): void {
  if (round) round.steps = round.steps.filter(({ kind }, at) => kind !== 'listen' || at < round.marks.length);
}

function finishStep(profile: Profile, mark: Mark, now: number): Summary | undefined {
  const round = profile.round!;
  round.marks.push(mark);
  round.misses = 0;
  return round.marks.length < round.steps.length ? undefined : stopRound(profile, now);
}

/** Gives the summary if that was the last step. */
export const skipStep = (profile: Profile, now: number): Summary | undefined =>
  profile.round && finishStep(profile, profile.round.misses > 0 ? 'failed' : 'skipped', now);

/** `choice` counts in the step's `choices`. Gives nothing unless the current step is one of listening. */
export function answerByEar(profile: Profile, choice: number, now: number): Answer | undefined {
  const step = currentStep(profile);
  if (step?.kind !== 'listen') return undefined;
  const verdict = choice === step.answer ? 'passed' : 'failed';
  const message = describeChoice(step, verdict);
  return { step, repeats: false, verdict, message, summary: finishStep(profile, verdict, now) };
}

/**
 * Only a first try at a sentence counts for progress. A word alone is easier, and more tries come only after a fault,
 * so either would move a level while the learner stayed the same.
 */
function noteAnswer(profile: Profile, step: SayStep, result: Scored, now: number): void {
  const { kind, misses, watched = [] } = profile.round!;
  for (const each of watched) if (each.isRight !== false) each.isRight = isRightIn(result, each.target) ?? each.isRight;
  const counts = misses === 0 && kind !== 'retry' && step.form !== 'word' && step.form !== 'pair';
  // A drill that the learner chose is about its target alone, and lists nothing else.
  if (counts && kind !== 'drill') noteReading(profile, step.text, result, now);
  else addToHistory(profile, result, counts ? talliesOf(result) : {}, now);
}

/**
 * Takes in a reading of `text`, once. If that is the current step's text, it answers the step.
 * Otherwise it is only noted, and nothing is given.
 */
export function answerAloud(profile: Profile, text: string, result: Assessment, now: number): Answer | undefined {
  const step = currentStep(profile);
  if (step?.kind !== 'say' || step.text !== text) return void noteReading(profile, text, result, now);
  if (result.status === 'scored') noteAnswer(profile, step, result, now);

  const round = profile.round!;
  // A tip that did not help is given again in fewer words.
  const learner = { firstLanguage: settingsOf(profile).firstLanguage, easier: round.misses > 0 };
  const outcome = judgeStep(step, result, learner);
  if (outcome.verdict === 'failed') round.misses++;
  const repeats = outcome.verdict !== 'passed' && round.misses < MOST_TRIES;
  const mark = outcome.verdict !== 'passed' ? 'failed' : round.misses > 0 ? 'mended' : 'passed';
  return { ...outcome, step, repeats, summary: repeats ? undefined : finishStep(profile, mark, now) };
}
