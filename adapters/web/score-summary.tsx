import type { VNode } from 'preact';
import { bandOf, subScores } from '../../core/feedback/findings.js';
import { meaningOf } from '../../core/feedback/meaning.js';
import type { Scored } from '../../core/result.js';

export function Summary({ result }: { result: Scored }): VNode {
  const score = Math.round(result.score);
  return (
    <div class="summary">
      <p class={`ring ${bandOf(score)}`} style={{ '--share': `${score}%` }}>
        <strong>{score}</strong>
        <span>out of 100</span>
      </p>
      <dl class="bars">
        {subScores(result).map(([label, value]) => (
          <div class={bandOf(value)} style={{ '--share': `${value}%` }}>
            <dt>{label}</dt>
            <dd>{Math.round(value)}</dd>
          </div>
        ))}
      </dl>
      {meaningOf(result) && <p class="meaning">{meaningOf(result)}.</p>}
    </div>
  );
}
