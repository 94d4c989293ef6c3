import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, Reply } from '../../../core/practice/view.js';
import type { Api, ApiError } from '../api.js';
import type { Stored } from '../stored.js';

const FIRST_POLL_MS = 400;
const SLOWEST_POLL_MS = 8_000;

export interface Loop extends Partial<Reply> {
  error?: ApiError;
  /** Rejects if the server did not take it. */
  send(action: Action): Promise<void>;
  /** The same, with a failure shown in `error`. */
  act(action: Action, onDone?: () => void): void;
  /** Takes a copy of the state that was on a device. Rejects, and changes nothing, if it is none. */
  restore(copy: unknown): Promise<void>;
  /** Goes on from an answer or a summary. */
  dismiss(shown: 'answer' | 'summary'): void;
}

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

  async function exchange(action: Action, copy?: unknown): Promise<void> {
    const lent = onDevice?.get();
    const { state, ...next } =
      await api.json<Reply & { state?: unknown }>('/loop', 'POST', { action, state: copy ?? lent });
    // Another tab has practised meanwhile, or has had it all forgotten.
    if (JSON.stringify(lent) !== JSON.stringify(onDevice?.get())) return exchange(action, copy);
    // Looking stores nothing for a visitor who has not practised.
    if (action.do !== 'look' || (copy ?? lent)) onDevice?.set(action.do === 'forget' ? undefined : state);
    setError(undefined);
    setReply((before) => following(before, action, next));
  }

  // One at a time, since each starts from the state that the last one left.
  const send = (action: Action, copy?: unknown): Promise<void> =>
    (last.current = last.current.catch(() => {}).then(() => exchange(action, copy))) as Promise<void>;
  const act: Loop['act'] = (action, onDone) => void send(action).then(onDone, setError);
  const restore: Loop['restore'] = (copy) => send({ do: 'look' }, copy || {});

  // A page that was left open overnight has new things due.
  useEffect(() => {
    const look = (): void => void (document.hidden || act({ do: 'look' }));
    act({ do: 'look' });
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, [api]);
  useEffect(() => {
    if (!reply?.isScoring || (error && !error.mayPass)) return void (polls.current = 0);
    const delay = Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.2 ** polls.current++);
    const timer = setTimeout(() => act({ do: 'look' }), delay);
    return () => clearTimeout(timer);
  }, [reply, error]);

  const dismiss: Loop['dismiss'] = (shown) => setReply((before) => before && { ...before, [shown]: undefined });
  return { ...reply, error, send, act, restore, dismiss };
}
