// What the learner chooses about their practice. Each choice holds at once.
import type { VNode } from 'preact';
import { GOALS, LEVELS, type Level } from '../../../core/bank/phrases.js';
import { FIRST_LANGUAGES } from '../../../core/bank/troubles.js';
import type { ChosenSettings } from '../../../core/practice/profile.js';
import { USUAL_MINUTES } from '../../../core/practice/settings.js';
import type { LoopView } from '../../../core/practice/view.js';
import type { Reference } from '../../../core/reference.js';
import { say } from '../language.js';
import type { Loop } from './use-loop.js';

/** BCP 47's tag for a language that is not named. */
const ANOTHER = 'und';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; name: string; lang?: string }[];
  onChoose(value: Value): void;
}

const Choice = <Value extends string | number>({ label, value, options, onChoose }: ChoiceProps<Value>): VNode => (
  <label class="field">
    {label}
    <select value={value} onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex].value)}>
      {options.map((option) => (
        <option value={option.value} lang={option.lang}>{option.name}</option>
      ))}
    </select>
  </label>
);

export const ReferenceChoice = ({ loop }: { loop: Loop }): VNode | undefined => loop.view && (
  <div class="reference-choice">
    <Choice<Reference>
      label={say('pages.plan.reference')}
      value={loop.view.settings.reference}
      options={(['either', 'us', 'gb'] as const).map((value) => ({ value, name: say(`pages.reference.${value}`) }))}
      onChoose={(reference) => loop.act({ do: 'settings', settings: { reference } })}
    />
  </div>
);

const ownName = (tag: string): string => new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;

export function Plan({ loop, view: { settings, chosen } }: { loop: Loop; view: LoopView }): VNode {
  const change = (changes: ChosenSettings): void => loop.act({ do: 'settings', settings: changes });
  const firstLanguage = FIRST_LANGUAGES.find((tag) => tag === settings.firstLanguage?.split('-')[0]) ?? ANOTHER;
  return (
    <div class="fields plan">
      <Choice
        label={say('pages.plan.first-language')}
        value={firstLanguage}
        options={[
          ...FIRST_LANGUAGES.map((tag) => ({ value: tag, name: ownName(tag), lang: tag })),
          { value: ANOTHER, name: say('pages.plan.another-language') },
        ]}
        onChoose={(tag) => change({ firstLanguage: tag })}
      />
      <Choice
        label={say('pages.plan.goal')}
        value={settings.goal}
        options={GOALS.map((value) => ({ value, name: say(`practice.goal.${value}`) }))}
        onChoose={(goal) => change({ goal })}
      />
      <Choice<number>
        label={say('pages.plan.minutes')}
        value={settings.minutes}
        options={USUAL_MINUTES.map((minutes) => ({ value: minutes, name: say('practice.minutes', { minutes }) }))}
        onChoose={(minutes) => change({ minutes })}
      />
      <Choice<Level | ''>
        label={say('pages.plan.level')}
        value={chosen.level ?? ''}
        options={[
          { value: '', name: say('pages.plan.measured-level') },
          ...LEVELS.map((value) => ({ value, name: say(`practice.level.${value}`) })),
        ]}
        onChoose={(level) => (level ? change({ level }) : loop.act({ do: 'settings', settings: {}, unset: ['level'] }))}
      />
    </div>
  );
}
