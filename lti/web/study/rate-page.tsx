import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { Player, usePlayback } from '../../../adapters/web/player.js';
import { Prompt } from '../../../adapters/web/prompt.js';
import type { BlindRecording } from '../../study/views.js';
import { Problem, useAction, Waiting } from '../actions.js';
import { useSession } from '../context.js';
import { Header } from '../layout.js';

interface TrialProps {
  recording: BlindRecording;
  onRate(rating: number): void;
  onSkip(): void;
}

function Trial({ recording, onRate, onSkip }: TrialProps): VNode {
  const playback = usePlayback(useSession().api, recording.id);
  const slider = useRef<HTMLInputElement>(null);
  // Unset until it is moved, so that a repeated Enter cannot rate a recording that was never judged.
  const [rating, setRating] = useState<number>();
  useEffect(() => slider.current!.focus(), []);
  useEffect(() => {
    if (playback.duration > 0) playback.toggle();
  }, [playback.duration]);

  function submit(event: Event): void {
    event.preventDefault();
    if (rating !== undefined) onRate(rating);
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <Prompt text={recording.text} />
      <Player playback={playback} name="Recording" />
      <div class="rating">
        <label for="rating">Rate the accent</label>
        <p class="grade" aria-hidden="true">
          <strong>{rating ?? '–'}</strong>
        </p>
        <input
          id="rating"
          ref={slider}
          type="range"
          aria-describedby="rating-low rating-high"
          value={rating ?? 50}
          onInput={(event) => setRating(event.currentTarget.valueAsNumber)}
          onClick={(event) => setRating(event.currentTarget.valueAsNumber)}
          onKeyDown={(event) => event.key === 'Enter' && submit(event)}
        />
        <span id="rating-low">0: heavy foreign accent</span>
        <span id="rating-high">100: no accent heard</span>
      </div>
      <div class="row">
        <button class="primary" disabled={rating === undefined}>
          Save and go on
        </button>
        <button type="button" onClick={onSkip}>
          Skip
        </button>
        <p class="hint">The arrow keys, Page Up and Page Down move the slider. Enter saves.</p>
      </div>
    </form>
  );
}

export function RatePage({ onBack }: { onBack(): void }): VNode {
  const { api } = useSession();
  const [recording, setRecording] = useState<BlindRecording | null>();
  const [rated, setRated] = useState<BlindRecording[]>([]);
  const [skipped] = useState<string[]>([]);
  const { error, run } = useAction();
  const next = (): Promise<void> =>
    api.json<BlindRecording | null>('/study/next', 'POST', { skipped }).then(setRecording);
  useEffect(() => run(next), []);

  async function rate(rating: number): Promise<void> {
    await api.json(`/study/ratings/${recording!.id}`, 'PUT', { rating });
    setRated([...rated.filter(({ id }) => id !== recording!.id), recording!]);
    await next();
  }

  function skip(): Promise<void> {
    skipped.push(recording!.id);
    return next();
  }

  return (
    <div class="page narrow">
      <Header title="Rate recordings" lead="You see no name and no score. Your ratings change no existing grade.">
        <button type="button" onClick={onBack}>
          Finish
        </button>
      </Header>
      <main class="stack">
        {recording === undefined ? <Waiting error={error} /> : <Problem error={error} />}
        {recording && (
          <Trial
            key={recording.id}
            recording={recording}
            onRate={(rating) => run(() => rate(rating))}
            onSkip={() => run(skip)}
          />
        )}
        {recording === null && (
          <Notice tone="good">
            <p>There is nothing more to rate for now.</p>
          </Notice>
        )}
        <div class="row">
          <p class="hint" role="status">
            {rated.length > 0 && `${countOf(rated.length, 'rating')} saved.`}
          </p>
          {rated.length > 0 && (
            <button type="button" class="small quiet" onClick={() => setRecording(rated.at(-1))}>
              Rate the last one again
            </button>
          )}
        </div>
      </main>
    </div>
  );
}
