import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { AccentorError } from '../../core/errors.js';
import { MEGABYTE } from '../../core/files.js';
import { csvSheets, isSplit, splitFault } from './csv.js';
import { describeIssue, nameField, pathField } from './fields.js';
import { readBytes } from './files.js';
import { parseJsonLines } from './json-lines.js';
import { firstRows, HEADER_SEARCH_ROWS, namesIn, OPEN_QUOTE, STORED_AS_DATE, type Row, type Sheet } from './sheet.js';
import { decodeText } from './text.js';
import { isWorkbook, workbookSheets, type Refuse } from './workbook.js';

/** Packed or unpacked. */
export const MAX_MANIFEST_BYTES = 50 * MEGABYTE;

/** `audio` is absolute. A row with a problem and no usable id is called `line 7`, which no numeric id can be. */
export type ManifestRow = { id: string; audio: string; text: string } | { id: string; problem: string };

const rowSchema = z.object({ id: nameField, audio: pathField, text: nameField });
const COLUMNS = Object.keys(rowSchema.shape);
const textlessSchema = rowSchema.omit({ text: true }).transform((row) => ({ ...row, text: '' }));

const noHeader = (needed: string[]): string => `has no header row that names the columns ${needed.join(', ')}`;

/** A row before its fields are checked. */
interface RawRow {
  line: number;
  value?: Record<string, unknown>;
  problem?: string;
}

/**
 * Reads JSON Lines, CSV or .xlsx. A bad row is reported in its place; only a file that is unusable whole throws.
 * Without `hasText`, no text is needed, and every row's is empty.
 */
export async function readManifest(path: string, { hasText = true } = {}): Promise<ManifestRow[]> {
  const bytes = await readBytes(path, 'manifest', 'manifest', MAX_MANIFEST_BYTES);
  const refuse: Refuse = (fault) => new AccentorError('manifest', `The manifest ${path} ${fault}.`);
  const needed = COLUMNS.filter((name) => hasText || name !== 'text');
  const rows = isWorkbook(bytes)
    ? await workbookRows(bytes, needed, refuse)
    : textRows(decodeText(bytes), needed, refuse);
  if (rows.length === 0) throw refuse('has a header but no rows');
  checkIds(rows, refuse);
  return rows.map((row) => checkRow(row, dirname(path), hasText));
}

const idOf = ({ value }: RawRow): string | undefined => nameField.safeParse(value?.id).data;

/** Either row could be the mistaken one, and results are told apart by nothing else. */
function checkIds(rows: RawRow[], refuse: Refuse): void {
  const lineOfId = new Map<string, number>();
  for (const row of rows) {
    const id = idOf(row);
    if (id === undefined) continue;
    if (lineOfId.has(id)) {
      throw refuse(`repeats the id ${JSON.stringify(id)} on line ${row.line}, after line ${lineOfId.get(id)}. `
        + 'Give each recording an id of its own');
    }
    lineOfId.set(id, row.line);
  }
}

function checkRow(row: RawRow, folder: string, hasText: boolean): ManifestRow {
  const { line, value, problem } = row;
  const { data, error } = (hasText ? rowSchema : textlessSchema).safeParse(value);
  if (data && !problem) return { ...data, audio: resolve(folder, data.audio) };
  const id = idOf(row) ?? `line ${line}`;
  return { id, problem: `Line ${line} of the manifest: ${problem ?? describeIssue(error!)}.` };
}

const headerOf = (sheet: Sheet, needed: string[]): Row | undefined =>
  firstRows(sheet, HEADER_SEARCH_ROWS).find((row) => needed.every((name) => namesIn(row).includes(name)));

async function workbookRows(bytes: Uint8Array, needed: string[], refuse: Refuse): Promise<RawRow[]> {
  const sheets = (await workbookSheets(bytes, MAX_MANIFEST_BYTES, refuse)).filter((sheet) => headerOf(sheet, needed));
  if (sheets.length === 1) return sheetRows(sheets[0], needed, refuse);
  throw refuse(sheets.length === 0 ? noHeader(needed)
    : `lists recordings on several sheets (${sheets.map(({ name }) => name).join(', ')}). Put them on one`);
}

function textRows(text: string, needed: string[], refuse: Refuse): RawRow[] {
  if (!text.trim()) throw refuse('is empty');
  const sheet = /^\s*\{/.test(text) ? undefined
    : csvSheets(text, needed.length).find((each) => headerOf(each, needed));
  return sheet ? sheetRows(sheet, needed, refuse) : jsonRows(text, needed, refuse);
}

function jsonRows(text: string, needed: string[], refuse: Refuse): RawRow[] {
  const rows = parseJsonLines(text);
  if (/^\s*\[/.test(text) || rows.every((row) => 'problem' in row)) {
    throw refuse(
      /^\s*[[{]/.test(text)
        ? 'is not JSON Lines. Put each recording on one line of its own, as {"id": ..., "audio": ..., "text": ...}'
        : noHeader(needed),
    );
  }
  return rows.map((row) => {
    if ('problem' in row) return row;
    const anyCase = Object.entries(row.value).map(([key, value]) => [key.trim().toLowerCase(), value]);
    return { line: row.line, value: { ...Object.fromEntries(anyCase), ...row.value } };
  });
}

function sheetRows(sheet: Sheet, needed: string[], refuse: Refuse): RawRow[] {
  const header = headerOf(sheet, needed)!;
  const names = namesIn(header);
  const repeated = needed.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (repeated) throw refuse(`has two columns named "${repeated}" on line ${header.line}. Rename or remove one`);
  const [idColumn, audioColumn, textColumn] = COLUMNS.map((name) => names.indexOf(name));

  return [...sheet.rows()].flatMap((row): RawRow | [] => {
    const { line, fields, dates } = row;
    // A title is passed over, but not a recording that was sorted to above the header.
    if (line < header.line && !/\.[a-z]\w{1,3}$/i.test(fields?.[audioColumn] ?? '')) return [];
    if (!fields) return { line, problem: OPEN_QUOTE };
    const [id, audio, text] = [fields[idColumn], fields[audioColumn], fields[textColumn]];
    // The header itself, which files joined end to end repeat.
    if (needed.every((name) => fields[names.indexOf(name)]?.toLowerCase() === name)) return [];
    const value = { id, audio, text };
    if (line < header.line) return { line, value, problem: `the row is above the header, on line ${header.line}` };
    // A text that is not needed matters only where its commas could shift a column that is.
    if (!needed.includes('text') && (textColumn < 0 || textColumn > Math.max(idColumn, audioColumn)))
      return { line, value };
    if (dates?.includes(textColumn)) return { line, value, problem: STORED_AS_DATE };
    if (!isSplit(row, header, textColumn, sheet.delimiter)) return { line, value };
    // The columns after the text have shifted, so an id there belongs to something else.
    return { line, value: idColumn > textColumn ? {} : value, problem: splitFault(sheet.delimiter) };
  });
}
