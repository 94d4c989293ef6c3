import { useEffect } from 'preact/hooks';

const REFRESH_MS = 30_000;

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
