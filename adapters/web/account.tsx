import type { VNode } from 'preact';
import { ACCOUNT_TITLE, accountRows, minus } from '../../core/feedback/losses.js';
import type { Scored } from '../../core/result.js';

export function Account({ result }: { result: Scored }): VNode | null {
  const rows = accountRows(result);
  if (rows.length === 0) return null;
  return (
    <>
      <h3>{ACCOUNT_TITLE}</h3>
      <dl class="account">
        {rows.map(({ name, points }) => (
          <div>
            <dt>{name}</dt>
            <dd>{minus(points)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
