import type { VNode } from 'preact';
import { Notice } from '../../adapters/web/elements.js';
import { soundLabel } from '../../core/bank/sounds.js';
import { minus } from '../../core/feedback/losses.js';
import { round } from '../../core/math/statistics.js';
import type { TakeView } from '../../core/take.js';
import type { Content } from '../assignments/views.js';
import type { Reckoning } from '../grades/views.js';

export function whatCounts({ gradedOn, targets }: Content): string {
  if (gradedOn === 'reading') return 'The whole reading counts: its sounds, its fluency and its melody.';
  if (gradedOn === 'completion') return 'Reading every word is all that counts. Your accent does not change the grade.';
  const sounds = new Intl.ListFormat('en-GB').format(targets.map(soundLabel));
  return `Only ${sounds} ${targets.length === 1 ? 'counts' : 'count'} for the grade.`;
}

export const SetMarkNote = ({ take }: { take?: TakeView }): VNode | null => (take?.setMark === undefined ? null : (
  <Notice tone="info">
    <p>
      <strong>An instructor marked this recording {take.setMark}.</strong> That counts in place of the score below.
    </p>
  </Notice>
));

/** The account that gave an attempt its grade. */
export function WhyThisGrade({ assignment, reckoning }: { assignment: Content; reckoning: Reckoning }): VNode {
  const { items, rows, score, percent } = reckoning;
  const curve = round(percent - score, 1);
  const figures = [
    ['Full marks', 100],
    ...rows.map(({ name, points }) => [name, minus(points)]),
    ...(curve === 0 ? [] : [[`Graded as ${assignment.strictness}`, curve > 0 ? `+${curve}` : minus(-curve)]]),
    ['Grade', percent],
  ];
  return (
    <details class="reckoning">
      <summary>Why {percent}%?</summary>
      <dl class="account">
        {figures.map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {items.length > 1 && (
        <p class="hint">
          {assignment.gradedOn === 'sounds'
            ? 'Each item counts by how many target sounds it has.' : `Each of the ${items.length} items counts alike.`}
        </p>
      )}
    </details>
  );
}
