import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { plainText } from '../../../core/take.js';
import { Notice } from '../../../adapters/web/elements.js';
import type { CheckedPrompt, ExpectedWord, ItemContent } from '../../assignments/views.js';
import { PronunciationForm } from './pronunciation-form.js';
import { ReadingEditor } from './reading-editor.js';

export interface DraftItem extends ItemContent {
  key: string;
  isReadingUnsaved: boolean;
}

interface ItemEditorProps {
  item: DraftItem;
  number: number;
  prompt?: CheckedPrompt;
  /** The words cannot change, though their pronunciations may. */
  isLocked: boolean;
  mayFix: boolean;
  onChange(changes: Partial<DraftItem>): void;
  onRemove(): void;
}

const SOURCES: Record<ExpectedWord['source'], { tone: string; label?: string }> = {
  dictionary: { tone: 'plain' },
  guessed: { tone: 'fair', label: 'Guessed: check it' },
  fixed: { tone: 'info', label: 'Set by you' },
};

export function ItemEditor({ item, number, prompt, isLocked, mayFix, onChange, onRemove }: ItemEditorProps): VNode {
  const [openWord, setOpenWord] = useState<number>();
  const box = useRef<HTMLTextAreaElement>(null);
  const word = prompt?.words[openWord ?? -1];
  // A model reading is set aside while the words differ from those it read, and returns if they are put back.
  const reading = useRef({ id: item.readingId, of: plainText(item.text) });

  function setText(text: string): void {
    setOpenWord(undefined);
    onChange({ text, readingId: plainText(text) === reading.current.of ? reading.current.id : null });
  }

  function fix({ text, start, end }: ExpectedWord, phones: string | null): void {
    setText(prompt!.text.slice(0, start) + (phones ? `{${text}|${phones}}` : text) + prompt!.text.slice(end));
    box.current!.focus();
  }

  return (
    <li class="stack">
      <label class="field">
        Item {number}
        <textarea
          ref={box}
          rows={1}
          readOnly={isLocked}
          value={item.text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {prompt?.problem && (
        <Notice tone="poor">
          <p>{prompt.problem}</p>
        </Notice>
      )}
      <div class="expected" role="group" aria-label={`Expected pronunciations of item ${number}`}>
        {prompt?.words.map(({ text, source, pronunciations }, index) => (
          <button
            type="button"
            class={SOURCES[source].tone}
            aria-expanded={index === openWord}
            onClick={() => setOpenWord(index === openWord ? undefined : index)}
          >
            {text}
            <span>/{pronunciations[0].ipa}/</span>
            {SOURCES[source].label && <span>{SOURCES[source].label}</span>}
          </button>
        ))}
      </div>
      {word && (
        <PronunciationForm key={openWord} word={word} onFix={mayFix ? (phones) => fix(word, phones) : undefined} />
      )}
      <ReadingEditor
        item={item}
        number={number}
        onUnsaved={(isReadingUnsaved) => onChange({ isReadingUnsaved })}
        onReading={(readingId, of) => {
          reading.current = { id: readingId, of: plainText(of) };
          setText(item.text);
        }}
      >
        {!isLocked && (
          <button type="button" class="small quiet" onClick={onRemove}>
            Remove<span class="unseen"> item {number}</span>
          </button>
        )}
      </ReadingEditor>
    </li>
  );
}
