import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_TEXT_CHARACTERS } from '../../core/take.js';
import { Api, newRecording, type Recording } from './api.js';
import { Brand, Icon, Notice, Privacy } from './elements.js';
import { TakeResult } from './feedback.js';
import { Recorder } from './recorder.js';
import { appElement, startData } from './start.js';
import { useTake } from './use-remote.js';

const api = new Api('/api/practice');

function Practice({ sampleText, maxUploadBytes }: { sampleText: string; maxUploadBytes: number }): VNode {
  const [text, setText] = useState(sampleText);
  const [sent, setSent] = useState<{ id: string; recording: Recording; text: string }>();
  const [problem, setProblem] = useState<string>();
  const remote = useTake(api, sent?.id);
  const isSample = sent?.recording.blob.type === 'sample';

  async function send(recording: Recording, reading = text): Promise<void> {
    setProblem(undefined);
    setSent({ id: (await api.upload('/takes', recording, reading)).id, recording, text: reading });
  }

  async function trySample(): Promise<void> {
    setText(sampleText);
    await send(newRecording(new Blob([await api.blob('/sample')], { type: 'sample' })), sampleText);
  }

  const reporting = (action: () => Promise<void>) => (): void =>
    void action().catch((error: Error) => setProblem(error.message));
  const mayFitNewText = sent && sent.text !== text && remote.value?.result && remote.value.status !== 'scored';
  return (
    <div class="page narrow">
      <header>
        <Brand />
        <h1>Hear what a listener hears</h1>
        <p class="lead">Read something aloud in English. See which sounds were off, and how to fix them.</p>
      </header>
      <main class="stack">
        <section class="card stack">
          <label class="field">
            Text to read
            <textarea
              class="prompt-input"
              rows={2}
              maxLength={MAX_TEXT_CHARACTERS}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <Recorder send={send} maxUploadBytes={maxUploadBytes}>
            <button type="button" onClick={reporting(trySample)}>
              <Icon name="play" />
              Try the sample
            </button>
            {mayFitNewText && (
              <button type="button" onClick={reporting(() => send(sent.recording))}>
                Score it against this text
              </button>
            )}
          </Recorder>
          {problem && (
            <Notice tone="poor">
              <p>{problem}</p>
            </Notice>
          )}
        </section>
        <section class={sent && 'card stack'}>
          {sent && <h2>Feedback</h2>}
          {isSample && <p class="hint">The sample is a synthetic voice that says “sink” for “think”.</p>}
          <TakeResult api={api} remote={remote} name={isSample ? 'The sample' : undefined} />
        </section>
      </main>
      <Privacy>Your recording is scored on this server and deleted after an hour. It goes to no one else.</Privacy>
    </div>
  );
}

render(<Practice {...startData()} />, appElement());
