// What there is to do today, what will come back, and what has been achieved.
import type { VNode } from 'preact';
import { capitalised } from '../../../core/feedback/messages/joining.js';
import type { CardTarget } from '../../../core/practice/profile.js';
import type { LoopView } from '../../../core/practice/view.js';
import { nameOf, whenDue } from '../../../core/practice/wording.js';
import { say } from '../language.js';
import { Worded } from '../wording.js';
import { Plan } from './plan.js';
import type { Loop } from './use-loop.js';

const FIRST_SHOWN = 8;
const MASTERED_SHOWN = 5;

/** One that has no `days` until it comes back is mastered. */
const TargetList = ({ rows }: { rows: { target: CardTarget; days?: number }[] }): VNode => (
  <ul class="coming-back">
    {rows.map(({ target, days }) => (
      <li>
        <span>
          <Worded message={capitalised(nameOf(target))} />
        </span>{' '}
        {days === undefined ? <span class="tag good">{say('pages.today.mastered')}</span>
          : <span class={days === 0 ? 'tag info' : 'tag plain'}>{say(whenDue(days))}</span>}
      </li>
    ))}
  </ul>
);

function outlook({ due, settings: { minutes }, cards, hasPractisedToday }: LoopView): string {
  if (!hasPractisedToday) return say('pages.today.ready', { minutes });
  if (due > 0 || cards.length === 0) return say('pages.today.done');
  return say('pages.today.come-back', { when: whenDue(cards[0].days) });
}

const Welcome = ({ loop, view }: { loop: Loop; view: LoopView }): VNode => (
  <section class="card stack">
    <h2>{say('practice.title.placement')}</h2>
    <p>{say('pages.today.welcome')}</p>
    <Plan loop={loop} view={view} />
    <div class="row actions">
      <button type="button" class="primary large" onClick={() => loop.act({ do: 'placement' })}>
        {say('pages.today.place')}
      </button>
    </div>
  </section>
);

export function Today({ loop, view }: { loop: Loop; view: LoopView }): VNode {
  const { isPlaced, hasPractisedToday, daysPractised, cards, mastered } = view;
  if (!isPlaced && cards.length === 0 && !hasPractisedToday) return <Welcome loop={loop} view={view} />;
  const rows = [...cards.slice(0, FIRST_SHOWN), ...mastered.slice(-MASTERED_SHOWN).map((target) => ({ target }))];
  return (
    <section class="card stack">
      <h2>{say('practice.title.today')}</h2>
      <dl class="achieved">
        <div><dt>{say('pages.today.days')}</dt><dd>{daysPractised}</dd></div>
        <div><dt>{say('pages.today.sounds')}</dt><dd>{mastered.length}</dd></div>
      </dl>
      <p>{outlook(view)}</p>
      <div class="row actions">
        <button
          type="button"
          class={hasPractisedToday ? undefined : 'primary large'}
          onClick={() => loop.act({ do: 'today' })}
        >
          {say(hasPractisedToday ? 'pages.today.more' : 'pages.today.start')}
        </button>
        <button type="button" class="quiet" onClick={() => loop.act({ do: 'placement' })}>
          {say(isPlaced ? 'pages.today.place-again' : 'pages.today.place')}
        </button>
      </div>
      {rows.length > 0 && <TargetList rows={rows} />}
      {cards.length > FIRST_SHOWN && (
        <details>
          <summary>{say('text.more', { count: cards.length - FIRST_SHOWN })}</summary>
          <TargetList rows={cards.slice(FIRST_SHOWN)} />
        </details>
      )}
      <details>
        <summary>{say('pages.plan.change')}</summary>
        <Plan loop={loop} view={view} />
      </details>
    </section>
  );
}
