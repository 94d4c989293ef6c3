import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../core/practice/outcome.js';
import type { Reference } from '../../core/reference.js';
import type { Assessment, WordResult } from '../../core/result.js';
import type { Recording } from './api.js';
import { Busy, Notice } from './elements.js';
import { showUnlessRecording } from './in-view.js';
import { say } from './language.js';
import { OutcomeNote } from './outcome.js';
import { Prompt } from './prompt.js';
import { Recorder } from './recorder.js';
import type { Spot } from './spot.js';
import { useTutor } from './tutor.js';
import { useLastTake } from './use-last-take.js';
import { useRemote } from './use-remote.js';
import { PlayButton } from './voice.js';

interface SayAgainProps {
  takeId: string;
  spot: Spot;
  /** The word that the spot is on. */
  word: WordResult;
  reference: Reference;
  judge(retry: Assessment): Outcome;
}

/** One word or phrase of a take, said alone. It makes a take of its own, so the first one's grade stays as it is. */
export function SayAgain({ takeId, spot, word, reference, judge }: SayAgainProps): VNode {
  const { api, maxUploadBytes, keeping, newWindow } = useTutor();
  // With its time, since a corrected transcript can put another word in this place.
  const name = `again/${takeId}/${spot}/${word.start}`;
  const path = `/takes/${takeId}/words/${spot}`;
  const { sent, setSent, remote: { value, error } } = useLastTake(name);
  const phrase = useRemote<string>(api, typeof spot === 'string' ? path : undefined).value;

  const [verdict, isAwaited] = [useRef<HTMLDivElement>(null), useRef(false)];
  // On a phone it would come below the screen. One that comes back with a reload moves nothing.
  useEffect(() => void (isAwaited.current && showUnlessRecording(verdict.current)), [value?.status, error?.message]);

  async function send(recording: Recording): Promise<void> {
    setSent({ id: (await api.upload(path, recording, word.text)).id });
    isAwaited.current = true;
  }

  const newTry = (): Promise<Blob> => api.blob(`/takes/${sent!.id}/audio`);
  return (
    <section class="say-again">
      {phrase && <Prompt text={phrase} />}
      <Recorder
        {...{ send, maxUploadBytes, newWindow }}
        keeping={keeping(name, word.text)}
        recordLabel={say('pages.again.record')}
        allowsFiles={false}
        sendsAtOnce
      >
        {sent && <PlayButton label={say('pages.again.hear')} parts={() => [newTry]} />}
      </Recorder>
      <div role="status" ref={verdict}>
        {sent && !value?.result && !error && <Busy>{say('pages.listening')}</Busy>}
        {value?.result && <OutcomeNote outcome={judge(value.result)} reference={reference} />}
        {error && (
          <Notice tone="poor">
            <p>{error.message}</p>
          </Notice>
        )}
      </div>
    </section>
  );
}
