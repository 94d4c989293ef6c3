// The learner's correction of what their free speech was heard as: of one word, or of the whole.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { WordResult } from '../../core/result.js';
import type { TakeView } from '../../core/take.js';
import { changesBetween, MAX_TRANSCRIPT_CHARACTERS } from '../../core/transcript/changes.js';
import type { Api } from './api.js';
import { Notice } from './elements.js';
import { IN_ENGLISH, say } from './language.js';
import { withWord } from './word-places.js';

export interface Correctable {
  api: Api;
  takeId: string;
  transcript: string;
  onCorrected(take: TakeView): void;
}

interface Draft {
  meant: string;
  /** It differs from the transcript, and has not been sent to be scored. */
  isUnsent: boolean;
  wantsFocus?: boolean;
}

/** Scoring takes the form off the page, as does a look at another item, and what was typed must come back. */
const drafts = new Map<string, Draft>();

export const hasUnsentCorrection = (takeId: string): boolean => drafts.get(takeId)?.isUnsent ?? false;

const keepDraft = ({ takeId, transcript }: Correctable, meant: string): void =>
  void drafts.set(takeId, { meant, isUnsent: meant.trim() !== transcript });

function CorrectionForm(props: Correctable & { meant: string; children: ComponentChildren }): VNode {
  const { api, takeId, meant, onCorrected, children } = props;
  const [problem, setProblem] = useState<Error>();
  function send(event: Event): void {
    event.preventDefault();
    const around = (event.currentTarget as HTMLElement).closest('.feedback')!.parentElement!;
    api.json<TakeView>(`/takes/${takeId}/transcript`, 'PUT', { meant }).then((take) => {
      drafts.set(takeId, { meant, isUnsent: false, wantsFocus: true });
      Object.assign(around, { tabIndex: -1 }).focus({ preventScroll: true });
      onCorrected(take);
    }, setProblem);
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

export function CorrectWord({ words, place, ...correctable }: Correctable & { words: WordResult[]; place: number }):
VNode {
  const [typed, setTyped] = useState(words[place].text);
  const meantWith = (word: string): string => withWord(correctable.transcript, words, place, word);
  function type(word: string): void {
    setTyped(word);
    keepDraft(correctable, meantWith(word));
  }
  return (
    <details open={words[place].excused === 'unsure'}>
      <summary>{say('pages.correct.word')}</summary>
      <CorrectionForm {...correctable} meant={meantWith(typed)}>
        <label class="field">
          {say('pages.correct.word-label')}
          <input
            {...IN_ENGLISH}
            autocapitalize="off"
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
      </CorrectionForm>
    </details>
  );
}

export function CorrectAll(correctable: Correctable): VNode {
  const { takeId, transcript } = correctable;
  // From the draft itself, which the form of one word writes too.
  const [meant, [, setTyped]] = [drafts.get(takeId)?.meant ?? transcript, useState('')];
  const root = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const draft = drafts.get(takeId);
    root.current!.open = draft !== undefined && changesBetween(transcript, meant).some(({ kind }) => kind !== 'kept');
    // Unless the learner has gone on to something else meanwhile.
    if (draft?.wantsFocus && document.activeElement?.contains(root.current)) {
      root.current!.closest('section')!.querySelector('h3')!.focus();
    }
    if (draft) draft.wantsFocus = false;
  }, []);

  function type(typed: string): void {
    setTyped(typed);
    keepDraft(correctable, typed);
  }

  return (
    <details ref={root}>
      <summary>{say('pages.correct.all')}</summary>
      <CorrectionForm {...correctable} meant={meant}>
        <label class="field">
          {say('pages.correct.all-label')}
          <textarea
            {...IN_ENGLISH}
            rows={4}
            required
            maxLength={MAX_TRANSCRIPT_CHARACTERS}
            value={meant}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <p class="hint">{say('pages.correct.hint')}</p>
      </CorrectionForm>
    </details>
  );
}
