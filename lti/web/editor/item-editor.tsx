import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { Hear } from '../../../adapters/web/voice.js';
import type { Reference } from '../../../core/reference.js';
import { plainText } from '../../../core/take.js';
import { asQuestion, questionIn, USUAL_TIME } from '../../../core/transcript/question.js';
import { chosenWord, toggled, type Correction } from '../../assignments/corrections.js';
import { haveSameWords } from '../../assignments/edits.js';
import type { CheckedPrompt, ExpectedWord, Item } from '../../assignments/views.js';
import { QuestionFields } from './question-fields.js';
import { ReadingEditor } from './reading-editor.js';
import { WordChip } from './word-chip.js';

interface ItemEditorProps {
  item: Item;
  number: number;
  reference: Reference;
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

  const question = questionIn(item.text);
  const time = question?.time ?? USUAL_TIME;
  const tools = (!isLocked || savedText === undefined) && (
    <div class="row">
      <button
        type="button"
        class="small quiet"
        onClick={() => setText(question ? question.text : asQuestion(plainText(item.text), time))}
      >
        {question ? 'Make it a text to read' : 'Make it a question'}<span class="unseen">: item {number}</span>
      </button>
      {number > 1 && (
        <button type="button" class="small quiet" onClick={props.onMoveUp}>
          Move up<span class="unseen"> item {number}</span>
        </button>
      )}
      <button type="button" class="small quiet" onClick={props.onRemove}>
        Remove<span class="unseen"> item {number}</span>
      </button>
    </div>
  );

  return (
    <li class="stack">
      <label class="field">
        Item {number}{question && ', a question'}
        <textarea
          id={`text-${item.id}`}
          rows={1}
          readOnly={!mayFix}
          value={question?.text ?? item.text}
          onInput={({ currentTarget: { value } }) => setText(question ? asQuestion(value, time) : value)}
        />
      </label>
      {question && (
        <QuestionFields time={time} readOnly={!mayFix} onChange={(set) => setText(asQuestion(question.text, set))} />
      )}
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
      {prompt && prompt.unreadMarks.length > 0 && (
        <Notice tone="fair">
          <p>
            Not understood as a mark: {prompt.unreadMarks.join('  ')}. Students see it, but it is not graded, and the
            model voice ignores it.
          </p>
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
      {!question && <Hear text={item.text} reference={props.reference} />}
      {question ? tools : (
        <ReadingEditor
          item={item}
          number={number}
          onUnsaved={props.onRecording}
          onReading={(readingId, of) => {
            reading.current = { id: readingId, of };
            setText(item.text);
          }}
        >
          {tools}
        </ReadingEditor>
      )}
    </li>
  );
}
