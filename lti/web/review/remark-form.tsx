import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recording } from '../../../adapters/web/api.js';
import { Icon, Notice } from '../../../adapters/web/elements.js';
import { MAX_COMMENT_CHARACTERS } from '../../review/views.js';
import type { Remark, Review } from '../../views.js';
import { Problem, useAction } from '../actions.js';
import { CourseRecorder, useSession } from '../context.js';
import { pointsText, SpokenComment } from '../grade.js';

interface RemarkFormProps {
  review: Review;
  onSaved(): void;
  onUnsaved(hasUnsaved: boolean): void;
}

interface Fields {
  percent: string;
  comment: string;
  voiceId: string | null;
}

const fieldsOf = (remark: Remark | null): Fields =>
  ({ percent: String(remark?.percent ?? ''), comment: remark?.comment ?? '', voiceId: remark?.voiceId ?? null });

function TheirChange({ remark }: { remark: Remark | null }): VNode {
  return (
    <Notice tone="fair">
      <p role="status">
        This was changed elsewhere while you were working. What you have entered is still here. Saved now:{' '}
        {remark?.percent == null ? 'the automatic grade' : `${remark.percent}%, by ${remark.grader}`}, and{' '}
        {remark?.comment ? `“${remark.comment}”, by ${remark.author}` : 'no written comment'}.
      </p>
    </Notice>
  );
}

/** Only what has been edited is held here, so a field that was left alone always shows, and saves, the latest. */
export function RemarkForm({ review, onSaved, onUnsaved }: RemarkFormProps): VNode {
  const { api } = useSession();
  const { attemptId, attempts, remark } = review;
  const version = remark?.at ?? null;
  const [draft, setDraft] = useState<{ edits: Partial<Fields>; begunAt: number | null; isSent?: boolean }>();
  const [speaking, setSpeaking] = useState<'idle' | 'unsent'>();
  const { isBusy, error, run } = useAction();
  const saved = fieldsOf(remark);
  // What was sent is shown until the server's own copy of it arrives.
  const open = draft?.isSent && draft.begunAt !== version ? undefined : draft;
  const typed = { ...saved, ...open?.edits };
  const isEdited = !draft?.isSent && JSON.stringify(typed) !== JSON.stringify(saved);
  const isUnsaved = isEdited || speaking === 'unsent';
  const percent = typed.percent === '' ? null : Number(typed.percent);
  useLayoutEffect(() => onUnsaved(isUnsaved), [isUnsaved]);

  const edit = (edits: Partial<Fields>): void => setDraft((latest) => (latest && !latest.isSent
    ? { ...latest, edits: { ...latest.edits, ...edits } } : { edits, begunAt: version }));

  function submit(event: Event): void {
    event.preventDefault();
    const body = { ...typed, percent, seen: version, seenAttempts: attempts.length };
    run(() => api.json(`/attempts/${attemptId}/remark`, 'PUT', body)
      .then(() => setDraft({ edits: typed, begunAt: version, isSent: true })).finally(onSaved));
  }

  async function attach(recording: Recording): Promise<void> {
    edit({ voiceId: (await api.upload(`/attempts/${attemptId}/voice`, recording, '')).id });
    setSpeaking(undefined);
  }

  const toggleVoice = (): void => (typed.voiceId ? edit({ voiceId: null }) : setSpeaking('idle'));

  function discard(): void {
    setDraft(undefined);
    setSpeaking(undefined);
  }

  return (
    <form class="remark-form stack" onSubmit={submit}>
      {isEdited && draft!.begunAt !== version && <TheirChange remark={remark} />}
      <label class="field">
        Your grade (%)
        <input
          type="number"
          min={0}
          max={100}
          step="any"
          value={typed.percent}
          onInput={(event) => edit({ percent: event.currentTarget.value })}
        />
        <span class="hint">
          {percent === null
            ? 'Leave it empty to keep the automatic grade.'
            : `${pointsText(percent, review.assignment.points)}. Later attempts will not replace it.`}
        </span>
      </label>
      <label class="field">
        Comment to the student
        <textarea
          rows={3}
          maxLength={MAX_COMMENT_CHARACTERS}
          value={typed.comment}
          onInput={(event) => edit({ comment: event.currentTarget.value })}
        />
      </label>
      {typed.voiceId && <SpokenComment id={typed.voiceId} />}
      {speaking ? (
        <CourseRecorder
          send={attach}
          keptAs={[`comment/${review.attemptId}`, '']}
          sendLabel="Attach it"
          onUnsent={(hasUnsent) => setSpeaking((now) => now && (hasUnsent ? 'unsent' : 'idle'))}
        />
      ) : (
        <p>
          <button type="button" class="small" onClick={toggleVoice}>
            <Icon name="microphone" />
            {typed.voiceId ? 'Remove the spoken comment' : 'Add a spoken comment'}
          </button>
        </p>
      )}
      <div class="row">
        <button class="small primary" aria-disabled={isBusy} disabled={speaking === 'unsent'}>
          Save and send
        </button>
        {isUnsaved && (
          <button type="button" class="small" onClick={discard}>
            Discard
          </button>
        )}
        <p class="hint" role="status">
          {draft?.isSent && !isUnsaved && 'Saved.'}
        </p>
      </div>
      <Problem error={error} />
    </form>
  );
}
