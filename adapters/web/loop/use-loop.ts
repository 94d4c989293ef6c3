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
  act(action: Action): void;
  /** Goes on from an answer or a summary. */
  dismiss(shown: 'answer' | 'summary'): void;
}

/** `onDevice` holds the state where the server keeps none. */
export function useLoop(api: Api, onDevice?: Stored<unknown>): Loop {
  const [reply, setReply] = useState<Reply>();
  const [error, setError] = useState<ApiError>();
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const polls = useRef(0);

  async function exchange(action: Action): Promise<void> {
    const lent = onDevice?.get();
    const { state, ...next } = await api.json<Reply & { state?: unknown }>('/loop', 'POST', { action, state: lent });
    const isOnlyLook = action.do === 'look' && !next.answer;
    // Looking stores nothing for a visitor who has not practised, nor over what another tab stored meanwhile.
    if (!isOnlyLook || (lent && JSON.stringify(lent) === JSON.stringify(onDevice?.get()))) {
      onDevice?.set(action.do === 'forget' ? undefined : state);
    }
    setError(undefined);
    setReply((before) => (isOnlyLook ? { ...next, answer: before?.answer, summary: before?.summary } : next));
  }

  // One at a time, since each starts from the state that the last one left.
  const send = (action: Action): Promise<void> =>
    (last.current = last.current.catch(() => {}).then(() => exchange(action))) as Promise<void>;
  const act = (action: Action): void => void send(action).catch(setError);

  useEffect(() => act({ do: 'look' }), [api]);
  useEffect(() => {
    if (!reply?.isScoring || (error && !error.mayPass)) return void (polls.current = 0);
    const delay = Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.2 ** polls.current++);
    const timer = setTimeout(() => act({ do: 'look' }), delay);
    return () => clearTimeout(timer);
  }, [reply, error]);

  const dismiss: Loop['dismiss'] = (shown) => setReply((before) => before && { ...before, [shown]: undefined });
  return { ...reply, error, send, act, dismiss };
}
