// What free speech was heard as, and the learner's correction of it.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Scored } from '../../core/result.js';
import type { TakeView } from '../../core/take.js';
import { changesBetween, MAX_TRANSCRIPT_CHARACTERS, type Change } from '../../core/transcript/changes.js';
import { describePace } from '../../core/transcript/pace.js';
import type { Api } from './api.js';
import { Notice } from './elements.js';

const isChange = ({ kind }: Change): boolean => kind !== 'kept';

function Changes({ heard, meant, isOwn }: { heard: string; meant: string; isOwn?: boolean }): VNode {
  const changes = changesBetween(heard, meant);
  const who = isOwn ? 'You' : 'The speaker';
  if (!changes.some(isChange)) return <p class="hint">{who} confirmed what was heard.</p>;
  return (
    <>
      <p class="hint">{who} corrected what was heard. Struck words were taken out, and underlined ones put in.</p>
      <p class="transcript">
        {changes.map(({ kind, text }) => [
          kind === 'kept' ? text
            : kind === 'added' ? <ins><span class="unseen">put in: </span>{text}</ins>
              : <del><span class="unseen">taken out: </span>{text}</del>,
          ' ',
        ])}
      </p>
    </>
  );
}

interface CorrectionProps {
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

function Correction({ api, takeId, transcript, onCorrected }: CorrectionProps): VNode {
  const [meant, setMeant] = useState(drafts.get(takeId)?.meant ?? transcript);
  const [problem, setProblem] = useState<string>();
  const root = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const draft = drafts.get(takeId);
    root.current!.open = draft !== undefined && changesBetween(transcript, draft.meant).some(isChange);
    // Unless the learner has gone on to something else meanwhile.
    if (draft?.wantsFocus && document.activeElement?.contains(root.current)) {
      root.current!.closest('section')!.querySelector('h3')!.focus();
    }
    if (draft) draft.wantsFocus = false;
  }, []);

  function type(typed: string): void {
    setMeant(typed);
    drafts.set(takeId, { meant: typed, isUnsent: typed.trim() !== transcript });
  }

  function send(event: Event): void {
    event.preventDefault();
    const around = root.current!.closest('.feedback')!.parentElement!;
    api.json<TakeView>(`/takes/${takeId}/transcript`, 'PUT', { meant }).then((take) => {
      drafts.set(takeId, { meant, isUnsent: false, wantsFocus: true });
      Object.assign(around, { tabIndex: -1 }).focus({ preventScroll: true });
      onCorrected(take);
    }, (error: Error) => setProblem(error.message));
  }

  return (
    <details ref={root}>
      <summary>Correct the words</summary>
      <form class="stack" onSubmit={send}>
        <label class="field">
          What you meant to say
          <textarea
            rows={4}
            required
            maxLength={MAX_TRANSCRIPT_CHARACTERS}
            value={meant}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <p class="hint">Keep your own grammar. Change only the words that were misheard.</p>
        {problem && (
          <Notice tone="poor">
            <p role="alert">{problem}</p>
          </Notice>
        )}
        <p>
          <button type="submit">Score it again</button>
        </p>
      </form>
    </details>
  );
}

interface TranscriptProps extends Pick<CorrectionProps, 'api'>, Partial<Pick<CorrectionProps, 'onCorrected'>> {
  take: TakeView;
  result: Scored;
  isOwn?: boolean;
}

export function Transcript({ api, take, result, isOwn, onCorrected }: TranscriptProps): VNode | null {
  const { transcript, firstTranscript, correctionFault, pace } = result;
  if (!pace) return null;
  return (
    <section class="stack">
      <h3 tabIndex={-1}>What was heard</h3>
      {correctionFault && isOwn && (
        <Notice tone="fair">
          <p role="alert">{correctionFault}</p>
        </Notice>
      )}
      {!transcript ? <p class="hint">The transcript was deleted with the recording.</p>
        : firstTranscript === undefined ? <p class="transcript">{transcript}</p>
          : <Changes heard={firstTranscript} meant={transcript} isOwn={isOwn} />}
      <p class="hint">{describePace(pace)} Only pronunciation is scored, not grammar or content.</p>
      {transcript && isOwn && take.mayCorrect && onCorrected && (
        <Correction api={api} takeId={take.id} transcript={transcript} onCorrected={onCorrected} />
      )}
    </section>
  );
}
