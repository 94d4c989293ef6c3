import { useEffect } from 'preact/hooks';
import { useRemote, type Remote } from '../../adapters/web/use-remote.js';
import { useSession } from './context.js';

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

/** Whether the server has said that this is deleted, or no longer the viewer's to see. */
export const isGone = ({ error }: Pick<Remote<unknown>, 'error'>): boolean =>
  error?.status === 403 || error?.status === 404;

/** For whatever shows students' data, which must leave a page that stays open once it is deleted. */
export function useFreshRemote<T>(path: string, isPending?: (value: T) => boolean): Remote<T> {
  const remote = useRemote<T>(useSession().api, path, isPending);
  useFresh(remote.update);
  return isGone(remote) ? { ...remote, value: undefined } : remote;
}
