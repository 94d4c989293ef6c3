import type { VNode } from 'preact';
import { flagsOf } from '../../../core/feedback/dismissals.js';
import type { TakeView } from '../../../core/take.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';

interface FlagListProps {
  attemptId: string;
  take: TakeView;
  word: number;
  onChange(): void;
}

/** One word's flags, as the engine gave them, for an instructor to dismiss or restore. */
export function FlagList({ attemptId, take, word, onChange }: FlagListProps): VNode | null {
  const { item, result, dismissed } = take;
  const { api } = useSession();
  const { error, run } = useAction();
  const flags = result?.status === 'scored' ? flagsOf(result.words[word]) : [];
  if (flags.length === 0 || result?.status !== 'scored') return null;
  const { phones, stress } = result.words[word];
  const hasCost = [...phones, stress].some((flagged) => flagged?.cost);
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
      <p class="hint">
        {hasCost ? 'Dismissing a flag gives back the points that it took, and changes the student’s feedback.'
          : 'This older result does not say what the flag cost. Dismiss it, and set your own grade if it should rise.'}
      </p>
      <Problem error={error} />
    </div>
  );
}
