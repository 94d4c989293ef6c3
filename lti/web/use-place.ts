// Where a member of the staff was, kept for as long as a reload takes. A later launch starts from the beginning.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Api } from '../../adapters/web/api.js';
import type { Admission } from '../views.js';
import { LONGEST_RELOAD_MS } from './reload.js';
import { draftPath } from './use-kept-draft.js';

interface Left {
  leftAt: number;
  places: [name: string, value: unknown][];
}

let before = new Map<string, unknown>();
const shown = new Map<string, unknown>();

/** Call it before the first page is drawn. The server keeps the place, since a frame may have no storage. */
export async function keepPlace(api: Api, { role, assignmentId, opening }: Admission): Promise<void> {
  if (role === 'learner') return;
  const path = draftPath(`place/${assignmentId}/${opening.page}`);
  const left = await api.json<Left | null>(path).catch(() => null);
  if (left) api.tell(path, 'DELETE');
  if (left && Date.now() - left.leftAt < LONGEST_RELOAD_MS) before = new Map(left.places);
  addEventListener('pagehide', () => {
    if (shown.size > 0) api.tell(path, 'PUT', { leftAt: Date.now(), places: [...shown] } satisfies Left);
  });
}

/** Like `useState`, for what is on the page. Give it ids, and nothing about a student. */
export function usePlace<T>(name: string, initial: T): [value: T, set: (value: T) => void] {
  const [value, set] = useState((before.get(name) ?? initial) as T);
  const isMoved = JSON.stringify(value) !== JSON.stringify(initial);
  useLayoutEffect(() => {
    before.delete(name);
    if (isMoved) shown.set(name, value);
    return () => void shown.delete(name);
  }, [value]);
  return [value, set];
}
