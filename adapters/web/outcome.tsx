// @ts-nocheck
import type { VNode } from 'preact';
import type { Outcome } from '../../core/practice/judge.js';
import { Icon } from './elements.js';
import { FaultNote, Worded } from './wording.js';

const VERDICTS = {
  passed: ['good', 'Right'],
  failed: ['poor', 'Not yet'],
  unjudged: ['fair', 'Once more'],
} as const;

export function OutcomeNote({ outcome: { verdict, message, fault } }: { outcome: Outcome }): VNode {
  const [band, label] = VERDICTS[verdict];
  return (
    <div class="outcome">
      <p>
        <span class={`tag ${band}`}>
          <Icon name={band} />
          {label}
        </span>{' '}
        {!fault && <Worded wording={message} />}
      </p>
      {fault && <FaultNote fault={{ ...fault, plain: message }} />}
    </div>
  );
}
