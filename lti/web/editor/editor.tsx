import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomId } from '../../../adapters/web/api.js';
import { Notice } from '../../../adapters/web/elements.js';
import { haveSameRules } from '../../assignments/edits.js';
import type { Content, ItemContent } from '../../assignments/views.js';
import { ShortWarning } from '../class/accent.js';
import { useSession } from '../context.js';
import { Header } from '../layout.js';
import { AddItems, textsIn, type Typed } from './add-items.js';
import { GradingFields } from './grading-fields.js';
import { ItemEditor, type DraftItem } from './item-editor.js';
import { useCheckedPrompts } from './use-checked-prompts.js';

interface EditorProps {
  initial: Content;
  isLocked: boolean;
  save(content: Content): Promise<void>;
  /** Absent for a new assignment, which the LMS's own dialog cancels. */
  onCancel?(): void;
  /** Something to start from instead, shown until anything is entered. */
  offer?: ComponentChildren;
}

const draftOf = (item: ItemContent): DraftItem => ({ ...item, key: randomId(), isReadingUnsaved: false });

export function Editor({ initial, isLocked, save, onCancel, offer }: EditorProps): VNode {
  // A designer may not see the grades that a rescore would change.
  const mayRescore = useSession().role === 'instructor';
  const areRulesFixed = isLocked && !mayRescore;
  const [content, setContent] = useState(initial);
  const [items, setItems] = useState(() => initial.items.map(draftOf));
  const [typed, setTyped] = useState<Typed>({ text: '', isPassage: false });
  const [isSaving, setSaving] = useState(false);
  const [problem, setProblem] = useState<string>();
  const prompts = useCheckedPrompts(items.map(({ text }) => text));
  const change = (changes: Partial<Content>): void => setContent((before) => ({ ...before, ...changes }));
  const add = (texts: string[]): void =>
    setItems((before) => [...before, ...texts.map((text) => draftOf({ text, readingId: null }))]);

  const needsRescore = isLocked && !haveSameRules(initial, { ...content, items });

  function addTyped(): void {
    add(textsIn(typed));
    setTyped({ ...typed, text: '' });
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    if (typed.text.trim()) {
      addTyped();
      return setProblem('The text in the box has been added. Check its pronunciations, then save again.');
    }
    const unsaved = items.findIndex(({ isReadingUnsaved }) => isReadingUnsaved);
    if (unsaved >= 0) return setProblem(`Item ${unsaved + 1}: finish its model reading, or cancel it.`);
    setProblem(undefined);
    setSaving(true);
    await save({ ...content, items }).catch((error: Error) => {
      setProblem(error.message);
      setSaving(false);
    });
  }

  return (
    <div class="page narrow">
      <Header title={onCancel ? 'Edit the assignment' : 'New speaking assignment'} />
      <main>
        <form class="stack" onSubmit={submit}>
          {isLocked && (
            <Notice tone="info">
              <p>
                A student has handed in, so the words are fixed.{' '}
                {mayRescore
                  ? 'You can still correct a pronunciation or the grading rules, and see the changes before they go.'
                  : 'Only an instructor can now change a pronunciation or the grading rules.'}
              </p>
            </Notice>
          )}
          {items.length === 0 && !typed.text && offer}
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
          <section class="card stack">
            <h2>What students read</h2>
            {items.length > 0 && (
              <>
                {!areRulesFixed && <p class="hint">Choose a word to correct its expected pronunciation.</p>}
                <ol class="items">
                  {items.map((item, index) => (
                    <ItemEditor
                      key={item.key}
                      item={item}
                      number={index + 1}
                      prompt={prompts[index]}
                      isLocked={isLocked}
                      mayFix={!areRulesFixed}
                      onChange={(changes) =>
                        setItems((before) =>
                          before.map((each) => (each.key === item.key ? { ...each, ...changes } : each)),
                        )
                      }
                      onRemove={() => setItems(items.filter((each) => each !== item))}
                    />
                  ))}
                </ol>
              </>
            )}
            {!isLocked && <AddItems typed={typed} onType={setTyped} onAddTyped={addTyped} onAdd={add} />}
            <ShortWarning items={items} />
          </section>
          <GradingFields content={content} isLocked={areRulesFixed} isNew={!onCancel} onChange={change} />
          {problem && (
            <Notice tone="poor">
              <p>{problem}</p>
            </Notice>
          )}
          <div class="row">
            <button class="primary large" aria-disabled={isSaving}>
              {needsRescore ? 'Preview the rescore' : onCancel ? 'Save changes' : 'Add to the course'}
            </button>
            {onCancel && (
              <button type="button" onClick={onCancel}>
                Cancel
              </button>
            )}
          </div>
        </form>
      </main>
    </div>
  );
}
