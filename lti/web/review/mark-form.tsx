import type { VNode } from 'preact';
import { Problem } from '../actions.js';
import { SavedNote, TheirChange, useForm } from '../form.js';
import { useRuling, type RulingProps } from './ruling.js';

/** An instructor's own mark for the item at `place`, whether or not it was recorded. */
export function MarkForm({ place, ...props }: Omit<RulingProps, 'take'> & { place: number }): VNode {
  const { memberId, attemptId, assignment, takes, reckoning } = props.review;
  const { id: item } = assignment.items[place];
  const take = takes.find((each) => each.item === item);
  const setMark = take ? take.setMark : reckoning?.items[place].mark;
  const { send } = useRuling({ ...props, take: { item } });
  const form = useForm(`student/${memberId}/mark/${take?.id ?? `${attemptId}/${item}`}`,
    { mark: String(setMark ?? '') },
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
      <p class="hint">Out of 100. Leave it empty to keep {take ? 'the automatic mark' : 'the 0'}.</p>
      <Problem error={form.error} />
    </form>
  );
}
