// @ts-nocheck
// The practice page's reading of any text.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PHRASES } from '../../core/bank/phrases.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import { MAX_TEXT_CHARACTERS, plainText } from '../../core/take.js';
import { newRecording, type Recording } from './api.js';
import { Icon, Notice } from './elements.js';
import { Expired } from './expired.js';
import { TakeResult } from './feedback.js';
import { IN_ENGLISH, say } from './language.js';
import { Prompt } from './prompt.js';
import { Recorder } from './recorder.js';
import { useTabState } from './tab-state.js';
import { useTutor } from './tutor.js';
import { useLastTake } from './use-last-take.js';
import { Hear } from './voice.js';

/** Not those with a fixed pronunciation, whose braces would show in the box. */
const SENTENCES = PHRASES.intermediate.trim().split(/\n\s*/).filter((sentence) => sentence === plainText(sentence));

function anotherSentence(current: string): string {
  const others = SENTENCES.filter((sentence) => sentence !== current);
  return others[Math.floor(Math.random() * others.length)];
}

interface OwnTextProps {
  sampleText: string;
  active: boolean;
  onScored(takeId: string): void;
  onDrill(target: DrillTarget): void;
}

export function OwnText({ sampleText, active, onScored, onDrill }: OwnTextProps): VNode {
  const { api, maxUploadBytes, keeping } = useTutor();
  const [text = sampleText, setText] = useTabState<string>('text');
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
    const { id } = await api.upload('/takes', recording, reading);
    setSent({ id, text: reading, isSample: recording.blob.type === 'sample' });
    setLastRecording(recording);
  }

  async function trySample(): Promise<void> {
    await send(newRecording(new Blob([await api.blob('/sample')], { type: 'sample' })), sampleText);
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
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {/* Not over a text of the learner's own, which it would lose. */}
        {[sampleText, '', ...SENTENCES].includes(text) && (
          <button type="button" class="link suggest" onClick={() => setText(anotherSentence(text))}>
            {say('pages.text.suggest')}
          </button>
        )}
        <Prompt text={text} />
        <Hear text={text} />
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
