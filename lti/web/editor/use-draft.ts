// What is in the editor. The server keeps a copy through a reload, and a colleague's edit is merged into it.
import { useEffect, useState } from 'preact/hooks';
import type { Correction } from '../../assignments/corrections.js';
import { describeChanges } from '../../assignments/describe.js';
import { isSame, merged } from '../../assignments/edits.js';
import type { Assignment, Item, ItemContent } from '../../assignments/views.js';
import { dateAndTime } from '../layout.js';
import { useKeptDraft } from '../use-kept-draft.js';
import type { Typed } from './add-items.js';

export interface Draft {
  /** The stored assignment that `content` is an edit of. */
  base: Assignment;
  content: Assignment;
  typed: Typed;
  /** The pronunciation whose form is open. `isTyped` once its sounds have been touched. */
  open?: Correction & { isTyped: boolean };
}

export interface Drafting {
  draft: Draft;
  change(changes: (draft: Draft) => Partial<Draft>): void;
  /** Puts other content in the editor, and in the fields that keep their own text. */
  replace(content: Assignment): void;
  /** Rises whenever the content has been changed from outside its fields. */
  generation: number;
  wasRestored: boolean;
  /** What others have changed since the editor was opened. */
  theirChanges: string[];
  /** Runs `leave`, having dropped the server's copy. If `first` rejects, the draft is kept. */
  finish<T>(first: () => Promise<T>, leave: (value: T) => void): Promise<void>;
}

const freshDraft = (base: Assignment): Draft => ({ base, content: base, typed: { text: '', isPassage: false } });

/** Items that are not stored yet have ids below 0, which no stored one has. */
export function withNewItems(items: Item[], added: ItemContent[]): Item[] {
  const lowest = Math.min(0, ...items.map(({ id }) => id));
  return [...items, ...added.map((item, index) => ({ ...item, id: lowest - 1 - index }))];
}

/** Sounds that were typed and not confirmed, while their word is still there. */
export const unconfirmed = ({ open, content: { items } }: Draft): Correction | undefined =>
  (open?.isTyped && items.some(({ id, text }) => id === open.itemId && text.includes(open.word)) ? open : undefined);

const isUntouched = ({ base, content, typed, open }: Draft): boolean =>
  isSame(base, content) && !typed.text && !open?.isTyped;

export function useDraft(latest: Assignment, unsaved: Draft | null): Drafting {
  const [draft, setDraft] = useState(unsaved ?? freshDraft(latest));
  const [generation, setGeneration] = useState(0);
  const [wasRestored, setRestored] = useState(unsaved !== null);
  const [theirChanges, setTheirChanges] = useState<string[]>([]);
  const keeping = useKeptDraft(isUntouched(draft) ? undefined : draft);

  useEffect(() => {
    if (latest.version <= draft.base.version || keeping.isPaused) return;
    setTheirChanges([...theirChanges, ...describeChanges(draft.base, latest, dateAndTime)]);
    setDraft({ ...draft, base: latest, content: merged(draft.base, draft.content, latest) });
    setGeneration(generation + 1);
  });

  return {
    draft, generation, wasRestored, theirChanges,
    change: (changes) => setDraft((before) => ({ ...before, ...changes(before) })),
    replace(content) {
      setDraft({ ...freshDraft(draft.base), content });
      setGeneration(generation + 1);
      setRestored(false);
    },
    async finish(first, leave) {
      keeping.isPaused = true;
      const value = await first().catch((error: Error) => {
        keeping.isPaused = false;
        void keeping.tell(draft);
        throw error;
      });
      await keeping.tell();
      leave(value);
    },
  };
}
