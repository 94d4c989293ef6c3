import type { VNode } from 'preact';
import { FEEDBACK_TIMES } from '../../assignments/describe.js';
import type { Assignment, FeedbackTime, Overview } from '../../assignments/views.js';
import { useSession } from '../context.js';
import { CountField, DateField } from '../fields.js';

export interface FieldsProps {
  content: Assignment;
  /** Absent for a new assignment. */
  overview?: Overview;
  onChange(changes: Partial<Assignment>): void;
}

export function DateFields({ content: { opensAt, dueAt, closesAt }, onChange }: FieldsProps): VNode {
  const { platform } = useSession();
  return (
    <section class="card stack">
      <h2>Dates (optional)</h2>
      <div class="fields">
        <DateField
          label="Opens"
          value={opensAt}
          hint="The texts are hidden until then."
          onChange={(time) => onChange({ opensAt: time })}
        />
        <DateField
          label="Due"
          value={dueAt}
          hint="Later work is graded, and marked late."
          onChange={(time) => onChange({ dueAt: time })}
        />
        <DateField
          label="Closes"
          value={closesAt}
          hint="Nothing can be handed in after this."
          onChange={(time) => onChange({ closesAt: time })}
        />
      </div>
      {platform === 'canvas' && (
        <p class="hint">
          Canvas is not told of these dates. For its calendar and its late policy, set them in Canvas, whose dates come
          first.
        </p>
      )}
    </section>
  );
}

export const ConditionFields = ({ content, onChange }: FieldsProps): VNode => (
  <section class="card stack">
    <h2>Test conditions</h2>
    <div class="fields">
      <CountField
        label="Tries for each item"
        value={content.maxTries}
        hint="Empty for no limit. A recording that cannot be scored costs none."
        onChange={(maxTries) => onChange({ maxTries })}
      />
      <label class="field">
        Feedback comes
        <select
          value={content.feedback}
          onChange={(event) => onChange({ feedback: event.currentTarget.value as FeedbackTime })}
        >
          {Object.entries(FEEDBACK_TIMES).map(([value, words]) => (
            <option value={value}>{words}</option>
          ))}
        </select>
        {content.feedback === 'close' && <span class="hint">Grades go to the gradebook only then.</span>}
      </label>
    </div>
    <label class="check">
      <input
        type="checkbox"
        checked={!content.allowsUploads}
        onChange={(event) => onChange({ allowsUploads: !event.currentTarget.checked })}
      />
      Microphone only, with no uploaded files
    </label>
    <label class="check">
      <input
        type="checkbox"
        checked={content.hidesText}
        onChange={(event) => onChange({ hidesText: event.currentTarget.checked })}
      />
      Hide each text until recording starts
    </label>
  </section>
);
