// The practice loop, as the practice page and a course both show it.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../core/feedback/plain.js';
import type { Summary } from '../../../core/practice/loop.js';
import { nameTarget } from '../../../core/practice/targets.js';
import type { LoopView, RoundView } from '../../../core/practice/view.js';
import { Busy, countOf, Notice } from '../elements.js';
import { Worded } from '../wording.js';
import { DrillChoice } from './drill-choice.js';
import { SoundsOverTime } from './progress.js';
import { RoundCard } from './round.js';
import type { Loop } from './use-loop.js';

/** For the button or tab that leads here. */
export const loopLabel = ({ view }: Loop): string => `Today’s practice${view?.due ? ` (${view.due} due)` : ''}`;

function SummaryCard({ summary, onAnother }: { summary: Summary; onAnother?(): void }): VNode {
  const { title, right, of, lines } = summary;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <section class="card stack">
      <h2 ref={heading} tabIndex={-1}>
        Done. {title}
      </h2>
      {of > 0 && <p>{right} of {of} right.</p>}
      {lines.map((line) => (
        <p>
          <Worded wording={line} />
        </p>
      ))}
      {onAnother && (
        <p>
          <button type="button" onClick={onAnother}>
            Another round
          </button>
        </p>
      )}
    </section>
  );
}

function Today({ loop, view: { isPlaced, due, minutes, cards, mended } }: { loop: Loop; view: LoopView }): VNode {
  const isNew = !isPlaced && cards.length === 0;
  const what = due > 0 ? `${countOf(due, 'thing')} to practise` : 'Nothing is due, but you can read some new sentences';
  return (
    <section class="card stack">
      <h2>{isNew ? 'Find your sounds' : 'Today’s practice'}</h2>
      <p>
        {isNew
          ? 'Read five sentences that hold every sound of English. What is weak then comes back until it is mended.'
          : `${what}. About ${countOf(minutes, 'minute')}.`}
      </p>
      <div class="row">
        {!isNew && (
          <button type="button" class="primary large" onClick={() => loop.act({ do: 'today' })}>
            Start
          </button>
        )}
        <button type="button" class={isNew ? 'primary large' : undefined} onClick={() => loop.act({ do: 'placement' })}>
          {isPlaced ? 'Repeat the placement reading' : 'Take the placement reading'}
        </button>
      </div>
      {cards.length + mended.length > 0 && (
        <ul class="coming-back">
          {[...cards, ...mended.slice(-5).map((target) => ({ target, when: undefined }))].map(({ target, when }) => (
            <li>
              <span>
                <Worded wording={capitalised(nameTarget(target))} />
              </span>{' '}
              <span class={`tag ${!when ? 'good' : when === 'now' ? 'info' : 'plain'}`}>{when ?? 'mended'}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Forget({ loop }: { loop: Loop }): VNode {
  const [isAsking, setAsking] = useState(false);
  function forget(): void {
    setAsking(false);
    loop.act({ do: 'forget' });
  }
  return (
    <div class="row">
      <button type="button" class="small quiet" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        Forget my practice
      </button>
      {isAsking && (
        <button type="button" class="small" onClick={forget}>
          Yes, delete my list and my sounds’ history
        </button>
      )}
    </div>
  );
}

/** `onSave` offers a copy of what is kept, where no other download holds it. */
export function LoopPanel({ loop, active, onSave }: { loop: Loop; active: boolean; onSave?(): void }): VNode {
  const { view, answer, summary, error } = loop;
  // An answer belongs to the step before the one that the server has moved on to.
  const shown = useRef<RoundView | undefined>(undefined);
  const lastKind = useRef<RoundView['kind'] | undefined>(undefined);
  if (!answer || answer.repeats || !shown.current) shown.current = view?.round;
  lastKind.current = shown.current?.kind ?? lastKind.current;
  const target = lastKind.current === 'drill' ? view?.lastDrill : undefined;
  useEffect(() => void (active && view && loop.act({ do: 'look' })), [active]);
  return (
    <div class="stack loop" hidden={!active}>
      {error && (
        <Notice tone="poor">
          <p>{error.message}</p>
          <button type="button" class="small" onClick={() => loop.act({ do: 'look' })}>
            Try again
          </button>
        </Notice>
      )}
      {!view && !error && <Busy>Loading…</Busy>}
      {shown.current && <RoundCard loop={loop} round={shown.current} active={active} />}
      {!shown.current && view && active && (
        <>
          {summary && (summary.of > 0 || summary.lines.length > 0) && (
            <SummaryCard summary={summary} onAnother={target && (() => loop.act({ do: 'drill', target }))} />
          )}
          <Today loop={loop} view={view} />
          <DrillChoice suggestion={view.suggestion} onDrill={(chosen) => loop.act({ do: 'drill', target: chosen })} />
          {view.sounds.length > 0 && <SoundsOverTime sounds={view.sounds} />}
        </>
      )}
      {!shown.current && Boolean(error ?? view?.sounds.length) && (
        <div class="row">
          {onSave && (
            <button type="button" class="small quiet" onClick={onSave}>
              Download my practice
            </button>
          )}
          <Forget loop={loop} />
        </div>
      )}
    </div>
  );
}
