// What a page asks of the loop, and what it is told.
import { z } from 'zod';
import type { Coded } from '../language/types.js';
import { daysPractised, daysThisWeek, progressOf, type Progress } from './history.js';
import { currentStep, MOST_TRIES, suggestDrill, type Answer } from './loop.js';
import type { Phrase } from './phrases.js';
import {
  drillTargetSchema, settingsSchema, type CardTarget, type ChosenSettings, type DrillTarget, type Profile, type Round,
  type Step,
} from './profile.js';
import { daysUntil, dueCards, offeredCards, SAME_DAY_MS } from './schedule.js';
import { settingsOf, type Settings } from './settings.js';
import type { Summary } from './summary.js';
import { drillsOf, keyOf } from './targets.js';
import { titleOf } from './wording.js';

/** Names the step that the page showed, so that a second tab or a second click answers no other. */
const stamp = z.string().max(40);

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['look', 'placement', 'today', 'stop', 'forget', 'phrase']) }),
  /** Those in `unset` are no longer chosen: the level then follows the results again. */
  z.object({ do: z.literal('settings'), settings: settingsSchema, unset: z.array(settingsSchema.keyof()).optional() }),
  z.object({ do: z.literal('drill'), target: drillTargetSchema }),
  z.object({ do: z.literal('choose'), stamp, choice: z.number().int().min(0) }),
  z.object({ do: z.literal('skip'), stamp }),
  /** `say` answers the step, once the take is scored. `note` takes in a scored one that answers none. */
  z.object({ do: z.enum(['say', 'note']), takeId: z.string().max(64) }),
]);

export type Action = z.infer<typeof actionSchema>;

export interface RoundView extends Pick<Round, 'kind' | 'reference'> {
  title: Coded;
  step: Step;
  stamp: string;
  /** From 1. */
  number: number;
  of: number;
  /** Only of a step that can be failed aloud. */
  triesLeft?: number;
}

export interface LoopView {
  settings: Settings;
  chosen: ChosenSettings;
  isPlaced: boolean;
  due: number;
  hasPractisedToday: boolean;
  daysPractised: number;
  /** On how many of the last seven anything was read. */
  daysThisWeek: number;
  /** `whenDue` words the days. */
  cards: { target: CardTarget; days: number }[];
  /** The sounds and skills that have left the list, the newest last. */
  mastered: DrillTarget[];
  progress: Progress[];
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
  phrase?: Phrase;
}

export const stampOf = ({ dealt, round }: Profile): string => `${dealt}/${round?.marks.length}`;

export function roundViewOf(profile: Profile): RoundView | undefined {
  const [{ round }, step] = [profile, currentStep(profile)];
  return round && step && {
    kind: round.kind, reference: round.reference, title: titleOf(round), step, stamp: stampOf(profile),
    number: round.marks.length + 1, of: round.steps.length,
    ...(step.kind === 'say' && step.target && { triesLeft: MOST_TRIES - round.misses }),
  };
}

export function viewOf(profile: Profile, now: number): LoopView {
  const settings = settingsOf(profile);
  const offered = drillsOf(settings.reference).map(keyOf);
  const isOffered = (target?: CardTarget): target is DrillTarget => !!target && offered.includes(keyOf(target));
  return {
    settings,
    chosen: profile.settings,
    isPlaced: profile.placedAt !== undefined,
    due: dueCards(profile, now).length,
    hasPractisedToday: now - (profile.practisedAt ?? -Infinity) < SAME_DAY_MS,
    daysPractised: daysPractised(profile),
    daysThisWeek: daysThisWeek(profile, now),
    cards: offeredCards(profile).map(({ target, due }) => ({ target, days: daysUntil(due, now) })),
    mastered: profile.mended.map(({ target }) => target).filter(isOffered),
    progress: progressOf(profile, settings.reference),
    suggestion: suggestDrill(profile),
    lastDrill: isOffered(profile.lastDrill) ? profile.lastDrill : undefined,
    round: roundViewOf(profile),
  };
}
