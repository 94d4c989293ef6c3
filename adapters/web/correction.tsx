// The learner's correction of what their free speech was heard as: word by word, or of the whole.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Scored, WordResult } from '../../core/result.js';
import type { TakeView } from '../../core/take.js';
import { MAX_TRANSCRIPT_CHARACTERS } from '../../core/transcript/changes.js';
import type { Api } from './api.js';
import { Notice } from './elements.js';
import { IN_ENGLISH, say } from './language.js';
import { tabState, useTabState } from './tab-state.js';
import { withWords } from './word-places.js';

/** It comes back after a look at another item, a scoring that refused it, or a reload where the tab has storage. */
interface Draft {
  /** The one that it corrects. It ends when that does. */
  transcript: string;
  /** By their places. */
  words: Record<number, string>;
  /** Once the whole text has been edited. It starts from the corrected words. */
  whole?: string;
  /** It differs from the transcript, and has not been sent to be scored. */
  isUnsent: boolean;
}

export interface Correction extends Draft {
  takeId: string;
  meant: string;
  change(typed: Partial<Pick<Draft, 'words' | 'whole'>>): void;
  send(): Promise<void>;
}

const draftKey = (takeId: string): string => `correction/${takeId}`;

/** The take whose form has left the page to be scored, and gets the focus back. */
let lastSentId: string | undefined;

export const hasUnsentCorrection = (takeId: string): boolean => tabState<Draft>(draftKey(takeId))?.isUnsent ?? false;

/** None where the take cannot be corrected. */
export function useCorrection(
  api: Api, { id, mayCorrect }: TakeView, { transcript, words }: Scored, onCorrected?: (take: TakeView) => void,
): Correction | undefined {
  const [kept, keep] = useTabState<Draft>(draftKey(id));
  if (!transcript || !mayCorrect || !onCorrected) return undefined;
  const draft: Draft = kept?.transcript === transcript ? kept : { transcript, words: {}, isUnsent: false };
  const meantBy = (typed: Draft): string => typed.whole ?? withWords(transcript, words, typed.words);
  return {
    ...draft,
    takeId: id,
    meant: meantBy(draft),
    change(typed) {
      const changed = { ...draft, ...typed };
      const isUnsent = meantBy(changed).trim() !== transcript;
      keep({ ...changed, isUnsent });
    },
    async send() {
      const waiting = await api.json<TakeView>(`/takes/${id}/transcript`, 'PUT', { meant: meantBy(draft) });
      keep({ ...draft, isUnsent: false });
      lastSentId = id;
      onCorrected(waiting);
    },
  };
}

function CorrectionForm({ correction, children }: { correction: Correction; children: ComponentChildren }): VNode {
  const [problem, setProblem] = useState<Error>();
  function send(event: Event): void {
    event.preventDefault();
    const around = (event.currentTarget as HTMLElement).closest('.feedback')!.parentElement!;
    correction.send().then(() => Object.assign(around, { tabIndex: -1 }).focus({ preventScroll: true }), setProblem);
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      {problem && (
        <Notice tone="poor">
          <p>{problem.message}</p>
        </Notice>
      )}
      <p>
        <button type="submit">{say('pages.correct.send')}</button>
      </p>
    </form>
  );
}

export function CorrectWord({ correction, word, place }: { correction: Correction; word: WordResult; place: number }):
VNode | null {
  const { transcript, words, whole, change } = correction;
  const [startsOpen] = useState(word.excused === 'unsure' || place in words);
  // A word has no place in a text that has been retyped.
  if ((whole ?? transcript) !== transcript) return null;
  const type = (typed: string): void => change({ words: { ...words, [place]: typed }, whole: undefined });
  return (
    <details open={startsOpen}>
      <summary>{say('pages.correct.word')}</summary>
      <CorrectionForm correction={correction}>
        <label class="field">
          {say('pages.correct.word-label')}
          <input
            {...IN_ENGLISH}
            autocapitalize="off"
            value={words[place] ?? word.text}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
      </CorrectionForm>
    </details>
  );
}

export function CorrectAll({ correction }: { correction: Correction }): VNode {
  const { takeId, transcript, meant, change } = correction;
  const root = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    root.current!.open = meant.trim() !== transcript;
    if (lastSentId !== takeId) return;
    lastSentId = undefined;
    // Unless the learner has gone on to something else meanwhile.
    if (document.activeElement?.contains(root.current)) root.current!.closest('section')!.querySelector('h3')!.focus();
  }, []);

  return (
    <details ref={root}>
      <summary>{say('pages.correct.all')}</summary>
      <CorrectionForm correction={correction}>
        <label class="field">
          {say('pages.correct.all-label')}
          <textarea
            {...IN_ENGLISH}
            rows={4}
            required
            maxLength={MAX_TRANSCRIPT_CHARACTERS}
            value={meant}
            onInput={(event) => change({ whole: event.currentTarget.value, words: {} })}
          />
        </label>
        <p class="hint">{say('pages.correct.hint')}</p>
      </CorrectionForm>
    </details>
  );
}
