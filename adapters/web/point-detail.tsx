// A finding on pauses, rhythm or tune: its sign in the text, and its note.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { deliveryFault } from '../../core/feedback/messages/delivery.js';
import type { Key } from '../../core/language/types.js';
import { round } from '../../core/math/statistics.js';
import type { DeliveryFinding, Scored } from '../../core/result.js';
import { LINE_OF, SKILL_OF } from '../../core/skills.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import { FaultText } from './wording.js';

/** Each sign says what to do there. */
const SIGNS = {
  'break': ['pages.mark.join', 'bar', 'poor'],
  'run-on': ['pages.mark.pause', 'bar', 'plus'],
  'flat': ['pages.mark.move', 'wave'],
  'rise': ['pages.mark.rise', 'rise'],
  'fall': ['pages.mark.fall', 'fall'],
  'strong': ['pages.mark.weaken', 'minus', 'dot'],
  'weak': ['pages.mark.focus', 'plus', 'dot'],
} satisfies Record<string, [Key, ...ComponentProps<typeof Icon>['name'][]]>;

const signOf = ({ kind, wanted = 'fall' }: DeliveryFinding): (typeof SIGNS)[keyof typeof SIGNS] =>
  SIGNS[kind === 'tune' ? wanted : kind];

export const pointLabel = (finding: DeliveryFinding): string => say(signOf(finding)[0]);

export function PointSign({ finding }: { finding: DeliveryFinding }): VNode {
  const [, ...icons] = signOf(finding);
  return <>{icons.map((name) => <Icon name={name} />)}</>;
}

interface PointDetailProps {
  finding: DeliveryFinding;
  result: Scored;
  children: ComponentChildren;
}

export function PointDetail({ finding, result: { words, losses }, children }: PointDetailProps): VNode {
  // A grade on other targets has no such line.
  const points = losses.some(({ kind }) => kind === LINE_OF[SKILL_OF[finding.kind]]) ? round(finding.cost, 1) : 0;
  return (
    <div class="word-detail" role="group" aria-label={pointLabel(finding)}>
      <div class="tip">
        <FaultText fault={deliveryFault(finding, words)}>
          {points > 0 && <span class="hint">{say('pages.point.cost', { points })}</span>}
        </FaultText>
      </div>
      {children}
    </div>
  );
}
