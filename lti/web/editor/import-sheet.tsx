// Shows what a spreadsheet would add, and from where, before any of it is added.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Busy, countOf, Notice } from '../../../adapters/web/elements.js';
import {
  MAX_IMPORT_BYTES, tooLarge, type ImportChoices, type ImportedRow, type ImportView,
} from '../../assignments/import/views.js';
import { MAX_ITEMS } from '../../assignments/views.js';
import { useSession } from '../context.js';

interface ChooserProps {
  label: string;
  value: number | null;
  options: [value: number, name: string][];
  onChoose(value: number): void;
}

const Chooser = ({ label, value, options, onChoose }: ChooserProps): VNode => (
  <label class="field">
    {label}
    <select value={value ?? ''} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
      {value === null && <option value="" disabled>Choose…</option>}
      {options.map(([each, name]) => <option value={each}>{name}</option>)}
    </select>
  </label>
);

interface LayoutProps {
  view: ImportView;
  choices: ImportChoices;
  onChoose(choices: ImportChoices): void;
}

/** Each choice clears those that depend on it. */
function Layout({ view, choices, onChoose }: LayoutProps): VNode {
  const { sheet, joinsLines = true } = choices;
  const chooseHeader = (header: number): void => onChoose({ sheet, joinsLines, header });
  const joined = view.rows.find(({ line, lastLine }) => lastLine > line);
  const headers = view.topRows.map(({ line, text }): [number, string] => [line, `Row ${line}: ${text}`]);
  const possible = view.topRows.find(({ line }) => line === view.possibleHeader);
  return (
    <>
      <div class="import-choices">
        {view.sheets.length > 1 && (
          <Chooser
            label={view.isWorkbook ? 'Sheet' : 'Cells are separated by'}
            value={view.sheet}
            options={[...view.sheets.entries()]}
            onChoose={(chosen) => onChoose({ sheet: chosen, joinsLines })}
          />
        )}
        <Chooser
          label="Headings"
          value={view.header}
          options={[[0, 'None'], ...headers]}
          onChoose={chooseHeader}
        />
        <Chooser
          label="Column to read aloud"
          value={view.column}
          options={view.columns.map(({ index, name }) => [index, name])}
          onChoose={(column) => onChoose({ ...choices, column })}
        />
      </div>
      {possible && (
        <Notice tone="fair">
          <p>Is row {possible.line}, “{possible.text}”, a heading? For now it counts as an item.</p>
          <button type="button" onClick={() => chooseHeader(possible.line)}>It is a heading</button>
        </Notice>
      )}
      {(joined || !joinsLines) && (
        <Notice tone="fair">
          <p>
            {joined ? `Lines ${joined.line} to ${joined.lastLine} stand between double quotes. Are they one item?`
              : 'Each line is read by itself.'}
          </p>
          <button type="button" onClick={() => onChoose({ ...choices, joinsLines: !joinsLines })}>
            {joined ? 'No, read each line by itself' : 'Keep quoted lines together'}
          </button>
        </Notice>
      )}
    </>
  );
}

interface FoundProps {
  view: ImportView;
  isStale: boolean;
  room: number;
  onAdd(texts: string[]): void;
}

const linesOf = (rows: ImportedRow[]): Set<number> => new Set(rows.map(({ line }) => line));

function Found({ view, isStale, room, onAdd }: FoundProps): VNode {
  const [items, leftOut] = [view.rows.filter((row) => !row.leftOut), view.rows.filter((row) => row.leftOut)];
  const [ticks, setTicks] = useState<{ view: ImportView; lines: Set<number> }>();
  const ticked = ticks?.view === view ? ticks.lines : linesOf(items.slice(0, room));
  const chosen = items.filter(({ line }) => ticked.has(line));
  const toggle = (row: ImportedRow): void =>
    setTicks({ view, lines: linesOf(ticked.has(row.line) ? chosen.filter((each) => each !== row) : [...chosen, row]) });
  return (
    <>
      <p role="status">
        Found {countOf(items.length, 'item')} in column {view.columns.find(({ index }) => index === view.column)?.name}
        {view.hasPronunciations && ', with pronunciations'}
        {leftOut.length > 0 && `; ${countOf(leftOut.length, 'row')} left out`}
      </p>
      {leftOut.length > 0 && (
        <Notice tone="fair">
          <ul class="import-rows" aria-label="Rows left out" tabIndex={0}>
            {leftOut.map((row) => <li>Row {row.line}, “{row.text}”, is left out: {row.leftOut}.</li>)}
          </ul>
        </Notice>
      )}
      {items.length > room && (
        <Notice tone="fair">
          <p>
            An assignment has up to {MAX_ITEMS} items{room < MAX_ITEMS && `, and there is room for ${room} more`}.{' '}
            {room > 0 ? 'Tick those that you want.' : 'Remove some first.'}
          </p>
          <button type="button" onClick={() => setTicks({ view, lines: new Set() })}>Untick all</button>
        </Notice>
      )}
      <ul class="import-rows" aria-label="Items found">
        {items.map((row) => (
          <li key={row.line}>
            <label class="check">
              <input type="checkbox" checked={ticked.has(row.line)} onChange={() => toggle(row)} />
              <small>{row.line}</small>
              <span>{row.text}</span>
            </label>
          </li>
        ))}
      </ul>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={isStale || chosen.length === 0 || chosen.length > room}
          onClick={() => onAdd(chosen.map(({ text }) => text))}
        >
          Add {countOf(chosen.length, 'item')}
        </button>
      </div>
    </>
  );
}

interface ImportSheetProps {
  file: File;
  room: number;
  onAdd(texts: string[]): void;
  onCancel(): void;
}

export function ImportSheet({ file, room, onAdd, onCancel }: ImportSheetProps): VNode {
  const { api } = useSession();
  const [choices, setChoices] = useState<ImportChoices>({});
  const [shown, setShown] = useState<{ view: ImportView; choices: ImportChoices }>();
  const [failure, setFailure] = useState<Error>();
  const heading = useRef<HTMLHeadingElement>(null);
  const [wasPassedOver, setPassedOver] = useState(false);
  useEffect(() => {
    heading.current!.focus();
    heading.current!.scrollIntoView({ block: 'center' });
    // Items that are on the screen look added, and saving the assignment now would lose them.
    function holdBack(event: Event): void {
      event.preventDefault();
      event.stopImmediatePropagation();
      setPassedOver(true);
      heading.current!.focus();
    }
    const form = heading.current!.closest('form');
    form?.addEventListener('submit', holdBack, true);
    return () => form?.removeEventListener('submit', holdBack, true);
  }, []);
  useEffect(() => {
    if (file.size > MAX_IMPORT_BYTES) {
      return setFailure(new Error(`The file ${tooLarge(file.size, MAX_IMPORT_BYTES)}.`));
    }
    let isWanted = true;
    const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== undefined));
    setFailure(undefined);
    api.json<ImportView>(`/import?${query}`, 'POST', file).then(
      (view) => isWanted && setShown({ view, choices }),
      (error: Error) => isWanted && setFailure(error),
    );
    return () => void (isWanted = false);
  }, [choices]);

  return (
    <section class="panel stack import-sheet" aria-label="Import">
      <div class="row apart">
        <h3 ref={heading} tabIndex={-1}>{file.name}</h3>
        <button type="button" onClick={onCancel}>Cancel import</button>
      </div>
      {wasPassedOver && <Notice tone="poor"><p>Add these items, or cancel the import, before you save.</p></Notice>}
      {failure && <Notice tone="poor"><p>{failure.message}</p></Notice>}
      {!shown && !failure && <Busy>Reading…</Busy>}
      {shown && <Layout {...shown} onChoose={setChoices} />}
      {shown && (shown.view.column === null ? <p role="status">Choose the column that students will read aloud.</p>
        : <Found view={shown.view} isStale={shown.choices !== choices && !failure} {...{ room, onAdd }} />)}
    </section>
  );
}
