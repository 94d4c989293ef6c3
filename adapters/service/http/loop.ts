// The practice loop over HTTP, for the practice page and a course alike. Each says where the state is kept.
import { z } from 'zod';
import { HOUR_MS } from '../../../core/durations.js';
import type { FlagPlace } from '../../../core/feedback/dismissals.js';
import {
  answerAloud, answerByEar, changeSettings, dropListening, lapseRound, skipStep, startDrill, startPlacement, startToday,
  stopRound,
} from '../../../core/practice/loop.js';
import { nextPhrase } from '../../../core/practice/phrases.js';
import { newProfile } from '../../../core/practice/profile.js';
import { notedReading, noteReading, type Source } from '../../../core/practice/readings.js';
import { lentProfileSchema } from '../../../core/practice/upgrade.js';
import { roundViewOf, stampOf, viewOf, type Action, type Reply } from '../../../core/practice/view.js';
import { digest } from '../secrets.js';
import type { TakeRow } from '../takes/schema.js';
import { takeView } from '../takes/takes.js';

/** A drill's recording is needed only for its verdict. */
export const KEEP_DRILL_MS = HOUR_MS;

export const loopStateSchema = z.object({
  profile: lentProfileSchema,
  /** The takes that have been taken in, so that none counts twice. */
  noted: z.array(z.string().max(64)),
  /** The take whose result the current step waits for. */
  awaited: z.string().max(64).optional(),
});

export type LoopState = z.infer<typeof loopStateSchema>;

export const newLoopState = (): LoopState => ({ profile: newProfile(), noted: [] });

/** Its edition changes with a corrected text or transcript, a rescore, or a ruling on a flag. */
export function sourceOf(take: Pick<TakeRow, 'id' | 'text' | 'meant' | 'model' | 'score'>, dismissed: FlagPlace[] = []):
Source {
  const places = dismissed.map(({ word, place }) => `${word}/${place}`).sort();
  const edition = digest(JSON.stringify([take.text, take.meant, take.model, take.score, places])).slice(0, 12);
  return { id: take.id, edition };
}

export const hasChanged = ({ profile }: LoopState, { id, edition }: Source): boolean =>
  (notedReading(profile, id)?.edition ?? edition) !== edition;

interface Surroundings {
  /** Only among this learner's own. */
  findTake(id: string): Promise<TakeRow | undefined>;
  hasVoice: boolean;
}

/** False if it has been taken in already. */
function markNoted({ noted }: LoopState, id: string): boolean {
  return !noted.includes(id) && noted.push(id) > 0;
}

async function note(state: LoopState, id: string, { findTake }: Surroundings, now: number): Promise<void> {
  const take = await findTake(id);
  if (!take?.result || take.status === 'waiting') return;
  if (!markNoted(state, id) && !hasChanged(state, sourceOf(take))) return;
  noteReading(state.profile, take.text, takeView(take).result!, now, sourceOf(take));
}

async function hearAwaited(state: LoopState, { findTake }: Surroundings, now: number): Promise<Reply['answer']> {
  const take = state.awaited === undefined ? undefined : await findTake(state.awaited);
  if (take?.status === 'waiting') return undefined;
  delete state.awaited;
  if (!take?.result || !markNoted(state, take.id)) return undefined;
  const answer = answerAloud(state.profile, take.text, takeView(take).result!, now);
  return answer && { ...answer, takeId: take.id };
}

function apply(state: LoopState, action: Action, now: number): Pick<Reply, 'answer' | 'summary' | 'phrase'> | void {
  const { profile } = state;
  if ('stamp' in action && action.stamp !== stampOf(profile)) return undefined;
  switch (action.do) {
    case 'placement': return startPlacement(profile, now);
    case 'today': return startToday(profile, now);
    case 'drill': return startDrill(profile, action.target, now);
    case 'phrase': return { phrase: nextPhrase(profile) };
    case 'settings': {
      const unset = Object.fromEntries(action.unset?.map((name) => [name, undefined]) ?? []);
      return changeSettings(profile, { ...action.settings, ...unset }, now);
    }
    case 'choose': return { answer: answerByEar(profile, action.choice, now) };
    case 'skip': return { summary: skipStep(profile, now) };
    case 'stop': return { summary: stopRound(profile, now) };
    case 'say': return void (state.awaited = action.takeId);
    case 'forget': return void Object.assign(state, { profile: newProfile(), awaited: undefined });
    case 'look': case 'note': return undefined;
  }
}

/** Changes `state`, which the caller then stores. */
export async function act(state: LoopState, action: Action, around: Surroundings, now = Date.now()): Promise<Reply> {
  if (state.awaited === undefined) lapseRound(state.profile, now);
  if (action.do === 'note') await note(state, action.takeId, around, now);
  const round = roundViewOf(state.profile);
  const done = apply(state, action, now);
  if (!around.hasVoice) dropListening(state.profile);
  const answer = done?.answer ?? await hearAwaited(state, around, now);
  const summary = done?.summary ?? answer?.summary;
  const isScoring = state.awaited !== undefined;
  return { ...done, view: viewOf(state.profile, now), isScoring, answer: answer && { ...answer, round }, summary };
}
