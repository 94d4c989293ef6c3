import type { VNode } from 'preact';
import { flagsOf } from '../../../core/feedback/dismissals.js';
import type { TakeView } from '../../../core/take.js';
import { hasPointsToReturn } from '../../grades/policy.js';
import type { Review } from '../../views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';

interface FlagListProps {
  review: Review;
  take: TakeView;
  word: number;
  onChange(): void;
}

/** One word's flags, as the engine gave them, for an instructor to dismiss or restore. */
export function FlagList({ review, take, word, onChange }: FlagListProps): VNode | null {
  const [{ attemptId, assignment, remark }, { item, result, dismissed }] = [review, take];
  const { api } = useSession();
  const { error, run } = useAction();
  const flags = result?.status === 'scored' ? flagsOf(result.words[word]) : [];
  if (flags.length === 0 || result?.status !== 'scored') return null;
  const effect = remark?.percent != null ? 'The grade that was set by hand stays.'
    : hasPointsToReturn(assignment, result, word) ? 'It also gives back the points that the flag took.'
      : 'It gives no points back here, so set your own grade if that should rise.';
  return (
    <div class="flags">
      {flags.map(({ place, label }) => {
        const isDismissed = dismissed?.some((flag) => flag.word === word && flag.place === place) ?? false;
        const ruling = { item, word, place, label, isDismissed: !isDismissed };
        return (
          <button
            type="button"
            class="small"
            onClick={() => run(() => api.json(`/attempts/${attemptId}/flags`, 'PUT', ruling).finally(onChange))}
          >
            {isDismissed ? 'Restore' : 'Dismiss'}: {label}
          </button>
        );
      })}
      <p class="hint">Dismissing a flag changes the student’s feedback. {effect}</p>
      <Problem error={error} />
    </div>
  );
}
