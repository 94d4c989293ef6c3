// What a spreadsheet would add to an assignment. Nothing is stored: the page sends the file again with each choice.
import { apart } from '../../../adapters/engine/workers/apart.js';
import { csvSheets, isSplit, splitFault } from '../../../adapters/formats/csv.js';
import {
  firstRows, HEADER_SEARCH_ROWS, namesIn, OPEN_QUOTE, STORED_AS_DATE, type Row, type Sheet,
} from '../../../adapters/formats/sheet.js';
import { decodeText } from '../../../adapters/formats/text.js';
import { isWorkbook, workbookSheets, type Refuse } from '../../../adapters/formats/workbook.js';
import { AccentorError } from '../../../core/errors.js';
import { MEGABYTE } from '../../../core/files.js';
import { MAX_TEXT_CHARACTERS } from '../../../core/take.js';
import { findHeader, headsTexts, likeliestReading, PRONUNCIATION } from './layout.js';
import { isLabel } from './typed.js';
import { tooLarge, type ImportChoices, type ImportedRow, type ImportView } from './views.js';

const MAX_UNPACKED_BYTES = 20 * MEGABYTE;
const MAX_TEXT_BYTES = 2 * MEGABYTE;
const MAX_ROWS = 10_000;
const MAX_COLUMNS = 200;
const SHOWN_CHARACTERS = 60;

const refuse: Refuse = (fault) => new AccentorError('text', `The spreadsheet ${fault}.`);

const shortened = (text: string): string =>
  (text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
const startOf = ({ fields, source }: Row): string => shortened(fields?.filter(Boolean).join(' · ') ?? source);
const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + column % 26);

async function sheetsOf(bytes: Uint8Array, joinsLines?: boolean): Promise<Sheet[]> {
  if (isWorkbook(bytes)) {
    const sheets = await workbookSheets(bytes, MAX_UNPACKED_BYTES, refuse);
    return sheets.filter((sheet) => firstRows(sheet, 1).length > 0);
  }
  if (bytes.length > MAX_TEXT_BYTES) throw refuse(tooLarge(bytes.length, MAX_TEXT_BYTES));
  const text = decodeText(bytes);
  if (text.includes('\0') || text.startsWith('%PDF')) throw refuse('is neither .xlsx nor CSV. Save it as one of them');
  return csvSheets(text, 2, joinsLines);
}

interface Table {
  delimiter: string;
  header?: Row;
  column: number;
  /** The column that fixes how a word is said, or -1. */
  phonesColumn: number;
}

function itemOf(row: Row, { delimiter, header, column, phonesColumn }: Table): ImportedRow {
  const { line, lastLine, fields, dates } = row;
  const leftOut = (reason: string): ImportedRow => ({ line, lastLine, text: startOf(row), leftOut: reason });
  if (header && line < header.line) return leftOut('it is above the headings');
  if (!fields) return leftOut(OPEN_QUOTE);
  if (header && header.fields!.filter(Boolean).length > 1 && row.source === header.source) {
    return leftOut('it repeats the headings');
  }
  // A column of notes needs no heading.
  const named = header && { ...header, fields: header.fields!.map((_, index) => letterOf(index)) };
  const [text, phones] = [fields[column], fields[phonesColumn]];
  // In "read, R EH1 D" the space after the comma is no sign of a sentence.
  const mayBeSplit = delimiter !== '\t' && !(phonesColumn === column + 1 && /^[A-Z\d ]+$|^[/[]/.test(phones ?? ''));
  if (named && mayBeSplit && isSplit(row, named, column, delimiter)) return leftOut(splitFault(delimiter));
  if (!text) return leftOut('its cell in this column is empty');
  if (isLabel(text)) return leftOut('it is only a label, with nothing to read');
  if (dates?.includes(column)) return leftOut(STORED_AS_DATE);
  if (phones && !/^[^\s{}|]+$/.test(text)) return leftOut('a pronunciation goes with exactly one word');
  const item = phones ? `{${text}|${phones}}` : text;
  if (item.length > MAX_TEXT_CHARACTERS) return leftOut(`it has more than ${MAX_TEXT_CHARACTERS} characters. Split it`);
  return { line, lastLine, text: item };
}

/** Those that hold anything, each named by its letter and its heading or first cell. */
function columnsOf(rows: Row[], header?: Row): ImportView['columns'] {
  const samples: string[] = [];
  for (const { fields = [] } of rows) {
    for (const [index, field] of fields.entries()) if (field) samples[index] ??= field;
  }
  if (Object.keys(samples).length > MAX_COLUMNS) {
    throw refuse(`has more than ${MAX_COLUMNS} columns. Paste those that you need`);
  }
  return samples.flatMap((sample, index) =>
    ({ index, name: `${letterOf(index)}: ${shortened(header?.fields![index] || `${sample}, …`)}` }));
}

/** The only column that is headed as texts or, failing any, the only one with words in it. */
function evidentColumn(columns: number[], rows: Row[], names: string[]): number | null {
  const headed = columns.filter((index) => headsTexts(names[index]));
  const worded = columns.filter((index) => rows.some(({ fields }) => /\p{L}{2}/u.test(fields?.[index] ?? '')));
  const candidates = [headed, worded, columns].find(({ length }) => length > 0) ?? [];
  return candidates.length === 1 ? candidates[0] : null;
}

/** Beside a column of words, pronunciations are theirs, and not those of the sentences. */
function phonesColumnFor(column: number, names: string[]): number {
  const [phones, words] = [PRONUNCIATION, /^words?$/].map((heading) => names.findIndex((name) => heading.test(name)));
  return phones === column || (words >= 0 && words !== column) ? -1 : phones;
}

export async function readImport(bytes: Uint8Array, choices: ImportChoices = {}): Promise<ImportView> {
  const sheets = await sheetsOf(bytes, choices.joinsLines);
  const sheetIndex = choices.sheet
    ?? (isWorkbook(bytes) ? Math.max(0, sheets.findIndex((each) => findHeader(each).sure)) : likeliestReading(sheets));
  const sheet = sheets.at(sheetIndex);
  const all = sheet ? firstRows(sheet, MAX_ROWS + 1) : [];
  if (!sheet || all.length === 0) throw refuse('is empty');
  if (all.length > MAX_ROWS) throw refuse(`has more than ${MAX_ROWS} rows. Paste those that you need`);

  const topRows = all.slice(0, HEADER_SEARCH_ROWS).filter(({ fields }) => fields);
  const { sure: header, possible } = choices.header === undefined ? findHeader(sheet)
    : { sure: topRows.find(({ line }) => line === choices.header), possible: undefined };
  const [names, below] = [header ? namesIn(header) : [], all.filter(({ line }) => line > (header?.line ?? 0))];
  const columns = columnsOf(header ? [header, ...below] : below, header);
  const column = choices.column ?? evidentColumn(columns.map(({ index }) => index), below, names);
  const table = column === null ? undefined
    : { delimiter: sheet.delimiter, header, column, phonesColumn: phonesColumnFor(column, names) };
  return {
    isWorkbook: isWorkbook(bytes),
    sheets: sheets.map(({ name }) => name),
    sheet: sheetIndex,
    topRows: topRows.map((row) => ({ line: row.line, text: startOf(row) })),
    header: header?.line ?? 0,
    possibleHeader: possible?.line,
    columns,
    column,
    hasPronunciations: table !== undefined && table.phonesColumn >= 0,
    rows: table ? all.filter(({ line }) => line !== header?.line).map((row) => itemOf(row, table)) : [],
  };
}

export const previewImport = (bytes: Uint8Array, choices?: ImportChoices): Promise<ImportView> =>
  apart('The spreadsheet', 'lti/assignments/import/preview.js', readImport, bytes, choices);
