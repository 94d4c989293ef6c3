import { useEffect, useRef, useState } from 'preact/hooks';
import type { DrillTarget } from '../../../core/practice/profile.js';
import type { Action, Reply } from '../../../core/practice/view.js';
import type { Api, ApiError } from '../api.js';
import { say } from '../language.js';
import type { Stored } from '../stored.js';
import { useTabState } from '../tab-state.js';

const FIRST_POLL_MS = 400;
const SLOWEST_POLL_MS = 8_000;

export interface Loop extends Partial<Reply> {
  error?: ApiError;
  /** The device could not store the practice, which lasts only as long as the page. */
  isUnsaved: boolean;
  /** A drill that was asked for during a round, which it would end. */
  wish?: DrillTarget;
  /** Starts it, or makes it the `wish`. With no target, withdraws the wish. */
  drill(target?: DrillTarget): void;
  /** Rejects if the server did not take it. */
  send(action: Action): Promise<Reply>;
  /** The same, with a failure shown in `error`. */
  act(action: Action, onDone?: () => void): void;
  /** Takes a copy of the state that was on a device. Rejects, and changes nothing, if it is none. */
  restore(copy: unknown): Promise<unknown>;
  /** Goes on from an answer or a summary. */
  dismiss(shown: 'answer' | 'summary'): void;
}

/** Feedback that is on the page, and the step after it. */
type Shown = Pick<Reply, 'answer' | 'summary'> & { stamp?: string };

/** What was last said stays until something new is: a look, or a second click on a step that is over, says nothing. */
function following(before: Reply | undefined, action: Action, next: Reply): Reply {
  const isNews = next.answer || next.summary || action.do === 'say' || action.do === 'forget'
    || next.view.round?.stamp !== before?.view.round?.stamp;
  return isNews ? next : { ...next, answer: before?.answer, summary: before?.summary };
}

/** `onDevice` holds the state where the server keeps none. */
export function useLoop(api: Api, onDevice?: Stored<unknown>): Loop {
  const [reply, setReply] = useState<Reply>();
  const [error, setError] = useState<ApiError>();
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const polls = useRef(0);
  const [isUnsaved, setUnsaved] = useState(false);
  const [wish, setWish] = useState<DrillTarget>();
  // A whole reading's feedback comes back after a reload. Not in a course, where the tab's next user is someone else.
  const [shown, setShown] = useTabState<Shown>('answer');
  useEffect(() => {
    if (!reply || !onDevice) return;
    const { answer, summary, view } = reply;
    const isFeedback = answer?.step.target === null && !answer.repeats;
    setShown(isFeedback ? { answer, summary, stamp: view.round?.stamp } : undefined);
  }, [reply]);

  async function exchange(action: Action, copy?: unknown): Promise<Reply> {
    const lent = onDevice?.get();
    const { state, ...next } =
      await api.json<Reply & { state?: unknown }>('/loop', 'POST', { action, state: copy ?? lent });
    // Another tab has practised meanwhile, or has had it all forgotten.
    if (JSON.stringify(lent) !== JSON.stringify(onDevice?.get())) return exchange(action, copy);
    // Looking stores nothing for a visitor who has not practised.
    if (onDevice && (action.do !== 'look' || (copy ?? lent))) {
      setUnsaved(!onDevice.set(action.do === 'forget' ? undefined : state));
    }
    setError(undefined);
    if (!next.view.round) setWish(undefined);
    const restored = lent !== undefined && shown && shown.stamp === next.view.round?.stamp
      ? { ...next, ...shown } : undefined;
    setReply((before) => following(before ?? restored, action, next));
    return next;
  }

  // One at a time, since each starts from the state that the last one left.
  const send = (action: Action, copy?: unknown): Promise<Reply> =>
    (last.current = last.current.catch(() => {}).then(() => exchange(action, copy))) as Promise<Reply>;
  const act: Loop['act'] = (action, onDone) => void send(action).then(() => onDone?.(), setError);
  const restore: Loop['restore'] = (copy) => send({ do: 'look' }, copy || {});

  // A page that was left open overnight has new things due.
  useEffect(() => {
    const look = (): void => void (document.hidden || act({ do: 'look' }));
    act({ do: 'look' });
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, [api]);
  // Until a first language is chosen, tips and phrases take it to be the page's.
  useEffect(() => {
    const { language } = say;
    if (reply && language !== (reply.view.settings.language ?? 'en')) act({ do: 'settings', settings: { language } });
  }, [say.language, reply === undefined]);
  useEffect(() => {
    if (!reply?.isScoring || (error && !error.mayPass)) return void (polls.current = 0);
    const delay = Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.2 ** polls.current++);
    const timer = setTimeout(() => act({ do: 'look' }), delay);
    return () => clearTimeout(timer);
  }, [reply, error]);

  function drill(target?: DrillTarget): void {
    setWish(reply?.view.round && target);
    if (target && !reply?.view.round) act({ do: 'drill', target });
  }

  const dismiss: Loop['dismiss'] = (part) => setReply((before) => before && { ...before, [part]: undefined });
  return { ...reply, error, isUnsaved, wish, send, act, drill, restore, dismiss };
}
