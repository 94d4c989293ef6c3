import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import type { Reference } from '../../../core/reference.js';
import type { Target } from '../../../core/skills.js';
import { REFERENCE_NAMES, targetList } from '../../assignments/describe.js';
import { isSame } from '../../assignments/edits.js';
import { targetsOf } from '../../assignments/views.js';
import { unitOf } from '../unit-note.js';
import type { FieldsProps } from './condition-fields.js';

const HINTS: Record<Reference, string> = {
  either: 'A word is right if it is right in one of the two.',
  us: 'General American.',
  gb: 'Standard southern British, as learners’ dictionaries give it.',
};

export function ReferenceField({ content, isLocked, onChange }: FieldsProps & { isLocked: boolean }): VNode {
  const [dropped, setDropped] = useState<Target[]>([]);
  function choose(reference: Reference): void {
    const targets = content.targets.filter((target) => targetsOf(reference).includes(target));
    setDropped(content.targets.filter((target) => !targets.includes(target)));
    // Two units teach other vowels in British English, and their explanations would not fit these items.
    const fits = isSame(unitOf(content)?.items, unitOf({ ...content, reference })?.items);
    onChange({ reference, targets, unit: fits ? content.unit : null });
  }
  return (
    <>
      <label class="field">
        Reference accent
        <select
          disabled={isLocked}
          value={content.reference}
          onChange={(event) => choose(event.currentTarget.value as Reference)}
        >
          {Object.entries(REFERENCE_NAMES).map(([value, name]) => (
            <option value={value}>{name}</option>
          ))}
        </select>
        <span class="hint">{HINTS[content.reference]}</span>
      </label>
      {dropped.length > 0 && (
        <Notice tone="fair">
          <p role="status">No longer a target, since only British English has it: {targetList(dropped, 'gb')}.</p>
        </Notice>
      )}
    </>
  );
}
