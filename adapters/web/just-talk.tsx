// The practice page's free speech.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { anyTopic } from '../../core/bank/topics.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import type { Reference } from '../../core/reference.js';
import { JUST_TALK } from '../../core/transcript/question.js';
import type { Recording } from './api.js';
import { Expired } from './expired.js';
import { IN_ENGLISH, say } from './language.js';
import { Recorder } from './recorder.js';
import { TakeResult } from './take-result.js';
import { useTutor } from './tutor.js';
import { useLastTake } from './use-last-take.js';

interface JustTalkProps {
  reference: Reference;
  active: boolean;
  onScored(takeId: string): void;
  onDrill(target: DrillTarget): void;
}

export function JustTalk({ reference, active, onScored, onDrill }: JustTalkProps): VNode {
  const { api, maxUploadBytes, keeping } = useTutor();
  const [topic, setTopic] = useState(() => anyTopic());
  const { sent, setSent, remote, scoredId, hasExpired } = useLastTake('talk');
  useEffect(() => void (scoredId && onScored(scoredId)), [scoredId]);

  const send = async (recording: Recording): Promise<void> =>
    setSent({ id: (await api.upload('/takes', recording, JUST_TALK, reference)).id });

  return (
    <div class="stack" hidden={!active}>
      <section class="card stack">
        <p>{say('pages.talk.lead')}</p>
        <p class="prompt" aria-live="polite" {...IN_ENGLISH}>{topic}</p>
        <Recorder send={send} maxUploadBytes={maxUploadBytes} keeping={keeping('talk', JUST_TALK)}>
          <button type="button" onClick={() => setTopic(anyTopic(topic))}>
            {say('pages.talk.another')}
          </button>
        </Recorder>
      </section>
      {hasExpired && <Expired />}
      <section class={sent && 'card stack'}>
        {sent && <h2>{say('pages.feedback.title')}</h2>}
        <TakeResult api={api} remote={remote} isOwn onDrill={onDrill} />
      </section>
    </div>
  );
}
