// The practice loop, as the practice page and a course both show it.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { DrillTarget } from '../../../core/practice/profile.js';
import type { Summary } from '../../../core/practice/summary.js';
import type { RoundView } from '../../../core/practice/view.js';
import { Busy, Icon, Notice } from '../elements.js';
import { showUnlessRecording } from '../in-view.js';
import { say } from '../language.js';
import { Worded } from '../wording.js';
import { DrillChoice } from './drill-choice.js';
import { Kept, type KeptProps } from './kept.js';
import { OverTime } from './progress.js';
import { RoundCard } from './round.js';
import { Today } from './today.js';
import type { Loop } from './use-loop.js';
import { useSingleTaps } from './use-single-taps.js';

/** For the button or tab that leads here. */
export const LoopLabel = ({ loop: { view } }: { loop: Loop }): VNode => (
  <span>
    {say('practice.title.today')}{' '}
    {view && view.due > 0 && (
      <span class="count" role="img" aria-label={say('pages.today.due', { due: view.due })}>{view.due}</span>
    )}
  </span>
);

function SummaryCard({ summary, onAnother }: { summary: Summary; onAnother?(): void }): VNode {
  const { title, lines } = summary;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <section class="card stack">
      <div class="row apart">
        <h2 ref={heading} tabIndex={-1}>
          <Worded message={title} />
        </h2>
        <p class="tag good">
          <Icon name="good" />
          {say('pages.round.done')}
        </p>
      </div>
      {lines.map((line) => (
        <p>
          <Worded message={line} />
        </p>
      ))}
      {onAnother && (
        <p>
          <button type="button" onClick={onAnother}>
            {say('pages.round.another')}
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
      <p ref={question} tabIndex={-1}>{say('pages.round.unfinished')}</p>
      <div class="row">
        <button type="button" class="small" onClick={() => loop.drill()}>{say('pages.round.continue')}</button>
        <button type="button" class="small" onClick={() => loop.act({ do: 'drill', target }, () => loop.drill())}>
          {say('pages.round.replace')}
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
            {say('pages.error.try-again')}
          </button>
        </Notice>
      )}
      {!view && !error && <Busy>{say('pages.loading')}</Busy>}
      {loop.wish && active && <Wish loop={loop} target={loop.wish} />}
      {round && <RoundCard loop={loop} round={round} active={active && !loop.wish} />}
      {!round && view && active && (
        <>
          {summary && summary.lines.length > 0 && (
            <SummaryCard summary={summary} onAnother={target && (() => loop.act({ do: 'drill', target }))} />
          )}
          <Today loop={loop} view={view} />
          <DrillChoice
            reference={view.settings.reference}
            suggestion={view.suggestion}
            onDrill={(chosen) => loop.act({ do: 'drill', target: chosen })}
          />
          {view.progress.length > 0 && <OverTime progress={view.progress} reference={view.settings.reference} />}
        </>
      )}
      {!round && <Kept {...kept} />}
    </div>
  );
}
