import { useFresh, useRemote, type Remote } from '../../adapters/web/use-remote.js';
import { useSession } from './context.js';

/** Whether the server has said that this is deleted, or no longer the viewer's to see. */
export const isGone = ({ error }: Pick<Remote<unknown>, 'error'>): boolean =>
  error?.status === 403 || error?.status === 404;

/** For whatever shows students' data, which must leave a page that stays open once it is deleted. */
export function useFreshRemote<T>(path: string, isPending?: (value: T) => boolean): Remote<T> {
  const remote = useRemote<T>(useSession().api, path, isPending);
  useFresh(remote.update);
  return isGone(remote) ? { ...remote, value: undefined } : remote;
}
