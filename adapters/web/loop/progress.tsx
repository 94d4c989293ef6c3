import type { VNode } from 'preact';
import { capitalised } from '../../../core/feedback/messages/joining.js';
import { ipaOf, nameTarget } from '../../../core/feedback/messages/names.js';
import type { Progress } from '../../../core/practice/history.js';
import type { Reference } from '../../../core/reference.js';
import { isSkill } from '../../../core/skills.js';
import { English, say } from '../language.js';
import { useLearner } from '../learner.js';
import { Worded } from '../wording.js';

const FIRST_SHOWN = 6;
const [WIDTH, HEIGHT] = [72, 28];

function Sparkline({ points }: Pick<Progress, 'points'>): VNode {
  const span = points.at(-1)!.at - points[0].at;
  // One day has a level, and no course yet.
  if (span === 0) return <span class="level-now" style={{ '--share': `${points[0].score}%` }} />;
  const places = points.map(({ at, score }) =>
    [(WIDTH * (at - points[0].at)) / span, HEIGHT * (1 - score / 100)]);
  const label = say('pages.history.days', { scores: points.map(({ score }) => Math.round(score)).join(', ') });
  return (
    <svg viewBox={`-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`} role="img" aria-label={label}>
      <polyline points={places.join(' ')} />
      {places.map(([x, y]) => (
        <circle cx={x} cy={y} r={2.2} />
      ))}
    </svg>
  );
}

interface ProgressProps {
  progress: Progress[];
  reference: Reference;
}

function ProgressList({ progress, reference }: ProgressProps): VNode {
  const { isBeginner } = useLearner();
  return (
    <ul class="sound-progress">
      {progress.map(({ target, points, first, latest, trend }) => (
        <li key={target}>
          <p>
            <Worded message={capitalised(nameTarget(target))} />{' '}
            {!isSkill(target) && !isBeginner && <span class="hint"><English>{ipaOf(target, reference)}</English></span>}
            <span class="hint">
              {first && trend ? say('pages.history.trend', { first: Math.round(first.score), trend })
                : say('pages.history.said', { count: latest.count })}
            </span>
          </p>
          <Sparkline points={points} />
          <strong>{Math.round(latest.score)}</strong>
        </li>
      ))}
    </ul>
  );
}

export const OverTime = ({ progress, reference }: ProgressProps): VNode => (
  <section class="card stack">
    <h2>{say('pages.history.title')}</h2>
    <p class="hint">{say('pages.history.hint')}</p>
    <ProgressList progress={progress.slice(0, FIRST_SHOWN)} reference={reference} />
    {progress.length > FIRST_SHOWN && (
      <details>
        <summary>{say('pages.history.others')}</summary>
        <ProgressList progress={progress.slice(FIRST_SHOWN)} reference={reference} />
      </details>
    )}
  </section>
);
