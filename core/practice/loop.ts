// The loop that every surface runs. Load a learner's profile, call one of these, which changes it, and store it.
import { unmarked } from '../feedback/letters.js';
import { nameSound, write, type Wording } from '../feedback/plain.js';
import type { Phone } from '../phones.js';
import type { Assessment } from '../result.js';
import { plainText } from '../take.js';
import { addToHistory, progressBySound } from './history.js';
import { judgeStep, type Outcome } from './judge.js';
import type { DrillTarget, Mark, Profile, Round, Step, Target, WordTarget } from './profile.js';
import { isRightIn, noteReading } from './readings.js';
import { cardFor, dueCards, review, SAME_DAY_MS, whenDue } from './schedule.js';
import { drillSteps, FULL_DRILL, PLACEMENT_STEP, readingStep, SHORT_DRILL, wordStep } from './steps.js';
import { drillOn, drillTitle, keyOf, nameTarget } from './targets.js';

export const MOST_TRIES = 3;
const TODAY_SECONDS = 300;
/** With hearing the model, and reading the verdict. */
const SECONDS = { listen: 10, word: 15, pair: 20, sentence: 30, passage: 60 };
const MOST_PLAIN_READINGS = 4;

export interface Summary {
  title: string;
  /** Steps that were right at some try, of those that have a right answer. */
  right: number;
  of: number;
  /** What comes back, and when. */
  lines: Wording[];
}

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

export const secondsFor = (steps: Step[]): number =>
  steps.reduce((total, step) => total + SECONDS[step.kind === 'listen' ? 'listen' : step.form], 0);

/** Ends the round, if there is one. What was answered so far counts. `improved` is what a placement found right. */
export function stopRound(profile: Profile, now: number, improved: Target[] = []): Summary | undefined {
  const { round } = profile;
  if (!round) return undefined;
  delete profile.round;
  const marks: Mark[] = round.misses > 0 ? [...round.marks, 'failed'] : round.marks;
  const answered = marks.map((mark, at) => ({ mark, step: round.steps[at] })).filter(({ mark }) => mark !== 'skipped');
  const spoken = new Map<string, { target: Target; marks: Mark[] }>();
  for (const { mark, step: { kind, target } } of answered) {
    if (kind !== 'say' || !target) continue;
    spoken.set(keyOf(target), { target, marks: [...spoken.get(keyOf(target))?.marks ?? [], mark] });
  }
  const lines = [...spoken.values()].flatMap(({ target, marks: ofTarget }): Wording[] => {
    const wasWeak = cardFor(profile, target) !== undefined;
    review(profile, target, ofTarget, now);
    const card = cardFor(profile, target);
    if (card) return [['We come back to ', ...nameTarget(target), ` ${whenDue(card.due, now)}.`]];
    return wasWeak ? [['You have mended ', ...nameTarget(target), ', and it leaves your list.']] : [];
  });
  if (answered.length > 0 && round.kind === 'placement') {
    profile.placedAt = now;
    lines.push(...describePlacement(profile, improved));
  }
  const isHalfDone = answered.length > 0 && marks.length >= round.steps.length / 2;
  if (isHalfDone && round.kind === 'today') profile.practisedAt = now;
  const judged = answered.filter(({ step }) => step.target);
  return { title: round.title, right: judged.filter(({ mark }) => mark !== 'failed').length, of: judged.length, lines };
}

/** Ends a round that was left on an earlier day. Its answers count for that day. */
export function lapseRound(profile: Profile, now: number): void {
  const startedAt = profile.round?.startedAt;
  if (startedAt !== undefined && now - startedAt > SAME_DAY_MS) stopRound(profile, startedAt);
}

const soundsAmong = (targets: Target[]): Phone[] => targets.flatMap((one) => (one.kind === 'sound' ? [one.sound] : []));

const listOf = (sounds: Phone[]): Wording =>
  sounds.flatMap((sound, at) => [at === 0 ? '' : at === sounds.length - 1 ? ' and ' : ', ', ...nameSound(sound)]);

function describePlacement({ cards }: Profile, improved: Target[]): Wording[] {
  const right = soundsAmong(improved);
  const weak = soundsAmong(cards.map(({ target }) => target)).filter((sound) => !right.includes(sound));
  const praise = ['Better than before: this time you said ', ...listOf(right), ' right.'];
  return [
    ...(right.length > 0 ? [praise] : []),
    weak.length > 0 ? ['Your practice will work on ', ...listOf(weak), '.'] : ['No sound stood out as weak.'],
  ];
}

function start(profile: Profile, kind: Round['kind'], title: string, steps: Step[], now: number): void {
  profile.round = { kind, title, startedAt: now, steps, marks: [], misses: 0 };
  profile.dealt++;
}

export function startPlacement(profile: Profile, now: number): void {
  stopRound(profile, now);
  start(profile, 'placement', 'Find your sounds', [PLACEMENT_STEP], now);
}

/** One word again, as a round of one step. `wordTargets` takes it from a reading. */
export function startWord(profile: Profile, target: WordTarget, now: number): void {
  stopRound(profile, now);
  start(profile, 'word', `Say ${write([unmarked(plainText(target.text))])} again`, [wordStep(target)], now);
}

/** What to drill when the learner names nothing: the weakest sound that is coming back. */
export function suggestDrill(profile: Profile): DrillTarget | undefined {
  const targets = profile.cards.flatMap(({ target }) => (target.kind === 'word' ? [] : [target]));
  const bySound = progressBySound(profile).flatMap(({ sound }) => targets.filter((each) => keyOf(each) === sound));
  return bySound.at(0) ?? targets.at(0);
}

/** A sound alone is drilled against what this learner says for it. For "another", pass `profile.lastDrill`. */
export function startDrill(profile: Profile, wish: DrillTarget, now: number, random = Math.random): void {
  stopRound(profile, now);
  const heardAs = wish.kind === 'sound'
    && profile.days.map(({ sounds }) => sounds[wish.sound]?.heardAs).findLast(Boolean);
  const target = (heardAs && !wish.other && drillOn({ expected: wish.sound, heard: heardAs })) || wish;
  profile.lastDrill = target;
  start(profile, 'drill', drillTitle(target), drillSteps(target, FULL_DRILL, profile.dealt, random), now);
}

/** What is due, the longest overdue first, for about five minutes. Time left over goes to new sentences. */
export function planToday(profile: Profile, now: number, random = Math.random): Step[] {
  const steps: Step[] = [];
  const add = (more: Step[]): void => {
    if (secondsFor([...steps, ...more]) <= TODAY_SECONDS) steps.push(...more);
  };
  for (const { target } of dueCards(profile, now)) {
    add(target.kind === 'word' ? [wordStep(target)] : drillSteps(target, SHORT_DRILL, profile.dealt, random));
  }
  for (let i = 0; i < MOST_PLAIN_READINGS; i++) add([readingStep(profile.dealt * MOST_PLAIN_READINGS + i)]);
  return steps;
}

export function startToday(profile: Profile, now: number, random = Math.random): void {
  stopRound(profile, now);
  start(profile, 'today', 'Today’s practice', planToday(profile, now, random), now);
}

/** For where there is no model voice to listen to. Call it on a round that has just started. */
export function dropListening({ round }: Profile): void {
  if (round) round.steps = round.steps.filter(({ kind }, at) => kind !== 'listen' || at < round.marks.length);
}

function finishStep(profile: Profile, mark: Mark, now: number, improved?: Target[]): Summary | undefined {
  const round = profile.round!;
  round.marks.push(mark);
  round.misses = 0;
  return round.marks.length < round.steps.length ? undefined : stopRound(profile, now, improved);
}

/** Gives the summary if that was the last step. */
export const skipStep = (profile: Profile, now: number): Summary | undefined =>
  profile.round && finishStep(profile, profile.round.misses > 0 ? 'failed' : 'skipped', now);

/** `choice` counts in the step's `choices`. Gives nothing unless the current step is one of listening. */
export function answerByEar(profile: Profile, choice: number, now: number): Answer | undefined {
  const step = currentStep(profile);
  if (step?.kind !== 'listen') return undefined;
  const isRight = choice === step.answer;
  return {
    step, repeats: false, verdict: isRight ? 'passed' : 'failed',
    message: [isRight ? 'Yes, that was ' : 'No, that was ', unmarked(step.choices[step.answer]), '.'],
    summary: finishStep(profile, isRight ? 'passed' : 'failed', now),
  };
}

/**
 * Takes in a reading of `text`, once. If that is the current step's text, it answers the step.
 * Otherwise it is only noted, and nothing is given.
 */
export function answerAloud(profile: Profile, text: string, result: Assessment, now: number): Answer | undefined {
  const step = currentStep(profile);
  const isAnswer = step?.kind === 'say' && step.text === text;
  const listed = profile.cards.map(({ target }) => target);
  if (!isAnswer || !step.target) noteReading(profile, text, result, now);
  else if (result.status === 'scored') addToHistory(profile, result, now);
  if (!isAnswer) return undefined;

  const round = profile.round!;
  const outcome = judgeStep(step, result);
  if (outcome.verdict === 'failed') round.misses++;
  const repeats = outcome.verdict !== 'passed' && round.misses < MOST_TRIES;
  const mark = outcome.verdict !== 'passed' ? 'failed' : round.misses > 0 ? 'mended' : 'passed';
  const improved = round.kind === 'placement' && !repeats && result.status === 'scored'
    ? listed.filter((target) => isRightIn(result, target)) : [];
  for (const target of improved) review(profile, target, ['passed'], now);
  return { ...outcome, step, repeats, summary: repeats ? undefined : finishStep(profile, mark, now, improved) };
}
