// What free speech was heard as, and what its speaker changed in that.
import type { VNode } from 'preact';
import { correctionFaultOf, describePace } from '../../core/feedback/messages/recording.js';
import type { Scored } from '../../core/result.js';
import { changesBetween, type Change } from '../../core/transcript/changes.js';
import { CorrectAll, type Correction } from './correction.js';
import { Notice } from './elements.js';
import { English, IN_ENGLISH, say } from './language.js';

function Changed({ kind, text }: Change): VNode {
  if (kind === 'kept') return <English>{text}</English>;
  const Tag = kind === 'added' ? 'ins' : 'del';
  return <Tag><span class="unseen">{say(`pages.transcript.${kind}`)} </span><English>{text}</English></Tag>;
}

function Changes({ heard, meant, isOwn }: { heard: string; meant: string; isOwn?: boolean }): VNode {
  const changes = changesBetween(heard, meant);
  const who = isOwn ? 'you' : 'speaker';
  if (changes.every(({ kind }) => kind === 'kept')) {
    return <p class="hint">{say('pages.transcript.confirmed', { who })}</p>;
  }
  return (
    <>
      <p class="hint">{say('pages.transcript.corrected', { who })}</p>
      <p class="transcript" dir="ltr">
        {changes.map((change) => [<Changed {...change} />, ' '])}
      </p>
    </>
  );
}

interface TranscriptProps {
  result: Scored;
  isOwn?: boolean;
  correction?: Correction;
}

export function Transcript({ result, isOwn, correction }: TranscriptProps): VNode | null {
  const { transcript, firstTranscript, pace } = result;
  const fault = correctionFaultOf(result);
  if (!pace) return null;
  return (
    <section class="stack">
      <h3 tabIndex={-1}>{say('pages.transcript.title')}</h3>
      {fault && isOwn && (
        <Notice tone="fair">
          <p role="alert">{say(fault)}</p>
        </Notice>
      )}
      {!transcript ? <p class="hint">{say('pages.transcript.deleted')}</p>
        : firstTranscript === undefined ? <p class="transcript" {...IN_ENGLISH}>{transcript}</p>
          : <Changes heard={firstTranscript} meant={transcript} isOwn={isOwn} />}
      <p class="hint">{say(describePace(pace))} {say('pages.transcript.scope')}</p>
      {correction && <CorrectAll correction={correction} />}
    </section>
  );
}
