// @ts-nocheck
// The practice loop, as the practice page and a course both show it.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Summary } from '../../../core/practice/loop.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import type { RoundView } from '../../../core/practice/view.js';
import { Busy, Icon, Notice } from '../elements.js';
import { showUnlessRecording } from '../in-view.js';
import { Worded } from '../wording.js';
import { DrillChoice } from './drill-choice.js';
import { Kept, type KeptProps } from './kept.js';
import { SoundsOverTime } from './progress.js';
import { RoundCard } from './round.js';
import { Today } from './today.js';
import type { Loop } from './use-loop.js';
import { useSingleTaps } from './use-single-taps.js';

/** For the button or tab that leads here. */
export const LoopLabel = ({ loop: { view } }: { loop: Loop }): VNode => (
  <span>
    Today’s practice{' '}
    {Boolean(view?.due) && <span class="count" role="img" aria-label={`(${view!.due} due)`}>{view!.due}</span>}
  </span>
);

function SummaryCard({ summary, onAnother }: { summary: Summary; onAnother?(): void }): VNode {
  const { title, right, of, lines } = summary;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <section class="card stack">
      <div class="row apart">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p class="tag good">
          <Icon name="good" />
          Done
        </p>
      </div>
      {of > 0 && <p class="tally">{right} of {of} right.</p>}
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

function Wish({ loop, target }: { loop: Loop; target: DrillTarget }): VNode {
  const question = useRef<HTMLParagraphElement>(null);
  useEffect(() => question.current!.focus(), []);
  return (
    <Notice tone="fair">
      <p ref={question} tabIndex={-1}>You have not finished the round below. A new drill would end it.</p>
      <div class="row">
        <button type="button" class="small" onClick={() => loop.drill()}>Carry on with it</button>
        <button type="button" class="small" onClick={() => loop.act({ do: 'drill', target }, () => loop.drill())}>
          End it, and start the drill
        </button>
      </div>
    </Notice>
  );
}

export function LoopPanel({ active, ...kept }: KeptProps & { active: boolean }): VNode {
  const { loop } = kept;
  const { view, answer, summary, error } = loop;
  // An answer belongs to the step before the one that the server has moved on to.
  const round = answer && !answer.repeats ? answer.round : view?.round;
  const lastKind = useRef<RoundView['kind'] | undefined>(undefined);
  lastKind.current = round?.kind ?? lastKind.current;
  const taps = useSingleTaps(`${round?.stamp} ${answer?.repeats}`);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => error && showUnlessRecording(root.current!.querySelector('.notice')), [error?.message]);
  const target = lastKind.current === 'drill' ? view?.lastDrill : undefined;
  useEffect(() => void (active && view && loop.act({ do: 'look' })), [active]);
  return (
    <div class="stack loop" hidden={!active} ref={root} {...taps}>
      {error && (
        <Notice tone="poor">
          <p>{error.message}</p>
          <button type="button" class="small" onClick={() => loop.act({ do: 'look' })}>
            Try again
          </button>
        </Notice>
      )}
      {!view && !error && <Busy>Loading…</Busy>}
      {loop.wish && active && <Wish loop={loop} target={loop.wish} />}
      {round && <RoundCard loop={loop} round={round} active={active && !loop.wish} />}
      {!round && view && active && (
        <>
          {summary && (summary.of > 0 || summary.lines.length > 0) && (
            <SummaryCard summary={summary} onAnother={target && (() => loop.act({ do: 'drill', target }))} />
          )}
          <Today loop={loop} view={view} />
          <DrillChoice suggestion={view.suggestion} onDrill={(chosen) => loop.act({ do: 'drill', target: chosen })} />
          {view.sounds.length > 0 && <SoundsOverTime sounds={view.sounds} />}
        </>
      )}
      {!round && <Kept {...kept} />}
    </div>
  );
}
