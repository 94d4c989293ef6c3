import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { chosenWord, toggled, type Correction } from '../../assignments/corrections.js';
import { haveSameWords } from '../../assignments/edits.js';
import type { CheckedPrompt, ExpectedWord, Item } from '../../assignments/views.js';
import { ReadingEditor } from './reading-editor.js';
import { WordChip } from './word-chip.js';

interface ItemEditorProps {
  item: Item;
  number: number;
  prompt?: CheckedPrompt;
  /** Absent for a new item. */
  savedText?: string;
  /** The words cannot change, though their pronunciations and punctuation may. */
  isLocked: boolean;
  mayFix: boolean;
  open?: Correction;
  formFor(word: ExpectedWord): VNode;
  onWord(word: ExpectedWord): void;
  onChange(changes: Partial<Item>): void;
  onRecording(isUnsaved: boolean): void;
  onMoveUp(): void;
  onRemove(): void;
}

export function ItemEditor(props: ItemEditorProps): VNode {
  const { item, number, prompt, savedText, isLocked, mayFix, open, onChange } = props;
  const word = prompt && open && chosenWord(prompt, open);
  // A model reading is set aside while the words differ from those it read, and returns if they are put back.
  const reading = useRef({ id: item.readingId, of: item.text });
  if (item.readingId) reading.current = { id: item.readingId, of: item.text };
  const setText = (text: string): void =>
    onChange({ text, readingId: haveSameWords(text, reading.current.of) ? reading.current.id : null });

  return (
    <li class="stack">
      <label class="field">
        Item {number}
        <textarea
          id={`text-${item.id}`}
          rows={1}
          readOnly={!mayFix}
          value={item.text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {savedText !== undefined && !haveSameWords(savedText, item.text) && (
        <Notice tone="fair">
          <p>
            {isLocked
              ? `Students have read these words, so put them back: ${savedText}`
              : 'These are other words, so a student who has recorded this item will have to record it again.'}
          </p>
        </Notice>
      )}
      {prompt?.problem && (
        <Notice tone="poor">
          <p>{prompt.problem}</p>
        </Notice>
      )}
      <div class="expected" role="group" aria-label={`Expected pronunciations of item ${number}`}>
        {prompt?.words.map((each) => (
          <WordChip
            word={each}
            isOpen={each === word}
            onOpen={() => props.onWord(each)}
            onToggle={mayFix ? () => setText(toggled(prompt, each)) : undefined}
          />
        ))}
      </div>
      {word && props.formFor(word)}
      <ReadingEditor
        item={item}
        number={number}
        onUnsaved={props.onRecording}
        onReading={(readingId, of) => {
          reading.current = { id: readingId, of };
          setText(item.text);
        }}
      >
        {(!isLocked || savedText === undefined) && (
          <div class="row">
            {number > 1 && (
              <button type="button" class="small quiet" onClick={props.onMoveUp}>
                Move up<span class="unseen"> item {number}</span>
              </button>
            )}
            <button type="button" class="small quiet" onClick={props.onRemove}>
              Remove<span class="unseen"> item {number}</span>
            </button>
          </div>
        )}
      </ReadingEditor>
    </li>
  );
}
