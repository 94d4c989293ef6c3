// The practice page's reading of any text.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DrillTarget } from '../../core/practice/profile.js';
import type { Reference } from '../../core/reference.js';
import { MAX_TEXT_CHARACTERS, plainText } from '../../core/take.js';
import { newRecording, type Recording } from './api.js';
import { Icon, Notice } from './elements.js';
import { Expired } from './expired.js';
import { IN_ENGLISH, say } from './language.js';
import { Prompt } from './prompt.js';
import { Recorder } from './recorder.js';
import { useTabState } from './tab-state.js';
import { TakeResult } from './take-result.js';
import { useTutor } from './tutor.js';
import { useLastTake } from './use-last-take.js';
import { Hear } from './voice.js';

interface OwnTextProps {
  sampleText: string;
  reference: Reference;
  active: boolean;
  /** Gives the next prompt of the learner's plan. */
  suggest(): Promise<string>;
  onScored(takeId: string): void;
  onDrill(target: DrillTarget): void;
}

export function OwnText({ sampleText, reference, active, suggest, onScored, onDrill }: OwnTextProps): VNode {
  const { api, maxUploadBytes, keeping } = useTutor();
  const [text = sampleText, setText] = useTabState<string>('text');
  const [suggested, setSuggested] = useTabState<string>('suggested');
  const { sent, setSent, remote, scoredId, hasExpired } =
    useLastTake<{ id: string; text: string; isSample: boolean }>('reading');
  const [lastRecording, setLastRecording] = useState<Recording>();
  const [problem, setProblem] = useState<Error>();
  const isSample = sent?.isSample;
  useEffect(() => void (scoredId && !isSample && onScored(scoredId)), [scoredId]);

  async function send(recording: Recording, reading = recording.readText ?? text): Promise<void> {
    // If one from before a reload is refused for its text, the next try has what is in the box by then.
    delete recording.readText;
    setProblem(undefined);
    const { id } = await api.upload('/takes', recording, reading, reference);
    setSent({ id, text: reading, isSample: recording.blob.type === 'sample' });
    setLastRecording(recording);
  }

  async function trySample(): Promise<void> {
    await send(newRecording(new Blob([await api.blob('/sample')], { type: 'sample' })), sampleText);
  }

  async function takeSuggestion(): Promise<void> {
    const prompt = await suggest();
    setSuggested(prompt);
    setText(prompt);
  }

  const reporting = (action: () => Promise<void>) => (): void => void action().catch(setProblem);
  const mayFitNewText = sent && sent.text !== text && remote.value?.result && remote.value.status !== 'scored';
  return (
    <div class="stack" hidden={!active}>
      <section class="card stack own-text">
        <label class="field">
          {say('pages.text.label')}
          <textarea
            {...IN_ENGLISH}
            class="prompt-input"
            rows={2}
            maxLength={MAX_TEXT_CHARACTERS}
            value={text === suggested ? plainText(text) : text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {/* Not over a text of the learner's own, which it would lose. */}
        {[sampleText, '', suggested].includes(text) && (
          <button type="button" class="link suggest" onClick={reporting(takeSuggestion)}>
            {say('pages.text.suggest')}
          </button>
        )}
        <Prompt text={text} />
        <Hear text={text} reference={reference} />
        <Recorder send={send} maxUploadBytes={maxUploadBytes} keeping={keeping('text', text)}>
          <button type="button" onClick={reporting(trySample)}>
            <Icon name="play" />
            {say('pages.text.sample')}
          </button>
          {mayFitNewText && lastRecording && (
            <button type="button" onClick={reporting(() => send(lastRecording))}>
              {say('pages.text.rescore')}
            </button>
          )}
        </Recorder>
        {problem && (
          <Notice tone="poor">
            <p>{problem.message}</p>
          </Notice>
        )}
      </section>
      {hasExpired && <Expired />}
      <section class={sent && 'card stack'}>
        {sent && <h2>{say('pages.feedback.title')}</h2>}
        {isSample && <p class="hint">{say('pages.text.about-sample')}</p>}
        <TakeResult {...{ api, remote, onDrill }} name={isSample ? say('pages.text.sample-name') : undefined} isOwn />
      </section>
    </div>
  );
}
