import type { VNode } from 'preact';
import type { Outcome } from '../../core/practice/outcome.js';
import type { Reference } from '../../core/reference.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import { FaultNote, Worded } from './wording.js';

const VERDICTS = {
  passed: ['good', 'pages.outcome.passed'],
  failed: ['poor', 'pages.outcome.failed'],
  unjudged: ['fair', 'pages.outcome.unjudged'],
} as const;

export function OutcomeNote({ outcome, reference }: { outcome: Outcome; reference: Reference }): VNode {
  const { verdict, message, fault } = outcome;
  const [band, label] = VERDICTS[verdict];
  return (
    <div class="outcome">
      <p>
        <span class={`tag ${band}`}>
          <Icon name={band} />
          {say(label)}
        </span>{' '}
        {!fault && <Worded message={message} />}
      </p>
      {fault && <FaultNote fault={{ ...fault, plain: message }} reference={reference} />}
    </div>
  );
}
