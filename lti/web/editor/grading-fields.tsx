import type { VNode } from 'preact';
import { isSkill } from '../../../core/skills.js';
import {
  MOST_MOODLE_POINTS, type CheckedPrompt, type Counts, type GradedOn, type Strictness,
} from '../../assignments/views.js';
import { percentFor, TYPICAL_SCORES } from '../../grades/policy.js';
import { useSession } from '../context.js';
import { CountField } from '../fields.js';
import type { FieldsProps } from './condition-fields.js';
import { TargetFields } from './target-fields.js';

const STRICTNESS: Record<Strictness, string> = { lenient: 'Lenient', standard: 'Standard', strict: 'Strict' };
const ACCENTS = ['Heavy accent', 'Mild accent', 'No accent'];

/** The typical scores are those of today's `neural`, so under another they stand only as numbers. */
function Examples({ content, overview }: Omit<FieldsProps, 'onChange'>): VNode {
  const scores = TYPICAL_SCORES[content.gradedOn as keyof typeof TYPICAL_SCORES];
  const { model } = useSession();
  const areTypical = model.startsWith('neural-') && (!overview || (overview.model === model && !overview.isRefitted));
  return (
    <table class="examples">
      <caption class="hint">
        {areTypical ? 'What a typical reader would get' : 'What a score would earn'}
        {areTypical && content.gradedOn === 'sounds' && ' on commonly taught sounds. It varies much with the sound.'}
      </caption>
      <thead>
        <tr>
          <td />
          {scores.map((score, index) => (
            <th scope="col">{areTypical ? ACCENTS[index] : `Score ${score}`}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(STRICTNESS) as Strictness[]).map((strictness) => (
          <tr aria-current={strictness === content.strictness}>
            <th scope="row">{STRICTNESS[strictness]}</th>
            {scores.map((score) => (
              <td>{Math.round(percentFor(score, strictness))}%</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PointsField({ content, overview, onChange }: FieldsProps): VNode {
  const isWhole = useSession().platform === 'moodle' && !overview;
  const hint = isWhole ? `Moodle takes whole points, up to ${MOST_MOODLE_POINTS}.`
    : overview && (overview.arePointsRead ? 'Change these in your LMS.' : 'Keep this the same as in your LMS.');
  return (
    <label class="field">
      Points
      <input
        type="number"
        required
        disabled={overview?.arePointsRead}
        {...(isWhole ? { min: 1, max: MOST_MOODLE_POINTS, step: 1 } : { min: 0.01, max: 1000, step: 'any' })}
        defaultValue={String(content.points ?? '')}
        onInput={(event) => onChange({ points: event.currentTarget.valueAsNumber })}
      />
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}

interface GradingFieldsProps extends FieldsProps {
  prompts: (CheckedPrompt | undefined)[];
  isLocked: boolean;
}

export function GradingFields({ prompts, isLocked, ...fields }: GradingFieldsProps): VNode {
  const { content: { maxAttempts, counts, strictness, gradedOn }, onChange } = fields;
  const isCurved = gradedOn !== 'completion';
  return (
    <section class="card stack">
      <h2>Grading</h2>
      <div class="fields">
        <label class="field">
          Graded on
          <select
            disabled={isLocked}
            value={gradedOn}
            onChange={(event) => onChange({ gradedOn: event.currentTarget.value as GradedOn, targets: [] })}
          >
            <option value="reading">The whole reading</option>
            <option value="sounds">Target sounds or skills</option>
            <option value="completion">Completion</option>
          </select>
          {!isCurved && <span class="hint">The share of the words that were read, in any accent.</span>}
        </label>
        {isCurved && (
          <label class="field">
            Strictness
            <select
              disabled={isLocked}
              value={strictness}
              onChange={(event) => onChange({ strictness: event.currentTarget.value as Strictness })}
            >
              {Object.entries(STRICTNESS).map(([value, name]) => (
                <option value={value}>{name}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      {gradedOn === 'sounds' && (
        <TargetFields
          basis={fields.content}
          prompts={prompts}
          isLocked={isLocked}
          onChange={(chosen) => onChange({ targets: chosen })}
        />
      )}
      {isCurved && !fields.content.targets.some(isSkill) && <Examples {...fields} />}
      <div class="fields">
        <PointsField {...fields} />
        <CountField
          label="Attempts"
          value={maxAttempts}
          hint="Empty for no limit."
          onChange={(most) => onChange({ maxAttempts: most })}
        />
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
      </div>
    </section>
  );
}
