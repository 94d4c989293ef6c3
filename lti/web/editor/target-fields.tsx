import type { ComponentChildren, VNode } from 'preact';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { KEY_WORDS } from '../../../core/bank/sounds.js';
import { sum } from '../../../core/math/statistics.js';
import { isVowel, soundsOf, toIpa, type Phone } from '../../../core/phones.js';
import type { Reference } from '../../../core/reference.js';
import { SKILLS, type Target } from '../../../core/skills.js';
import { shortName, SKILL_NAMES, targetList } from '../../assignments/describe.js';
import { targetsOf, type Basis, type CheckedPrompt } from '../../assignments/views.js';
import { countTargets } from '../../grades/policy.js';

/** One occurrence of a sound is noisy even for a listener. */
const ENOUGH_OCCURRENCES = 10;

export const vowelsFirst = (reference: Reference): Phone[] =>
  soundsOf(reference).toSorted((a, b) => Number(isVowel(b)) - Number(isVowel(a)));

export const SoundName = ({ phone, reference }: { phone: Phone; reference: Reference }): VNode => (
  <>
    {toIpa(phone, null, reference)} <span class="hint">{KEY_WORDS[phone]}</span>
  </>
);

interface TargetFieldsProps {
  basis: Basis;
  prompts: (CheckedPrompt | undefined)[];
  isLocked: boolean;
  onChange(targets: Target[]): void;
}

export function TargetFields({ basis: { targets, reference }, prompts, isLocked, onChange }: TargetFieldsProps): VNode {
  const count = (target: Target): number => sum(prompts.map((prompt) => (prompt ? countTargets(prompt, [target]) : 0)));
  const scarce = prompts.includes(undefined) ? [] : targets.filter((target) => count(target) < ENOUGH_OCCURRENCES);
  const toggle = (chosen: Target): void =>
    onChange(targetsOf(reference).filter((target) => targets.includes(target) !== (target === chosen)));
  const choice = (target: Target, name: ComponentChildren): VNode => (
    <button
      type="button"
      class="small"
      disabled={isLocked}
      aria-pressed={targets.includes(target)}
      onClick={() => toggle(target)}
    >
      {name} ×{count(target)}
    </button>
  );
  return (
    <>
      <div class="palette targets" role="group" aria-label="Target sounds, and how often each occurs">
        {vowelsFirst(reference).map((phone) => choice(phone, <SoundName phone={phone} reference={reference} />))}
      </div>
      <div class="palette targets" role="group" aria-label="Target skills, and how often each is tested">
        {SKILLS.map((skill) => choice(skill, SKILL_NAMES[skill]))}
      </div>
      <div class="stack" role="status">
        {targets.length > 0 && (
          <p>
            The texts test{' '}
            {targets.map((target) => `${shortName(target, reference)} ${countOf(count(target), 'time')}`).join(', ')}.
          </p>
        )}
        {scarce.length > 0 && (
          <Notice tone="fair">
            <p>
              <strong>Too few of {targetList(scarce, reference)} for a steady grade.</strong> Aim for{' '}
              {ENOUGH_OCCURRENCES} of each target, in different words.
            </p>
          </Notice>
        )}
      </div>
    </>
  );
}
