import type { VNode } from 'preact';
import { Notice } from '../../adapters/web/elements.js';
import { BOLD, Figure, percentText, say } from '../../adapters/web/language.js';
import { minus } from '../../core/feedback/messages/account.js';
import { round } from '../../core/math/statistics.js';
import type { TakeView } from '../../core/take.js';
import type { Content } from '../assignments/views.js';
import type { Reckoning } from '../grades/views.js';
import { labelTarget } from './class/term.js';

export function whatCounts({ gradedOn, targets, reference }: Content): string {
  if (gradedOn === 'reading') return say('pages.counts.reading');
  if (gradedOn === 'completion') return say('pages.counts.completion');
  const names = targets.map((target) => labelTarget(target, reference));
  return say('pages.counts.targets', { targets: say.list(names), count: targets.length });
}

export const SetMarkNote = ({ take }: { take?: TakeView }): VNode | null => (take?.setMark === undefined ? null : (
  <Notice tone="info">
    <p>{say.parts('pages.remark.mark', { ...BOLD, mark: take.setMark })}</p>
  </Notice>
));

/** The account that gave an attempt its grade. */
export function WhyThisGrade({ assignment, reckoning }: { assignment: Content; reckoning: Reckoning }): VNode {
  const { items, rows, score, percent } = reckoning;
  const curve = round(percent - score, 1);
  const scale = say('pages.grade.scale', { strictness: assignment.strictness });
  const figures = [
    [say('pages.grade.full'), 100],
    ...rows.map(({ name, points }) => [say(name), minus(points)]),
    ...(curve === 0 ? [] : [[scale, curve > 0 ? `+${curve}` : minus(-curve)]]),
    [say('pages.grade.name'), percent],
  ];
  return (
    <details class="reckoning">
      <summary>{say('pages.grade.why', { percent: percentText(percent) })}</summary>
      <dl class="account">
        {figures.map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd><Figure>{figure}</Figure></dd>
          </div>
        ))}
      </dl>
      {items.length > 1 && (
        <p class="hint">
          {assignment.gradedOn === 'sounds'
            ? say('pages.grade.weighted') : say('pages.grade.equal')}
        </p>
      )}
    </details>
  );
}
