// @ts-nocheck
// What there is to do today, and what will come back.
import type { VNode } from 'preact';
import { capitalised } from '../../../core/feedback/plain.js';
import type { Target } from '../../../core/practice/profile.js';
import { nameTarget } from '../../../core/practice/targets.js';
import type { LoopView } from '../../../core/practice/view.js';
import { countOf } from '../elements.js';
import { Worded } from '../wording.js';
import type { Loop } from './use-loop.js';

const FIRST_SHOWN = 8;
const MENDED_SHOWN = 5;

const TargetList = ({ rows }: { rows: { target: Target; when: string }[] }): VNode => (
  <ul class="coming-back">
    {rows.map(({ target, when }) => (
      <li>
        <span>
          <Worded wording={capitalised(nameTarget(target))} />
        </span>{' '}
        <span class={`tag ${{ now: 'info', mended: 'good' }[when] ?? 'plain'}`}>{when}</span>
      </li>
    ))}
  </ul>
);

function outlook({ due, minutes, cards, hasPractisedToday }: LoopView): string {
  const next = cards.length > 0 ? ` Come back ${cards[0].when}.` : '';
  if (due === 0) return hasPractisedToday ? `That is all for today.${next}` : `Nothing is due.${next}`;
  return hasPractisedToday
    ? `You have practised today. ${countOf(due, 'more thing')} can wait until tomorrow.`
    : `${countOf(due, 'thing')} to practise. Today’s round takes about ${countOf(minutes, 'minute')}.`;
}

export function Today({ loop, view }: { loop: Loop; view: LoopView }): VNode {
  const { isPlaced, due, hasPractisedToday, daysThisWeek, cards } = view;
  const isNew = !isPlaced && cards.length === 0 && !hasPractisedToday;
  const isWaiting = due > 0 && !hasPractisedToday;
  const mended = view.mended.slice(-MENDED_SHOWN).map((target) => ({ target, when: 'mended' }));
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>{isNew ? 'Find your sounds' : 'Today’s practice'}</h2>
        {daysThisWeek > 1 && <p class="tag good">{daysThisWeek} of the last 7 days</p>}
      </div>
      <p>
        {isNew
          ? 'Read five sentences that hold every sound of English. What is weak then comes back until it is mended.'
          : outlook(view)}
      </p>
      <div class="row actions">
        {!isNew && (
          <button type="button" class={isWaiting ? 'primary large' : ''} onClick={() => loop.act({ do: 'today' })}>
            {isWaiting ? 'Start' : due > 0 ? 'Practise more' : 'Read new sentences'}
          </button>
        )}
        <button type="button" class={isNew ? 'primary large' : 'quiet'} onClick={() => loop.act({ do: 'placement' })}>
          {isPlaced ? 'Repeat the placement reading' : 'Take the placement reading'}
        </button>
      </div>
      {cards.length + mended.length > 0 && <TargetList rows={[...cards.slice(0, FIRST_SHOWN), ...mended]} />}
      {cards.length > FIRST_SHOWN && (
        <details>
          <summary>{cards.length - FIRST_SHOWN} more</summary>
          <TargetList rows={cards.slice(FIRST_SHOWN)} />
        </details>
      )}
    </section>
  );
}
