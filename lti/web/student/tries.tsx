import type { VNode } from 'preact';
import { isGradable } from '../../grades/policy.js';
import type { Try } from '../../grades/views.js';
import type { ItemWork } from './offer.js';

interface TriesProps {
  own: ItemWork;
  shownId?: string;
  onShow(id: string): void;
  /** Null goes back to the best. */
  onPick(id: string | null): void;
}

function outcomeOf({ status, mark, isOverLimit }: Try): string | number {
  if (status !== 'scored') return status === 'waiting' ? 'scoring' : 'retake';
  return isOverLimit ? 'over the limit' : mark === null ? 'recorded' : Math.round(mark);
}

export function Tries({ own: { tries, offered, pickedId }, shownId, onShow, onPick }: TriesProps): VNode {
  const shown = tries.find(({ id }) => id === shownId);
  const chosen = offered.length === 1 ? offered[0] : undefined;
  const isPicked = chosen !== undefined && chosen.id === pickedId;
  const mayPick = shown && shown !== chosen && isGradable(shown) && !shown.isOverLimit;
  return (
    <div class="tries row" role="group" aria-label="Your tries">
      {tries.map((take, index) => (
        <button type="button" class="small" aria-pressed={take === shown} onClick={() => onShow(take.id)}>
          Try {index + 1}: {outcomeOf(take)}
          {take === chosen && tries.length > 1 && <span class="hint">to hand in</span>}
        </button>
      ))}
      {(mayPick || isPicked) && (
        <button type="button" class="small quiet" onClick={() => onPick(mayPick ? shown.id : null)}>
          {mayPick ? 'Use this try instead' : 'Use my best try'}
        </button>
      )}
    </div>
  );
}
