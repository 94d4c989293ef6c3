import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { failedSounds, judgeStep } from '../../core/practice/judge.js';
import type { WordResult } from '../../core/result.js';
import type { Recording } from './api.js';
import { Busy, Notice } from './elements.js';
import { OutcomeNote } from './outcome.js';
import { Recorder } from './recorder.js';
import { useTutor } from './tutor.js';
import { useTake } from './use-remote.js';
import { PlayButton } from './voice.js';

/** One word of a take, said alone. It makes a take of its own, so the first one and its grade stay as they are. */
export function SayAgain({ takeId, place, word }: { takeId: string; place: number; word: WordResult }): VNode {
  const { api, maxUploadBytes, newWindow } = useTutor();
  const [said, setSaid] = useState<{ id: string; blob: Blob }>();
  const { value, error } = useTake(api, said?.id);
  const target = { kind: 'word' as const, text: word.text, sounds: failedSounds(word) };

  async function send(recording: Recording): Promise<void> {
    const { id } = await api.upload(`/takes/${takeId}/words/${place}`, recording, word.text);
    setSaid({ id, blob: recording.blob });
  }

  return (
    <section class="say-again">
      <Recorder
        send={send}
        maxUploadBytes={maxUploadBytes}
        newWindow={newWindow}
        recordLabel="Say it again"
        allowsFiles={false}
        sendsAtOnce
      >
        {said && <PlayButton label="Hear your new try" parts={() => [() => Promise.resolve(said.blob)]} />}
      </Recorder>
      <div role="status">
        {said && !value?.result && !error && <Busy>Listening…</Busy>}
        {value?.result && <OutcomeNote outcome={judgeStep({ target, form: 'word' }, value.result)} />}
      </div>
      {error && (
        <Notice tone="poor">
          <p>{error.message}</p>
        </Notice>
      )}
    </section>
  );
}
