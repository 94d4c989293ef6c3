import type { VNode } from 'preact';
import type { FlagPlace } from '../../../core/feedback/dismissals.js';
import { hasPointsToReturn } from '../../grades/policy.js';
import { flagsAt, unflaggedAt } from '../../review/flags.js';
import { Problem } from '../actions.js';
import { useRuling, type RulingProps } from './ruling.js';

/** One word's flags, for an instructor to dismiss or restore, and its other sounds, for an error that was missed. */
export function FlagList({ word, ...props }: RulingProps & { word: number }): VNode | null {
  const [{ assignment, remark }, { result, dismissed = [], missed = [], setMark }] = [props.review, props.take];
  const { error, rule } = useRuling(props);
  if (result?.status !== 'scored') return null;
  const [flags, others] = [flagsAt(result, word), unflaggedAt(result, word)];
  if (flags.length + others.length === 0) return null;
  const isAmong = (ruled: FlagPlace[], place: number): boolean =>
    ruled.some((flag) => flag.word === word && flag.place === place);
  const effect = remark?.percent != null || setMark !== undefined ? 'The grade that was set by hand stays.'
    : hasPointsToReturn(assignment, result, word) ? 'It also gives back the points that the flag took.'
      : 'It gives no points back here, so set your own mark if that should rise.';
  return (
    <div class="flags">
      {flags.map(({ place, label }) => (
        <button
          type="button"
          class="small"
          onClick={() => rule({ on: 'flag', word, place, label, isDismissed: !isAmong(dismissed, place) })}
        >
          {isAmong(dismissed, place) ? 'Restore' : 'Dismiss'}: {label}
        </button>
      ))}
      {flags.length > 0 && <p class="hint">Dismissing a flag changes the student’s feedback. {effect}</p>}
      {others.length > 0 && (
        <details class="hint" open={others.some(({ place }) => isAmong(missed, place)) || undefined}>
          <summary>Add an error that was missed</summary>
          <div class="row">
            {others.map(({ place, label }) => (
              <button
                type="button"
                class="small"
                aria-pressed={isAmong(missed, place)}
                onClick={() => rule({ on: 'missed', word, place, label, isAdded: !isAmong(missed, place) })}
              >
                <span class="unseen">Wrong: </span>
                {label}
              </button>
            ))}
          </div>
        </details>
      )}
      <Problem error={error} />
    </div>
  );
}
