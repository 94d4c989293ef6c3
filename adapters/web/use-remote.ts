import { useEffect, useState } from 'preact/hooks';
import type { TakeView } from '../../core/take.js';
import type { Api, ApiError } from './api.js';

const FIRST_POLL_MS = 400;
const SLOWEST_POLL_MS = 10_000;
const REFRESH_MS = 30_000;

export interface Remote<T> {
  value?: T;
  error?: ApiError;
  /** Shows a newer value at once, and asks the server again. */
  update(value?: T): void;
  /** Asks the server again, and resolves once its answer is the `value`. It never rejects. */
  refresh(): Promise<void>;
}

/** Reads `path`, and keeps reading it, ever more slowly, while `isPending` or the connection is down. */
export function useRemote<T>(api: Api, path: string | undefined, isPending?: (value: T) => boolean): Remote<T> {
  const [state, setState] = useState<{ path?: string; value?: T; error?: ApiError }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    let [timer, cancelled] = [0, false];
    async function read(delay: number): Promise<void> {
      const again = (): void => {
        timer = window.setTimeout(() => void read(Math.min(SLOWEST_POLL_MS, delay * 1.2)), delay);
      };
      try {
        const value = await api.json<T>(path!);
        if (cancelled) return;
        setState({ path, value });
        if (isPending?.(value)) again();
      } catch (thrown) {
        if (cancelled) return;
        const error = thrown as ApiError;
        setState((before) => ({ path, error, value: before.path === path ? before.value : undefined }));
        if (error.mayPass) again();
      }
    }
    if (path) void read(FIRST_POLL_MS);
    return () => {
      cancelled = true;
      clearTimeout(timer);
    };
  }, [api, path, round]);

  function update(value?: T): void {
    if (value) setState({ path, value });
    setRound((count) => count + 1);
  }
  return { ...(state.path === path && state), update, refresh: () => api.json<T>(path!).then(update, () => update()) };
}

/** Calls `refresh` when someone comes back to the page, and now and then while it is in view. */
export function useFresh(refresh: () => void): void {
  useEffect(() => {
    const ifSeen = (): void => void (document.hidden || refresh());
    const timer = setInterval(ifSeen, REFRESH_MS);
    const stop = new AbortController();
    addEventListener('focus', ifSeen, stop);
    document.addEventListener('visibilitychange', ifSeen, stop);
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, []);
}

export const useTake = (api: Api, id: string | null | undefined): Remote<TakeView> =>
  useRemote<TakeView>(api, id ? `/takes/${id}` : undefined, ({ status }) => status === 'waiting');
