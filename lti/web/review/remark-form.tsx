import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recording } from '../../../adapters/web/api.js';
import { Icon } from '../../../adapters/web/elements.js';
import { MAX_COMMENT_CHARACTERS } from '../../review/views.js';
import type { Remark, Review } from '../../views.js';
import { Problem } from '../actions.js';
import { CourseRecorder, useSession } from '../context.js';
import { SavedNote, TheirChange, useForm } from '../form.js';
import { pointsText, SpokenComment } from '../grade.js';

interface RemarkFormProps {
  review: Review;
  onSaved(): Promise<void>;
  onUnsaved(hasUnsaved: boolean): void;
}

interface Fields {
  percent: string;
  comment: string;
  voiceId: string | null;
}

const fieldsOf = (remark: Remark | null): Fields =>
  ({ percent: String(remark?.percent ?? ''), comment: remark?.comment ?? '', voiceId: remark?.voiceId ?? null });

const percentOf = ({ percent }: Fields): number | null => (percent === '' ? null : Number(percent));

export function RemarkForm({ review, onSaved, onUnsaved }: RemarkFormProps): VNode {
  const { api } = useSession();
  const { attemptId, attempts, remark, memberId, assignmentId } = review;
  const [speaking, setSpeaking] = useState<'idle' | 'unsent'>();
  const form = useForm(`student/${memberId}/remark/${assignmentId}`, fieldsOf(remark), (fields) => {
    const body = { ...fields, percent: percentOf(fields), seen: remark?.at ?? null, seenAttempts: attempts.length };
    return api.json(`/attempts/${attemptId}/remark`, 'PUT', body).finally(onSaved);
  });
  const { values: typed, edit } = form;
  const isUnsaved = form.isEdited || speaking === 'unsent';
  const percent = percentOf(typed);
  useLayoutEffect(() => {
    onUnsaved(isUnsaved);
    return () => onUnsaved(false);
  }, [isUnsaved]);

  async function attach(recording: Recording): Promise<void> {
    edit({ voiceId: (await api.upload(`/attempts/${attemptId}/voice`, recording, '')).id });
    setSpeaking(undefined);
  }

  const toggleVoice = (): void => (typed.voiceId ? edit({ voiceId: null }) : setSpeaking('idle'));

  function discard(): void {
    form.discard();
    setSpeaking(undefined);
  }

  return (
    <form class="remark-form stack" onSubmit={form.submit}>
      <TheirChange form={form}>
        {remark?.percent == null ? 'the automatic grade' : `${remark.percent}%, by ${remark.grader}`}, and{' '}
        {remark?.comment ? `“${remark.comment}”, by ${remark.author}` : 'no written comment'}
      </TheirChange>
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
        <button class="small primary" aria-disabled={form.isBusy} disabled={speaking === 'unsent'}>
          Save and send
        </button>
        {isUnsaved && (
          <button type="button" class="small" onClick={discard}>
            Discard
          </button>
        )}
        <SavedNote isSaved={form.isSaved && !isUnsaved} />
      </div>
      <Problem error={form.error} />
    </form>
  );
}
