// Closing a round: what it changes in the schedule, and what to tell the learner. It always ends on something good.
import { unmarked } from '../feedback/letters.js';
import { someOf } from '../feedback/messages/joining.js';
import { coded, type Coded, type Item } from '../language/types.js';
import { plainText } from '../take.js';
import { daysPractised } from './history.js';
import { weakTargets } from './phrases.js';
import type { CardTarget, Mark, Profile, Round, Step } from './profile.js';
import { cardFor, daysUntil, review, shareOf } from './schedule.js';
import { keyOf } from './targets.js';
import { nameOf, titleOf, whenDue } from './wording.js';

const MOST_NAMED = 3;
const MOST_DATES = 2;
const MOST_PRAISE = 2;

export interface Summary {
  title: Coded;
  /** What comes back and when, and last of all what improved. None if nothing was answered. */
  lines: Coded[];
}

/** The best first. `better` is than in the last round on the same target, and `fixed` than at the first try. */
const GAINS = ['mastered', 'better', 'fixed', 'right'] as const;
type Gain = (typeof GAINS)[number];

interface Reviewed {
  target: CardTarget;
  gain?: Gain;
}

interface Answered {
  step: Step;
  mark: Mark;
}

const namesOf = (targets: CardTarget[]): Item[] => someOf(
  targets.map((target) => (target.kind === 'word' ? unmarked(plainText(target.text)) : nameOf(target))), MOST_NAMED);

/** Under another reference the same speech gets other verdicts, so that is no change in the learner. */
function reviewed(profile: Profile, target: CardTarget, marks: Mark[], { reference }: Round, now: number): Reviewed {
  const before = cardFor(profile, target);
  const lastShare = before?.reference === reference ? before.lastShare : undefined;
  review(profile, target, marks, reference, now);
  const gains: Record<Gain, boolean> = {
    mastered: before !== undefined && !cardFor(profile, target),
    better: lastShare !== undefined && shareOf(marks, 'passed') > lastShare,
    fixed: marks.includes('mended'),
    right: marks.includes('passed'),
  };
  return { target, gain: GAINS.find((gain) => gains[gain]) };
}

function reviewSpoken(profile: Profile, round: Round, answered: Answered[], now: number): Reviewed[] {
  const spoken = new Map<string, { target: CardTarget; marks: Mark[] }>();
  for (const { mark, step: { kind, target } } of answered) {
    if (kind !== 'say' || !target || target.kind === 'point') continue;
    spoken.set(keyOf(target), { target, marks: [...spoken.get(keyOf(target))?.marks ?? [], mark] });
  }
  return [...spoken.values()].map(({ target, marks }) => reviewed(profile, target, marks, round, now));
}

function comingBack(profile: Profile, targets: CardTarget[], now: number): Coded[] {
  const cards = targets.flatMap((target) => cardFor(profile, target) ?? []);
  const dates = [...new Set(cards.map(({ due }) => daysUntil(due, now)))].sort((a, b) => a - b);
  return dates.slice(0, MOST_DATES).map((days) => {
    const names = namesOf(cards.filter(({ due }) => daysUntil(due, now) === days).map(({ target }) => target));
    return coded('practice.summary.comesBack', { names, when: whenDue(days) });
  });
}

/** The best comes last. */
const praiseOf = (all: Reviewed[]): Coded[] => GAINS.flatMap((gain) => {
  const targets = all.filter((each) => each.gain === gain).map(({ target }) => target);
  return targets.length > 0 ? [coded(`practice.gain.${gain}`, { names: namesOf(targets) })] : [];
}).slice(0, MOST_PRAISE).reverse();

/** For when no target improved. It is still true. */
function encouragement(answered: Answered[]): Coded {
  const passed = answered.filter(({ mark }) => mark !== 'failed').map(({ step }) => step);
  const sentences = passed.filter(({ target }) => !target).length;
  if (sentences > 0) return coded('practice.gain.read', { sentences });
  return coded(passed.some(({ kind }) => kind === 'listen') ? 'practice.gain.heard' : 'practice.gain.tried');
}

function closePlacement(profile: Profile, round: Round, answered: Answered[], now: number): Coded[] {
  const right = (round.watched ?? []).filter(({ isRight }) => isRight).map(({ target }) => target);
  for (const target of right) review(profile, target, ['passed'], round.reference, now);
  const weak = weakTargets(profile).filter((target) => !right.map(keyOf).includes(keyOf(target)));
  const outlook = weak.length > 0 ? coded('practice.summary.willWorkOn', { names: namesOf(weak) }) : undefined;
  const isWhole = answered.length === round.steps.length;
  const improved = right.filter(({ kind }) => kind !== 'word');
  return [
    outlook ?? (isWhole ? coded('practice.summary.nothingWeak') : []),
    improved.length > 0 ? coded('practice.gain.rightNow', { names: namesOf(improved) }) : encouragement(answered),
  ].flat();
}

function closePractice(profile: Profile, round: Round, answered: Answered[], now: number): Coded[] {
  const all = reviewSpoken(profile, round, answered, now);
  const dates = comingBack(profile, all.map(({ target }) => target), now);
  // Its one verdict has just been given.
  if (round.kind === 'retry' && answered[0].mark !== 'failed' && all[0]?.gain !== 'mastered') return dates;
  const [praise, days] = [praiseOf(all), daysPractised(profile)];
  return [
    ...dates,
    ...round.kind === 'today' && days > 1 ? [coded('practice.daysPractised', { days })] : [],
    ...praise.length > 0 ? praise : [encouragement(answered)],
  ];
}

/** What was answered so far counts. */
export function closeRound(profile: Profile, round: Round, now: number): Summary {
  const marks: Mark[] = round.misses > 0 ? [...round.marks, 'failed'] : round.marks;
  const answered = marks.map((mark, at) => ({ mark, step: round.steps[at] })).filter(({ mark }) => mark !== 'skipped');
  if (answered.length === 0) return { title: titleOf(round), lines: [] };
  const isHalfDone = marks.length >= round.steps.length / 2;
  if (isHalfDone && round.kind === 'today') profile.practisedAt = now;
  if (isHalfDone && round.kind === 'placement') profile.placedAt = now;
  const close = round.kind === 'placement' ? closePlacement : closePractice;
  return { title: titleOf(round), lines: close(profile, round, answered, now) };
}
