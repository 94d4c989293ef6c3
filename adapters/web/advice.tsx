import type { VNode } from 'preact';
import { describeSound, needsWork, NOTHING_TO_FIX, practiceWords } from '../../core/feedback/findings.js';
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
  const { words, practice } = result;
  const flagged = words.filter(needsWork);
  if (flagged.length === 0 && practice.length === 0) {
    return words.some(({ omitted }) => omitted) ? null : <p>{NOTHING_TO_FIX}</p>;
  }
  // With one flagged word, its own note has said it all.
  if (practice.length === 0 || flagged.length === 1) return null;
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
      </ol>
    </>
  );
}
