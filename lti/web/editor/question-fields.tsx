import type { VNode } from 'preact';
import { MAX_SECONDS } from '../../../core/limits.js';
import { clamp } from '../../../core/math/statistics.js';
import type { SpeakingTime } from '../../../core/transcript/question.js';

interface QuestionFieldsProps {
  time: SpeakingTime;
  readOnly: boolean;
  onChange(time: SpeakingTime): void;
}

const LABELS = [['least', 'Least speaking time, in seconds'], ['most', 'Greatest speaking time, in seconds']] as const;

export const QuestionFields = ({ time, readOnly, onChange }: QuestionFieldsProps): VNode => (
  <>
    <div class="row">
      {LABELS.map(([bound, label]) => (
        <label class="field">
          {label}
          <input
            type="number"
            min={0}
            max={MAX_SECONDS}
            readOnly={readOnly}
            value={time[bound]}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...time, [bound]: clamp(Math.round(Number(value)), 0, MAX_SECONDS) })}
          />
        </label>
      ))}
    </div>
    <p class="hint">
      The student answers in their own words, and only pronunciation is graded. Whether they answered the question, or
      read something aloud, is not detected: you will see the transcript beside the recording.
    </p>
  </>
);
