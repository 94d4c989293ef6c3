import type { VNode } from 'preact';
import { Problem } from '../actions.js';
import { SavedNote, TheirChange, useForm } from '../form.js';
import { useRuling, type RulingProps } from './ruling.js';

/** An instructor's own mark for one recording. */
export function MarkForm(props: RulingProps): VNode {
  const { review: { memberId }, take: { id, setMark } } = props;
  const { send } = useRuling(props);
  const form = useForm(`student/${memberId}/mark/${id}`, { mark: String(setMark ?? '') },
    ({ mark }) => send({ on: 'mark', mark: mark === '' ? null : Number(mark), seen: setMark ?? null }));
  return (
    <form class="mark-form stack" onSubmit={form.submit}>
      <TheirChange form={form}>{setMark ?? 'the automatic mark'}</TheirChange>
      <div class="row ready-sets">
        <label class="field">
          Your mark for this item
          <input
            type="number"
            min={0}
            max={100}
            step="any"
            value={form.values.mark}
            onInput={(event) => form.edit({ mark: event.currentTarget.value })}
          />
        </label>
        <button class="small" aria-disabled={form.isBusy}>
          Save the mark
        </button>
        <SavedNote isSaved={form.isSaved} />
      </div>
      <p class="hint">Out of 100. Leave it empty to keep the automatic mark.</p>
      <Problem error={form.error} />
    </form>
  );
}
