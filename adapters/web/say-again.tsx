import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { failedSounds, judgeStep } from '../../core/practice/judge.js';
import type { WordResult } from '../../core/result.js';
import type { Recording } from './api.js';
import { Busy, Notice } from './elements.js';
import { showUnlessRecording } from './in-view.js';
import { OutcomeNote } from './outcome.js';
import { Recorder } from './recorder.js';
import { useTutor } from './tutor.js';
import { useLastTake } from './use-last-take.js';
import { PlayButton } from './voice.js';

/** One word of a take, said alone. It makes a take of its own, so the first one and its grade stay as they are. */
export function SayAgain({ takeId, place, word }: { takeId: string; place: number; word: WordResult }): VNode {
  const { api, maxUploadBytes, keeping, newWindow } = useTutor();
  // With its time, since a corrected transcript can put another word in this place.
  const name = `again/${takeId}/${place}/${word.start}`;
  const { sent, setSent, remote: { value, error } } = useLastTake(name);
  const target = { kind: 'word' as const, text: word.text, sounds: failedSounds(word) };

  const [verdict, isAwaited] = [useRef<HTMLDivElement>(null), useRef(false)];
  // On a phone it would come below the screen. One that comes back with a reload moves nothing.
  useEffect(() => void (isAwaited.current && showUnlessRecording(verdict.current)), [value?.status, error?.message]);

  async function send(recording: Recording): Promise<void> {
    setSent({ id: (await api.upload(`/takes/${takeId}/words/${place}`, recording, word.text)).id });
    isAwaited.current = true;
  }

  return (
    <section class="say-again">
      <Recorder
        {...{ send, maxUploadBytes, newWindow }}
        keeping={keeping(name, word.text)}
        recordLabel="Say it again"
        allowsFiles={false}
        sendsAtOnce
      >
        {sent && <PlayButton label="Hear your new try" parts={() => [() => api.blob(`/takes/${sent.id}/audio`)]} />}
      </Recorder>
      <div role="status" ref={verdict}>
        {sent && !value?.result && !error && <Busy>Listening…</Busy>}
        {value?.result && <OutcomeNote outcome={judgeStep({ target, form: 'word' }, value.result)} />}
        {error && (
          <Notice tone="poor">
            <p>{error.message}</p>
          </Notice>
        )}
      </div>
    </section>
  );
}
