import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { contrastsOf, pairsOf } from '../../../core/bank/pairs.js';
import { capitalised } from '../../../core/feedback/messages/joining.js';
import { ipaOf } from '../../../core/feedback/messages/names.js';
import { isolate } from '../../../core/language/direction.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import { asIn, drillOf, drillsOf, keyOf, partnerOf } from '../../../core/practice/targets.js';
import { nameOf } from '../../../core/practice/wording.js';
import type { Reference } from '../../../core/reference.js';
import { IN_ENGLISH, say } from '../language.js';
import { useLearner } from '../learner.js';

interface DrillChoiceProps {
  reference: Reference;
  suggestion?: DrillTarget;
  onDrill(target: DrillTarget): void;
}

export function DrillChoice({ reference, suggestion, onDrill }: DrillChoiceProps): VNode {
  const { isBeginner } = useLearner();
  const [chosen, setChosen] = useState<DrillTarget>();
  const [targets, target] = [drillsOf(reference), asIn(chosen ?? suggestion ?? drillOf('TH'), reference)];
  const other = target.kind === 'sound' ? partnerOf(target.sound, target.other, reference) : undefined;
  const labelOf = (each: DrillTarget): string => say(capitalised(nameOf(each)))
    + (each.kind === 'sound' && !isBeginner ? ` ${isolate(ipaOf(each.sound, reference))}` : '');
  return (
    <section class="card stack">
      <h2>{say('pages.drill.choose')}</h2>
      <div class="fields">
        <label class="field">
          {say('pages.drill.what')}
          <select value={keyOf(target)} onChange={(event) => setChosen(targets[event.currentTarget.selectedIndex])}>
            {targets.map((each) => (
              <option value={keyOf(each)}>{labelOf(each)}</option>
            ))}
          </select>
        </label>
        {target.kind === 'sound' && (
          <label class="field">
            {say('pages.drill.pairs')}
            <select
              value={other}
              onChange={({ currentTarget }) =>
                setChosen({ ...target, other: contrastsOf(target.sound, reference)[currentTarget.selectedIndex] })}
            >
              {contrastsOf(target.sound, reference).map((each) => (
                <option value={each} {...IN_ENGLISH}>{pairsOf(target.sound, each, reference)[0].join(', ')}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      <p>
        <button type="button" onClick={() => onDrill(target.kind === 'sound' ? { ...target, other } : target)}>
          {say('pages.drill.start')}
        </button>
      </p>
    </section>
  );
}
