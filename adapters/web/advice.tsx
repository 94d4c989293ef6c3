import type { VNode } from 'preact';
import { mendsOf, type Mend } from '../../core/feedback/messages/advice.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import { drillOnMend } from '../../core/practice/targets.js';
import type { Scored } from '../../core/result.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import { useLearner } from './learner.js';
import { spotOfMend, type Spot } from './spot.js';
import { FaultText } from './wording.js';

const MOST_MENDS = 3;

export interface Drilling {
  onDrill?(target: DrillTarget): void;
}

export const DrillButton = ({ target, onDrill }: Drilling & { target?: DrillTarget }): VNode | null =>
  (target && onDrill ? (
    <p>
      <button type="button" class="small" onClick={() => onDrill(target)}>
        {say(target.kind === 'sound' ? 'pages.drill.sound' : 'pages.drill.skill')}
        <Icon name="next" />
      </button>
    </p>
  ) : null);

export interface Showing {
  result: Scored;
  /** Opens a spot in the text, and brings it into view. */
  onShow(spot: Spot): void;
}

export function ShowButton({ mend, result, onShow }: Showing & { mend: Mend }): VNode | null {
  const spot = spotOfMend(mend, result);
  return spot === undefined ? null
    : <button type="button" class="link" onClick={() => onShow(spot)}>{say('pages.feedback.show')}</button>;
}

export function Advice({ result, onShow, onDrill }: Showing & Drilling): VNode | null {
  const mends = mendsOf(result, useLearner()).slice(0, MOST_MENDS);
  // The lead and the word's own note have said it all.
  if (mends.length < 2) return null;
  return (
    <>
      <h3>{say('pages.feedback.advice')}</h3>
      <ol class="practice">
        {mends.map((mend) => (
          <li>
            <FaultText fault={mend}>
              <ShowButton {...{ mend, result, onShow }} />
            </FaultText>
            <DrillButton target={drillOnMend(mend, result.reference)} onDrill={onDrill} />
          </li>
        ))}
      </ol>
    </>
  );
}
