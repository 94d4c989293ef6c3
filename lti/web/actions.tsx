// Asking the server to do something, and saying how that went.
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Busy, Icon, Notice, saveAs } from '../../adapters/web/elements.js';
import { say } from '../../adapters/web/language.js';
import { useSession } from './context.js';

export interface Action {
  isBusy: boolean;
  error?: Error;
  /** Does nothing while an earlier one is under way, or for the second click of a double click. */
  run(work: () => Promise<unknown>): void;
}

/** A quick answer can come between the two clicks of a double click, and the second would then undo the first. */
let isSecondClick = false;
addEventListener('click', ({ detail }) => {
  isSecondClick = detail > 1;
  setTimeout(() => (isSecondClick = false));
}, { capture: true });

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  const isRunning = useRef(false);
  function enter(next: typeof state): void {
    isRunning.current = next.isBusy;
    setState(next);
  }
  return {
    ...state,
    run(work) {
      if (isRunning.current || isSecondClick) return;
      enter({ isBusy: true });
      work().then(() => enter({ isBusy: false }), (error: Error) => enter({ isBusy: false, error }));
    },
  };
}

export const Problem = ({ error }: { error?: Error }): VNode | null =>
  error ? (
    <Notice tone="poor">
      <p>{error.message}</p>
    </Notice>
  ) : null;

export const Waiting = ({ error }: { error?: Error }): VNode =>
  error ? <Problem error={error} /> : <Busy>{say('pages.loading')}</Busy>;

/** A plain link could not carry the session's token. */
export function Download({ path, name, children }: { path: string; name: string; children: ComponentChildren }): VNode {
  const { api } = useSession();
  const { isBusy, error, run } = useAction();
  const save = async (): Promise<void> => saveAs(await api.blob(path), name);
  return (
    <>
      <button type="button" class="small" aria-disabled={isBusy} onClick={() => run(save)}>
        <Icon name="download" />
        {children}
      </button>
      <Problem error={error} />
    </>
  );
}
