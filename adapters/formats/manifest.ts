import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { AccentorError } from '../../core/errors.js';
import { type CsvTable, isSplit, parseCsv } from './csv.js';
import { describeIssue, nameField, pathField } from './fields.js';
import { readText } from './files.js';
import { parseJsonLines } from './json-lines.js';

export const MAX_MANIFEST_BYTES = 50 * 2 ** 20;

/** `audio` is absolute. A row with a problem and no usable id is called `line 7`, which no numeric id can be. */
export type ManifestRow = { id: string; audio: string; text: string } | { id: string; problem: string };

const rowSchema = z.object({ id: nameField, audio: pathField, text: nameField });
const COLUMNS = Object.keys(rowSchema.shape);

/** A row before its fields are checked. */
interface RawRow {
  line: number;
  value?: Record<string, unknown>;
  problem?: string;
}

type Refuse = (fault: string) => Error;

/** Reads JSON Lines or CSV. A bad row is reported in its place; only a file with no usable layout throws. */
export async function readManifest(path: string): Promise<ManifestRow[]> {
  const text = await readText(path, 'manifest', 'manifest', MAX_MANIFEST_BYTES);
  const refuse: Refuse = (fault) => new AccentorError('manifest', `The manifest ${path} ${fault}.`);
  if (!text.trim()) throw refuse('is empty');
  const table = /^\s*\{/.test(text) ? undefined : parseCsv(text, COLUMNS);
  const rows = table ? csvRows(table, refuse) : jsonRows(text, refuse);
  if (rows.length === 0) throw refuse('has a header but no rows');
  return rows.map((row) => checkRow(row, dirname(path)));
}

function checkRow({ line, value, problem }: RawRow, folder: string): ManifestRow {
  const { data, error } = rowSchema.safeParse(value);
  if (data && !problem) return { ...data, audio: resolve(folder, data.audio) };
  const id = nameField.safeParse(value?.id).data ?? `line ${line}`;
  return { id, problem: `Line ${line} of the manifest: ${problem ?? describeIssue(error!)}.` };
}

function jsonRows(text: string, refuse: Refuse): RawRow[] {
  const rows = parseJsonLines(text);
  if (/^\s*\[/.test(text) || rows.every((row) => 'problem' in row)) {
    throw refuse(
      /^\s*[[{]/.test(text)
        ? 'is not JSON Lines. Put each recording on one line of its own, as {"id": ..., "audio": ..., "text": ...}'
        : `has no header row that names the columns ${COLUMNS.join(', ')}`,
    );
  }
  return rows.map((row) => {
    if ('problem' in row) return row;
    const anyCase = Object.entries(row.value).map(([key, value]) => [key.trim().toLowerCase(), value]);
    return { line: row.line, value: { ...Object.fromEntries(anyCase), ...row.value } };
  });
}

function csvRows(table: CsvTable, refuse: Refuse): RawRow[] {
  const { columns, rows } = table;
  const repeated = COLUMNS.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
  if (repeated) throw refuse(`has two columns named "${repeated}". Rename or remove one`);
  return rows.map((row) => {
    const { line, fields } = row;
    if (!fields) return { line, problem: 'a double quote is opened and never closed. Inside quotes, write " as ""' };
    const value = Object.fromEntries(COLUMNS.map((name) => [name, fields[columns.indexOf(name)]]));
    if (!isSplit(row, table)) return { line, value };
    const fix = `If the text holds ${JSON.stringify(table.delimiter)}, put the whole text in double quotes`;
    // The columns after the text have shifted, so an id there belongs to something else.
    if (columns.indexOf('id') > columns.indexOf('text')) delete value.id;
    return { line, value, problem: `the fields do not line up with the header. ${fix}` };
  });
}
