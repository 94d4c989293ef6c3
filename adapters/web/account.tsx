import type { VNode } from 'preact';
import { accountRows, minus } from '../../core/feedback/messages/account.js';
import type { Scored } from '../../core/result.js';
import { Figure, say } from './language.js';
import { useLearner } from './learner.js';
import { Worded } from './wording.js';

export function Account({ result }: { result: Scored }): VNode | null {
  const rows = accountRows({ ...result, withoutIpa: useLearner().isBeginner });
  if (rows.length === 0) return null;
  return (
    <>
      <h3>{say('account.title')}</h3>
      <dl class="account">
        {rows.map(({ name, points }) => (
          <div>
            <dt><Worded message={name} /></dt>
            <dd><Figure>{minus(points)}</Figure></dd>
          </div>
        ))}
      </dl>
    </>
  );
}
