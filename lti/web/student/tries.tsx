import type { VNode } from 'preact';
import { say } from '../../../adapters/web/language.js';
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
  if (status !== 'scored') return say(status === 'waiting' ? 'pages.try.scoring' : 'pages.try.retake');
  return isOverLimit ? say('pages.try.over-limit') : mark === null ? say('pages.try.recorded') : Math.round(mark);
}

export function Tries({ own: { tries, offered, pickedId }, shownId, onShow, onPick }: TriesProps): VNode {
  const shown = tries.find(({ id }) => id === shownId);
  const chosen = offered.length === 1 ? offered[0] : undefined;
  const isPicked = chosen !== undefined && chosen.id === pickedId;
  const mayPick = shown && shown !== chosen && isGradable(shown) && !shown.isOverLimit;
  return (
    <div class="tries row" role="group" aria-label={say('pages.try.list')}>
      {tries.map((take, index) => (
        <button type="button" class="small" aria-pressed={take === shown} onClick={() => onShow(take.id)}>
          {say('pages.try.name', { number: index + 1, outcome: outcomeOf(take) })}
          {take === chosen && tries.length > 1 && <span class="hint">{say('pages.try.chosen')}</span>}
        </button>
      ))}
      {(mayPick || isPicked) && (
        <button type="button" class="small quiet" onClick={() => onPick(mayPick ? shown.id : null)}>
          {say(mayPick ? 'pages.try.use' : 'pages.try.use-best')}
        </button>
      )}
    </div>
  );
}
