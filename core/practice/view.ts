// What a page asks of the loop, and what it is told.
import { z } from 'zod';
import { daysThisWeek, progressBySound, type SoundProgress } from './history.js';
import { currentStep, MOST_TRIES, planToday, secondsFor, suggestDrill, type Answer, type Summary } from './loop.js';
import { drillTargetSchema, type DrillTarget, type Profile, type Round, type Step, type Target } from './profile.js';
import { dueCards, SAME_DAY_MS, whenDue } from './schedule.js';

/** Names the step that the page showed, so that a second tab or a second click answers no other. */
const stamp = z.string().max(40);

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['look', 'placement', 'today', 'stop', 'forget']) }),
  z.object({ do: z.literal('drill'), target: drillTargetSchema }),
  z.object({ do: z.literal('choose'), stamp, choice: z.number().int().min(0) }),
  z.object({ do: z.literal('skip'), stamp }),
  /** `say` answers the step, once the take is scored. `note` takes in a scored one that answers none. */
  z.object({ do: z.enum(['say', 'note']), takeId: z.string().max(64) }),
]);

export type Action = z.infer<typeof actionSchema>;

export interface RoundView extends Pick<Round, 'kind' | 'title'> {
  step: Step;
  stamp: string;
  /** From 1. */
  number: number;
  of: number;
  /** Only of a step that can be failed aloud. */
  triesLeft?: number;
}

export interface LoopView {
  isPlaced: boolean;
  due: number;
  hasPractisedToday: boolean;
  /** On how many of the last seven anything was read. */
  daysThisWeek: number;
  /** How long today's practice would take. */
  minutes: number;
  cards: { target: Target; when: string }[];
  mended: Target[];
  sounds: SoundProgress[];
  suggestion?: DrillTarget;
  lastDrill?: DrillTarget;
  round?: RoundView;
}

export interface Reply {
  view: LoopView;
  /** A recording has arrived, and its answer will come with a later reply. */
  isScoring: boolean;
  /** `round` is as it stood when the step was asked. */
  answer?: Answer & { takeId?: string; round?: RoundView };
  summary?: Summary;
}

export const stampOf = ({ dealt, round }: Profile): string => `${dealt}/${round?.marks.length}`;

export function roundViewOf(profile: Profile): RoundView | undefined {
  const [{ round }, step] = [profile, currentStep(profile)];
  return round && step && {
    kind: round.kind, title: round.title, step, stamp: stampOf(profile),
    number: round.marks.length + 1, of: round.steps.length,
    ...(step.kind === 'say' && step.target && { triesLeft: MOST_TRIES - round.misses }),
  };
}

export function viewOf(profile: Profile, now: number): LoopView {
  return {
    isPlaced: profile.placedAt !== undefined,
    due: dueCards(profile, now).length,
    hasPractisedToday: now - (profile.practisedAt ?? -Infinity) < SAME_DAY_MS,
    daysThisWeek: daysThisWeek(profile, now),
    minutes: Math.round(secondsFor(planToday(profile, now)) / 60),
    cards: profile.cards.toSorted((a, b) => a.due - b.due)
      .map(({ target, due }) => ({ target, when: whenDue(due, now) })),
    mended: profile.mended.map(({ target }) => target),
    sounds: progressBySound(profile),
    suggestion: suggestDrill(profile),
    lastDrill: profile.lastDrill,
    round: roundViewOf(profile),
  };
}
