import type { VNode } from 'preact';
import { percentFor } from '../../grades/policy.js';
import type { Content, Counts, Strictness } from '../../assignments/views.js';

const EXAMPLE_SCORE = 70;

/** As a `datetime-local` input writes it. */
const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

interface GradingFieldsProps {
  content: Content;
  isLocked: boolean;
  isNew: boolean;
  onChange(changes: Partial<Content>): void;
}

// Numbers and dates keep their own text while they are typed, since half of one is not a value.
export function GradingFields({ content, isLocked, isNew, onChange }: GradingFieldsProps): VNode {
  const { points, maxAttempts, counts, strictness, dueAt } = content;
  return (
    <section class="card stack">
      <h2>Grading</h2>
      <div class="fields">
        <label class="field">
          Points
          <input
            type="number"
            required
            min={0.01}
            max={1000}
            step="any"
            defaultValue={String(points)}
            onChange={(event) => onChange({ points: event.currentTarget.valueAsNumber })}
          />
          {!isNew && <span class="hint">Keep this the same as in your LMS.</span>}
        </label>
        <label class="field">
          Attempts
          <input
            type="number"
            min={1}
            max={100}
            defaultValue={String(maxAttempts ?? '')}
            onChange={(event) => onChange({ maxAttempts: event.currentTarget.valueAsNumber || null })}
          />
          <span class="hint">Empty for no limit.</span>
        </label>
        <label class="field">
          Which attempt counts
          <select
            disabled={isLocked}
            value={counts}
            onChange={(event) => onChange({ counts: event.currentTarget.value as Counts })}
          >
            <option value="best">The best</option>
            <option value="latest">The latest</option>
          </select>
        </label>
        <label class="field">
          Strictness
          <select
            disabled={isLocked}
            value={strictness}
            onChange={(event) => onChange({ strictness: event.currentTarget.value as Strictness })}
          >
            <option value="lenient">Lenient</option>
            <option value="standard">Standard</option>
            <option value="strict">Strict</option>
          </select>
          <span class="hint">
            A score of {EXAMPLE_SCORE} earns {percentFor(EXAMPLE_SCORE, strictness)}%.
          </span>
        </label>
        <label class="field">
          Due (optional)
          <input
            type="datetime-local"
            defaultValue={dueAt === null ? '' : localTime(dueAt)}
            onChange={(event) => onChange({ dueAt: Date.parse(event.currentTarget.value) || null })}
          />
          <span class="hint">Later work is graded, and marked late.</span>
        </label>
      </div>
    </section>
  );
}
