import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import { devaluations } from '../../assignments/devaluation.js';
import { haveSameRules } from '../../assignments/edits.js';
import { BLANK_CONTENT, MAX_ITEMS, type Assignment, type Content, type Overview } from '../../assignments/views.js';
import { Problem, useAction } from '../actions.js';
import { ShortWarning } from '../class/accent.js';
import { useSession } from '../context.js';
import { Header, Loading } from '../layout.js';
import { UnitNote } from '../unit-note.js';
import { draftPath } from '../use-kept-draft.js';
import { AddItems, textsIn } from './add-items.js';
import { ConditionFields, DateFields } from './condition-fields.js';
import { EditorNotices } from './editor-notices.js';
import { GradingFields } from './grading-fields.js';
import { ItemsEditor, withCorrection } from './items-editor.js';
import { ReferenceField } from './reference-field.js';
import { useCheckedPrompts } from './use-checked-prompts.js';
import { unconfirmed, useDraft, withNewItems, type Draft } from './use-draft.js';

interface EditorProps {
  /** Absent for a new assignment. */
  overview?: Overview;
  /** Resolves to what leaves the editor. */
  save(content: Assignment): Promise<() => void>;
  /** Absent for a new assignment, which the LMS's own dialog cancels. */
  onCancel?(): void;
  /** Things to start from instead, shown until there is something to read. */
  offer?(content: Content, start: (content: Content) => void): ComponentChildren;
}

/** Enter in a box would save an assignment that may be half written. */
function keepEnterFromSaving(event: KeyboardEvent): void {
  if (event.key === 'Enter' && (event.target as Element).matches('input:not([type=file])')) event.preventDefault();
}

function Form({ overview, save, onCancel, offer, unsaved }: EditorProps & { unsaved: Draft | null }): VNode {
  const { api, reference } = useSession();
  const blank = { ...BLANK_CONTENT, reference, items: [], version: 0 };
  const drafting = useDraft(overview?.pending ?? overview?.assignment ?? blank, unsaved);
  const { draft: { content, typed }, generation } = drafting;
  const correction = unconfirmed(drafting.draft);
  const { items } = content;
  const [recording, setRecording] = useState<Record<number, boolean>>({});
  const saving = useAction();
  const prompts = useCheckedPrompts(items.map(({ text }) => text), content.reference);
  const isLocked = overview?.isLocked ?? false;
  const areRulesFixed = isLocked && !overview!.mayRescore;
  const needsRescore = isLocked && (correction !== undefined || !haveSameRules(overview!.assignment, content));
  const warnings = overview ? devaluations(overview.assignment, content, overview.recorded) : [];

  const change = (changes: Partial<Assignment>): void =>
    drafting.change((now) => ({ content: { ...now.content, ...changes } }));
  const add = (texts: string[]): void => drafting.change(({ content: now }) =>
    ({ content: { ...now, items: withNewItems(now.items, texts.map((text) => ({ text, readingId: null }))) } }));
  const start = (from: Content): void => drafting.replace({ ...from, version: 0, items: withNewItems([], from.items) });

  function addTyped(): void {
    add(textsIn(typed));
    drafting.change(() => ({ typed: { ...typed, text: '' } }));
  }

  async function submit(): Promise<void> {
    if (typed.text.trim()) {
      addTyped();
      throw new Error('The text in the box has been added. Check its pronunciations, then save again.');
    }
    const unfinished = items.findIndex(({ id }) => recording[id]);
    if (unfinished >= 0) throw new Error(`Item ${unfinished + 1}: finish its model reading, or cancel it.`);
    const whole = { ...content, items: correction ? await withCorrection(api, content, correction) : items };
    await drafting.finish(() => save(whole), (leave) => leave());
    // The page is on its way out, and a second press must not save again.
    await new Promise(() => {});
  }

  const fields = { content, overview, onChange: change };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        saving.run(submit);
      }}
      onKeyDown={keepEnterFromSaving}
    >
      <EditorNotices overview={overview} drafting={drafting} />
      {items.length === 0 && !typed.text && offer?.(content, start)}
      <section class="card stack">
        <label class="field">
          Title
          <input
            required
            maxLength={200}
            value={content.title}
            onInput={(event) => change({ title: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          Instructions (optional)
          <textarea
            rows={2}
            maxLength={2000}
            value={content.instructions}
            onInput={(event) => change({ instructions: event.currentTarget.value })}
          />
        </label>
      </section>
      <UnitNote content={content}>
        <div class="row apart">
          <p class="hint">Students get this explanation in their own language.</p>
          <button type="button" class="small" onClick={() => change({ unit: null })}>
            Leave it out
          </button>
        </div>
      </UnitNote>
      <section class="card stack">
        <h2>What students read</h2>
        <ReferenceField {...fields} isLocked={areRulesFixed} />
        {items.length > 0 && !areRulesFixed && (
          <p class="hint">
            Choose a word to correct its expected pronunciation. In a text, | marks a pause, *stars* or CAPITALS the
            focus word, and ↗ or ↘ the tune.
          </p>
        )}
        {items.length > 0 && (
          <ItemsEditor
            drafting={drafting}
            prompts={prompts}
            saved={overview?.assignment.items ?? []}
            isLocked={isLocked}
            mayFix={!areRulesFixed}
            onRecording={(id, isUnsaved) => setRecording((before) => ({ ...before, [id]: isUnsaved }))}
          />
        )}
        {!isLocked && (
          <AddItems
            typed={typed}
            room={Math.max(0, MAX_ITEMS - items.length)}
            onType={(now) => drafting.change(() => ({ typed: now }))}
            onAddTyped={addTyped}
            onAdd={add}
          />
        )}
        {content.gradedOn === 'reading' && <ShortWarning items={items} />}
      </section>
      <GradingFields key={`grading ${generation}`} {...fields} prompts={prompts} isLocked={areRulesFixed} />
      <DateFields key={`dates ${generation}`} {...fields} />
      <ConditionFields key={`conditions ${generation}`} {...fields} />
      {drafting.theirChanges.length > 0 && (
        <Notice tone="fair">
          <p role="status">Someone else has saved changes, which are now in this page beside yours:</p>
          <ul class="practice">
            {drafting.theirChanges.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
          <p>Where you both changed one thing, yours is shown. Check it, then save.</p>
        </Notice>
      )}
      <div role="status">
        {warnings.length > 0 && (
          <Notice tone="fair">
            {warnings.map((warning) => (
              <p>{warning}</p>
            ))}
          </Notice>
        )}
      </div>
      <Problem error={saving.error} />
      <div class="row">
        <button class="primary large" aria-disabled={saving.isBusy}>
          {needsRescore ? 'Preview the rescore' : onCancel ? 'Save changes' : 'Add to the course'}
        </button>
        {onCancel && (
          <button type="button" onClick={() => saving.run(() => drafting.finish(async () => {}, onCancel))}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

export function Editor(props: EditorProps): VNode {
  const { value: unsaved, error } = useRemote<Draft | null>(useSession().api, draftPath());
  if (unsaved === undefined) return <Loading error={error} onBack={props.onCancel} />;
  return (
    <div class="page narrow">
      <Header title={props.overview ? 'Edit the assignment' : 'New speaking assignment'} />
      <main>
        <Form {...props} unsaved={unsaved} />
      </main>
    </div>
  );
}
