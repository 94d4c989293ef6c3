// In a tab of its own the page is the answer to a launch, and a launch works only once. So the page takes another
// address, and leaves its session with the tab for just as long as a reload takes.
import { PATH } from '../protocol/names.js';
import type { Admission } from '../views.js';

const KEY = 'accentor-reload';
export const LONGEST_RELOAD_MS = 60_000;

/** Even touching it throws where it is blocked. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function prepareForReload({ token, courseUrl }: Admission): void {
  history.replaceState({ courseUrl }, '', PATH.reload);
  // A frame is left by going to another page of the LMS, and is reloaded by a new launch.
  if (window.parent !== window) return;
  addEventListener('pagehide', () => withStorage((kept) => kept.setItem(KEY, JSON.stringify([token, Date.now()]))));
  addEventListener('pageshow', () => withStorage((kept) => kept.removeItem(KEY)));
}

/** Undefined unless this very tab was reloaded a moment ago: a tab that is restored may be someone else's by now. */
export function tokenAfterReload(): string | undefined {
  const [token, leftAt] = withStorage((kept) => JSON.parse(kept.getItem(KEY)!) as [string, number] | null) ?? [];
  withStorage((kept) => kept.removeItem(KEY));
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload' && Date.now() - (leftAt ?? 0) < LONGEST_RELOAD_MS ? token : undefined;
}

export const courseUrlAfterReload = (): string | undefined => (history.state as Partial<Admission> | null)?.courseUrl;
