// Asking the server to do something, and saying how that went.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Busy, Icon, Notice, saveAs } from '../../adapters/web/elements.js';
import { useSession } from './context.js';

export interface Action {
  isBusy: boolean;
  error?: Error;
  /** Does nothing while an earlier one is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): void;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  return {
    ...state,
    run(work) {
      if (state.isBusy) return;
      setState({ isBusy: true });
      work().then(() => setState({ isBusy: false }), (error: Error) => setState({ isBusy: false, error }));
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
  error ? <Problem error={error} /> : <Busy>Loading…</Busy>;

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
