// @ts-nocheck
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { contrastsOf, pairsOf } from '../../../core/bank/pairs.js';
import { capitalised, write } from '../../../core/feedback/plain.js';
import { PHONES, toIpa } from '../../../core/phones.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import { keyOf, nameTarget, partnerOf } from '../../../core/practice/targets.js';

const TARGETS: DrillTarget[] = [
  ...PHONES.map((sound) => ({ kind: 'sound' as const, sound })),
  { kind: 'stress' }, { kind: 'ending', ending: 'ed' }, { kind: 'ending', ending: 's' },
];
const FIRST_TARGET: DrillTarget = { kind: 'sound', sound: 'TH' };

const labelOf = (target: DrillTarget): string =>
  write(capitalised(nameTarget(target))) + (target.kind === 'sound' ? ` /${toIpa(target.sound)}/` : '');

interface DrillChoiceProps {
  suggestion?: DrillTarget;
  onDrill(target: DrillTarget): void;
}

export function DrillChoice({ suggestion, onDrill }: DrillChoiceProps): VNode {
  const [chosen, setChosen] = useState<DrillTarget>();
  const target = chosen ?? suggestion ?? FIRST_TARGET;
  const other = target.kind === 'sound' ? partnerOf(target.sound, target.other) : undefined;
  return (
    <section class="card stack">
      <h2>Choose a drill</h2>
      <div class="fields">
        <label class="field">
          What to drill
          <select value={keyOf(target)} onChange={(event) => setChosen(TARGETS[event.currentTarget.selectedIndex])}>
            {TARGETS.map((each) => (
              <option value={keyOf(each)}>{labelOf(each)}</option>
            ))}
          </select>
        </label>
        {target.kind === 'sound' && (
          <label class="field">
            In pairs such as
            <select
              value={other}
              onChange={({ currentTarget }) =>
                setChosen({ ...target, other: contrastsOf(target.sound)[currentTarget.selectedIndex] })}
            >
              {contrastsOf(target.sound).map((each) => (
                <option value={each}>{pairsOf(target.sound, each)[0].join(', ')}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      <p>
        <button type="button" onClick={() => onDrill(target.kind === 'sound' ? { ...target, other } : target)}>
          Start the drill
        </button>
      </p>
    </section>
  );
}
