// What every form that saves has: a draft that outlives a reload, notice of a colleague's change, and one save a press.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Notice } from '../../adapters/web/elements.js';
import { useRemote } from '../../adapters/web/use-remote.js';
import { isSame } from '../assignments/edits.js';
import { useAction, type Action } from './actions.js';
import { useSession } from './context.js';
import { valuesOf, withTyped, type Edits } from './form-edits.js';
import { draftPath, useKeptDraft } from './use-kept-draft.js';

export interface Form<T> extends Action {
  values: T;
  edit(typed: Partial<T>): void;
  discard(): void;
  /** Saves `values`, with any `changes`. */
  save(changes?: Partial<T>): void;
  submit(event: Event): void;
  isEdited: boolean;
  /** What is saved has changed since the typing began. */
  isBehind: boolean;
  /** What this form saved still stands. */
  isSaved: boolean;
  /** Rises when the values change other than by typing. It is the key for fields that keep their own text. */
  generation: string;
}

/**
 * `name` tells the draft from this person's others, starts with `student/<member id>/` if it is about one, and must not
 * change. `saved` is flat. `send` names the version that the page shows, and brings `saved` up to date before it
 * settles: see `Remote.refresh`.
 */
export function useForm<T extends object>(name: string, saved: T, send: (values: T) => Promise<unknown>): Form<T> {
  const [edits, setEdits] = useState<Edits<T>>();
  const [resets, setResets] = useState(0);
  const action = useAction();
  const { current: now } = useRef({ saved, isTouched: false, typedSince: {} as Partial<T> });
  const [sent, setSent] = useState<T>();
  now.saved = saved;
  const keeping = useKeptDraft(edits, name);
  const { value: kept } = useRemote<Edits<T> | null>(useSession().api, draftPath(name));

  function reset(to?: Edits<T>): void {
    setEdits(to);
    setResets((count) => count + 1);
  }
  useEffect(() => {
    if (!kept || now.isTouched) return;
    reset(kept);
    void keeping.tell(kept);
  }, [kept]);

  const values = valuesOf(saved, edits);
  const save = (changes?: Partial<T>): void => action.run(async () => {
    now.typedSince = {};
    await send({ ...values, ...changes });
    // Preact draws what `send` has read in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    setEdits(withTyped(now.saved, undefined, now.typedSince));
    setSent(now.saved);
    if (changes) setResets((count) => count + 1);
  });
  const isEdited = !isSame(values, saved);
  return {
    ...action, values, save, isEdited,
    isBehind: isEdited && !action.isBusy && !isSame(edits?.base, saved),
    isSaved: !isEdited && isSame(sent, saved),
    generation: JSON.stringify([resets, saved]),
    edit(typed) {
      Object.assign(now, { isTouched: true, typedSince: { ...now.typedSince, ...typed } });
      setEdits((before) => withTyped(now.saved, before, typed));
    },
    discard: () => reset(),
    submit(event) {
      event.preventDefault();
      save();
    },
  };
}

/** `children` says what is saved now. */
export const TheirChange = ({ form, children }: { form: { isBehind: boolean }; children: ComponentChildren }):
VNode | null => (form.isBehind ? (
  <Notice tone="fair">
    <p role="status">
      This was changed elsewhere while you were working. What you have entered is still here. Saved now: {children}.
    </p>
  </Notice>
) : null);

export const SavedNote = ({ isSaved }: { isSaved: boolean }): VNode => (
  <p class="hint" role="status">
    {isSaved && 'Saved.'}
  </p>
);
