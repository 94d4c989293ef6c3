// What free speech was heard as, and the learner's correction of it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scored } from '../../core/result.js';
import type { TakeView } from '../../core/take.js';
import { changesBetween, MAX_TRANSCRIPT_CHARACTERS } from '../../core/transcript/changes.js';
import { describePace } from '../../core/transcript/pace.js';
import type { Api } from './api.js';
import { Notice } from './elements.js';

function Changes({ heard, meant, isOwn }: { heard: string; meant: string; isOwn?: boolean }): VNode {
  const changes = changesBetween(heard, meant);
  const who = isOwn ? 'You' : 'The speaker';
  if (changes.every(({ kind }) => kind === 'kept')) return <p class="hint">{who} confirmed what was heard.</p>;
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

/** Scoring takes the form off the page, and a correction that does not fit must come back to be mended. */
const drafts = new Map<string, string>();

function Correction({ api, takeId, transcript, onCorrected }: CorrectionProps): VNode {
  const [meant, setMeant] = useState(drafts.get(takeId) ?? transcript);
  const [problem, setProblem] = useState<string>();

  function send(event: Event): void {
    event.preventDefault();
    drafts.set(takeId, meant);
    api.json<TakeView>(`/takes/${takeId}/transcript`, 'PUT', { meant })
      .then(onCorrected, (error: Error) => setProblem(error.message));
  }

  return (
    <details>
      <summary>Correct the words</summary>
      <form class="stack" onSubmit={send}>
        <label class="field">
          What you meant to say
          <textarea
            rows={4}
            required
            maxLength={MAX_TRANSCRIPT_CHARACTERS}
            value={meant}
            onInput={(event) => setMeant(event.currentTarget.value)}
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
      <h3>What was heard</h3>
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
