// @ts-nocheck
import type { VNode } from 'preact';
import { bandOf, describeSound, needsWork, practiceWords } from '../../core/feedback/findings.js';
import { hasNothingToFix, lossTips, NOTHING_TO_FIX } from '../../core/feedback/losses.js';
import { plainAdvice } from '../../core/feedback/plain.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import { drillOn } from '../../core/practice/targets.js';
import type { Scored } from '../../core/result.js';
import { Icon } from './elements.js';
import { Worded } from './wording.js';

interface Drilling {
  onDrill?(target: DrillTarget): void;
}

export const DrillButton = ({ target, onDrill }: Drilling & { target?: DrillTarget }): VNode | null =>
  (target && onDrill ? (
    <p>
      <button type="button" class="small" onClick={() => onDrill(target)}>
        {target.kind === 'stress' ? 'Drill word stress' : 'Drill this sound'}
        <Icon name="next" />
      </button>
    </p>
  ) : null);

export function Advice({ result, onDrill }: Drilling & { result: Scored }): VNode | null {
  if (hasNothingToFix(result)) return <p>{NOTHING_TO_FIX}</p>;
  const [{ words }, tips] = [result, lossTips(result)];
  // Beside a good grade, the note of its one flagged word has said it all.
  const practice = bandOf(result.score) === 'good' && words.filter(needsWork).length === 1 ? [] : result.practice;
  if (practice.length + tips.length === 0) return null;
  return (
    <>
      <h3>What to practise</h3>
      <ol class="practice">
        {practice.map((each) => (
          <li>
            <strong>
              <Worded wording={plainAdvice(each, words)} />
            </strong>{' '}
            <span class="hint">
              {describeSound(each)} {practiceWords(each)}
            </span>
            <p>{each.tip}</p>
            <DrillButton target={drillOn(each)} onDrill={onDrill} />
          </li>
        ))}
        {tips.map(({ name, tip }) => (
          <li>
            <strong>{name}</strong>
            <p>{tip}</p>
          </li>
        ))}
      </ol>
    </>
  );
}
