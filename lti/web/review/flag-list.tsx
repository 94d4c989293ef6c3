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
  if (flags.length === 0) return null;
  return (
    <div class="flags">
      {flags.map(({ place, label }) => {
        const isDismissed = dismissed?.some((flag) => flag.word === word && flag.place === place) ?? false;
        const ruling = { item, word, place, isDismissed: !isDismissed };
        return (
          <button
            type="button"
            class="small"
            onClick={() => run(() => api.json(`/attempts/${attemptId}/flags`, 'PUT', ruling).then(onChange))}
          >
            {isDismissed ? 'Restore' : 'Dismiss'}: {label}
          </button>
        );
      })}
      <p class="hint">Dismissing a flag changes the feedback, but not the grade.</p>
      <Problem error={error} />
    </div>
  );
}
