// The server keeps a copy of what was typed, since a framed page may have no storage of its own to outlive a reload.
import { useEffect, useRef } from 'preact/hooks';
import { useSession } from './context.js';

const TYPING_PAUSE_MS = 500;

/** The editor's draft has no name. */
export const draftPath = (name?: string): string => `/unsaved${name ? `?${new URLSearchParams({ name })}` : ''}`;

export interface KeptDraft {
  /** While it is set, changes of the draft are not sent. */
  isPaused: boolean;
  /** Sends a copy now, or without one drops the server's. It never rejects. */
  tell(draft?: object): Promise<unknown>;
}

/** The server is taken to have the first `draft` already. Undefined is nothing worth keeping. */
export function useKeptDraft(draft: object | undefined, name?: string): KeptDraft {
  const { api } = useSession();
  const { current: keeping } = useRef({
    isPaused: false, latest: draft, told: draft, kept: draft, requests: Promise.resolve<unknown>(undefined),
    // In order, so that a slow copy cannot arrive after the word to drop it.
    tell(copy?: object): Promise<unknown> {
      keeping.told = copy;
      return (keeping.requests = keeping.requests.then(() => api.json(draftPath(name), copy ? 'PUT' : 'DELETE', copy))
        // The page still has the draft, and the next change tries again.
        .then(() => (keeping.kept = copy), () => undefined));
    },
  });
  keeping.latest = draft;
  const catchUp = (): void =>
    void (keeping.told !== keeping.latest && !keeping.isPaused && keeping.tell(keeping.latest));

  useEffect(() => {
    const timer = setTimeout(catchUp, draft ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [draft]);

  useEffect(() => {
    function warn(event: Event): void {
      catchUp();
      if (keeping.latest && keeping.kept !== keeping.latest && !keeping.isPaused) event.preventDefault();
    }
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      catchUp();
    };
  }, []);
  return keeping;
}
