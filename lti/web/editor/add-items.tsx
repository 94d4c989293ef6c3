import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { FileButton } from '../../../adapters/web/elements.js';
import { typedItems } from '../../assignments/import/typed.js';
import { READY_SETS } from '../../assignments/ready-sets.js';
import { ImportSheet } from './import-sheet.js';
import { areCells } from './pasted-cells.js';

export interface Typed {
  text: string;
  isPassage: boolean;
}

export const textsIn = ({ text, isPassage }: Typed): string[] =>
  (isPassage ? [text.trim()].filter(Boolean) : typedItems(text));

interface AddItemsProps {
  typed: Typed;
  /** How many more items the assignment may have. */
  room: number;
  onType(typed: Typed): void;
  onAddTyped(): void;
  onAdd(texts: string[]): void;
}

const [PASTED, TYPED] = ['Pasted cells', 'Cells from the box'];

export function AddItems({ typed, room, onType, onAddTyped, onAdd }: AddItemsProps): VNode {
  const [file, setFile] = useState<File>();
  const [readySet, setReadySet] = useState(0);
  const box = useRef<HTMLTextAreaElement>(null);
  const [hasImported, setImported] = useState(false);
  useEffect(() => void (hasImported && !file && box.current?.focus()), [file]);

  function importCells(event: ClipboardEvent): void {
    const [text, html] = ['text/plain', 'text/html'].map((type) => event.clipboardData?.getData(type) ?? '');
    if (typed.isPassage || !areCells(text, html)) return;
    event.preventDefault();
    setFile(new File([text], PASTED));
  }

  /** Cells can also come by dragging, or from a phone's keyboard, with no paste. */
  function addTyped(): void {
    if (typed.isPassage || !areCells(typed.text)) return onAddTyped();
    setFile(new File([typed.text], TYPED));
  }

  function endImport(texts: string[]): void {
    onAdd(texts);
    if (texts.length > 0 && file?.name === TYPED) onType({ ...typed, text: '' });
    setImported(true);
    setFile(undefined);
  }

  if (file) return <ImportSheet file={file} room={room} onAdd={endImport} onCancel={() => endImport([])} />;
  return (
    <div class="panel stack">
      <label class="field">
        Type or paste words or sentences, one a line
        <textarea
          ref={box}
          rows={3}
          value={typed.text}
          onInput={(event) => onType({ ...typed, text: event.currentTarget.value })}
          onPaste={importCells}
        />
      </label>
      <div class="row apart">
        <label class="check">
          <input
            type="checkbox"
            checked={typed.isPassage}
            onChange={(event) => onType({ ...typed, isPassage: event.currentTarget.checked })}
          />
          Keep it together as one passage
        </label>
        <div class="row">
          <FileButton accept=".xlsx,.csv,.tsv,.txt" onFile={setFile}>
            Import a spreadsheet
          </FileButton>
          <button type="button" class="primary" onClick={addTyped}>
            Add text
          </button>
        </div>
      </div>
      <div class="row ready-sets">
        <label class="field">
          Or start from a ready set
          <select value={readySet} onChange={(event) => setReadySet(Number(event.currentTarget.value))}>
            {READY_SETS.map(({ name }, index) => (
              <option value={index}>{name}</option>
            ))}
          </select>
        </label>
        <button type="button" onClick={() => onAdd(READY_SETS[readySet].texts)}>
          Add set
        </button>
      </div>
    </div>
  );
}
