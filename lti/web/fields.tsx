import type { VNode } from 'preact';

/** As a `datetime-local` input writes it. */
const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

interface FieldProps {
  label: string;
  value: number | null;
  hint?: string;
  onChange(value: number | null): void;
}

// Both keep their own text while it is typed, since half of one is not a value. Give them a key to show another.
export const DateField = ({ label, value, hint, onChange }: FieldProps): VNode => (
  <label class="field">
    {label}
    <input
      type="datetime-local"
      defaultValue={value === null ? '' : localTime(value)}
      onInput={(event) => onChange(Date.parse(event.currentTarget.value) || null)}
    />
    {hint && <span class="hint">{hint}</span>}
  </label>
);

export const CountField = ({ label, value, hint, onChange }: FieldProps): VNode => (
  <label class="field">
    {label}
    <input
      type="number"
      min={1}
      max={100}
      defaultValue={String(value ?? '')}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber || null)}
    />
    {hint && <span class="hint">{hint}</span>}
  </label>
);
