// @ts-nocheck
import type { VNode } from 'preact';
import { capitalised, nameSound } from '../../../core/feedback/plain.js';
import { toIpa } from '../../../core/phones.js';
import type { SoundProgress } from '../../../core/practice/history.js';
import { countOf } from '../elements.js';
import { Worded } from '../wording.js';

const FIRST_SHOWN = 6;
const [WIDTH, HEIGHT] = [72, 28];
const TRENDS = { better: 'better', worse: 'worse', steady: 'no clear change' };

function Sparkline({ points }: Pick<SoundProgress, 'points'>): VNode {
  const span = points.at(-1)!.at - points[0].at;
  // One day has a level, and no course yet.
  if (span === 0) return <span class="level-now" style={{ '--share': `${points[0].score}%` }} />;
  const places = points.map(({ at, score }) =>
    [(WIDTH * (at - points[0].at)) / span, HEIGHT * (1 - score / 100)]);
  const label = `Day by day: ${points.map(({ score }) => Math.round(score)).join(', ')}`;
  return (
    <svg viewBox={`-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`} role="img" aria-label={label}>
      <polyline points={places.join(' ')} />
      {places.map(([x, y]) => (
        <circle cx={x} cy={y} r={2.2} />
      ))}
    </svg>
  );
}

const SoundList = ({ sounds }: { sounds: SoundProgress[] }): VNode => (
  <ul class="sound-progress">
    {sounds.map(({ sound, points, first, latest, trend }) => (
      <li key={sound}>
        <p>
          <Worded wording={capitalised(nameSound(sound))} /> <span class="hint">/{toIpa(sound)}/</span>
          <span class="hint">
            {first && trend
              ? `From ${Math.round(first.score)}: ${TRENDS[trend]}`
              : `Said ${countOf(latest.count, 'time')}`}
          </span>
        </p>
        <Sparkline points={points} />
        <strong>{Math.round(latest.score)}</strong>
      </li>
    ))}
  </ul>
);

export const SoundsOverTime = ({ sounds }: { sounds: SoundProgress[] }): VNode => (
  <section class="card stack">
    <h2>Your sounds over time</h2>
    <p class="hint">How surely each was heard, from 0 to 100. Those most in need of work come first.</p>
    <SoundList sounds={sounds.slice(0, FIRST_SHOWN)} />
    {sounds.length > FIRST_SHOWN && (
      <details>
        <summary>The other sounds</summary>
        <SoundList sounds={sounds.slice(FIRST_SHOWN)} />
      </details>
    )}
  </section>
);
