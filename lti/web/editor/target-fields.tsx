import type { VNode } from 'preact';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { KEY_WORDS } from '../../../core/bank/sounds.js';
import { isVowel, PHONES, toIpa, type Phone } from '../../../core/phones.js';
import { soundList } from '../../assignments/describe.js';
import type { CheckedPrompt } from '../../assignments/views.js';
import { countTargets } from '../../grades/policy.js';

/** One occurrence of a sound is noisy even for a listener. */
const ENOUGH_OCCURRENCES = 10;

export const VOWELS_FIRST = [...PHONES.filter(isVowel), ...PHONES.filter((phone) => !isVowel(phone))];

interface TargetFieldsProps {
  targets: Phone[];
  prompts: (CheckedPrompt | undefined)[];
  isLocked: boolean;
  onChange(targets: Phone[]): void;
}

export function TargetFields({ targets, prompts, isLocked, onChange }: TargetFieldsProps): VNode {
  const words = prompts.flatMap((prompt) => prompt?.words ?? []);
  const count = (phone: Phone): number => countTargets(words, [phone]);
  const scarce = prompts.includes(undefined) ? [] : targets.filter((phone) => count(phone) < ENOUGH_OCCURRENCES);
  const toggle = (chosen: Phone): void =>
    onChange(PHONES.filter((phone) => targets.includes(phone) !== (phone === chosen)));
  return (
    <>
      <div class="palette targets" role="group" aria-label="Target sounds, and how often each occurs">
        {VOWELS_FIRST.map((phone) => (
          <button
            type="button"
            class="small"
            disabled={isLocked}
            aria-pressed={targets.includes(phone)}
            onClick={() => toggle(phone)}
          >
            {toIpa(phone)} <span class="hint">{KEY_WORDS[phone]}</span> ×{count(phone)}
          </button>
        ))}
      </div>
      <div class="stack" role="status">
        {targets.length > 0 && (
          <p>{targets.map((phone) => `${soundList([phone])} occurs ${countOf(count(phone), 'time')}.`).join(' ')}</p>
        )}
        {scarce.length > 0 && (
          <Notice tone="fair">
            <p>
              <strong>Too few of {soundList(scarce)} for a steady grade.</strong> Aim for {ENOUGH_OCCURRENCES} of each
              sound, in different words.
            </p>
          </Notice>
        )}
      </div>
    </>
  );
}
