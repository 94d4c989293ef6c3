import type { VNode } from 'preact';
import { countOf } from '../../adapters/web/elements.js';
import { soundLabel } from '../../core/bank/sounds.js';
import { round } from '../../core/math/statistics.js';
import type { Content } from '../assignments/views.js';
import type { Reckoning } from '../grades/views.js';

export function whatCounts({ gradedOn, targets }: Content): string {
  if (gradedOn === 'reading') return 'The whole reading counts: its sounds, its fluency and its melody.';
  if (gradedOn === 'completion') return 'Reading every word is all that counts. Your accent does not change the grade.';
  const sounds = new Intl.ListFormat('en-GB').format(targets.map(soundLabel));
  return `Only ${sounds} ${targets.length === 1 ? 'counts' : 'count'} for the grade.`;
}

const MEANS = {
  reading: 'The mean of the items’ scores',
  sounds: 'The mean over every time that a target sound occurs',
  completion: 'The share of words that were read, item by item,',
};

/** The sum that gave an attempt its grade. */
export function WhyThisGrade({ assignment, reckoning }: { assignment: Content; reckoning: Reckoning }): VNode {
  const { gradedOn, strictness } = assignment;
  const { items, sounds, score, percent } = reckoning;
  return (
    <details class="reckoning">
      <summary>Why {percent}%?</summary>
      <p>
        {MEANS[gradedOn]} is {score}.
        {percent !== score && ` This assignment is graded as ${strictness}, which makes that ${percent}%.`}
      </p>
      <ul>
        {sounds.map(({ phone, count, score: ofSound }) => (
          <li>
            {soundLabel(phone)}: <strong>{Math.round(ofSound)}</strong>, read {countOf(count, 'time')}
          </li>
        ))}
        {items.map(({ weight, mark }, place) => (
          <li>
            Item {place + 1}:{' '}
            {weight === 0 ? 'has no target sound, so does not count'
              : mark === null ? 'not recorded, so counts as 0' : <strong>{round(mark, 1)}</strong>}
            {weight > 0 && gradedOn === 'sounds' && `, for ${countOf(weight, 'sound')}`}
          </li>
        ))}
      </ul>
    </details>
  );
}
