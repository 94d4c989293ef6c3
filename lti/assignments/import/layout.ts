// Where a table's headings are, and what divides its columns. In doubt, a row is an item and a comma is punctuation:
// the instructor then sees one thing too many, and never misses one.
import { isPunctuated } from '../../../adapters/formats/csv.js';
import { firstRows, HEADER_SEARCH_ROWS, namesIn, type Row, type Sheet } from '../../../adapters/formats/sheet.js';

const SAMPLE_ROWS = 50;
export const PRONUNCIATION = /^pronunciations?$/;

export const headsTexts = (name = ''): boolean => /^(text|sentence|phrase|word|passage|prompt)s?$/i.test(name);

const filled = ({ fields = [] }: Row): number => fields.filter(Boolean).length;
const mostOf = (rows: Row[], test: (row: Row) => boolean): boolean => rows.filter(test).length > rows.length / 2;

function readsAsHeader(row: Row, below: Row[], delimiter: string): boolean {
  const names = namesIn(row);
  // As in "Call, text, or write."
  if (isPunctuated(row, delimiter) && !mostOf(below, ({ fields = [] }) => fields.length >= names.length)) return false;
  // Not in a column that says whether each row is a word or a sentence.
  const isKind = (column: number): boolean =>
    names.length > 1 && below.length > 1 && mostOf(below, ({ fields }) => headsTexts(fields?.[column]));
  return names.some((name, column) => headsTexts(name) && !isKind(column));
}

export interface Headers {
  sure?: Row;
  possible?: Row;
}

/** Only titles, which are narrower than the table, may stand above the headings. */
export function findHeader(sheet: Sheet): Headers {
  const rows = firstRows(sheet, SAMPLE_ROWS);
  const found: Headers = {};
  for (const [index, row] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    if (!readsAsHeader(row, rows.slice(index + 1), sheet.delimiter)) continue;
    const above = rows.slice(0, index);
    const isUnderTitles = above.every((title) =>
      filled(title) < filled(row) || (filled(row) > 1 && isPunctuated(title, sheet.delimiter)));
    const namesTwo = namesIn(row).filter((name) => headsTexts(name) || PRONUNCIATION.test(name)).length > 1;
    const isSetApart = row.line > (above.at(-1)?.lastLine ?? 0) + 1;
    // A title may itself be "Words".
    const isSure = found.sure ? filled(found.sure) === 1 && isUnderTitles && (namesTwo || isSetApart)
      : isUnderTitles || (namesTwo && isSetApart);
    if (isSure) found.sure = row;
    else found.possible ??= row;
  }
  return found.sure ? { sure: found.sure } : found;
}

/** A spreadsheet gives every row the same number of cells. Tabs are never punctuation. */
function isTable(sheet: Sheet): boolean {
  const rows = firstRows(sheet, SAMPLE_ROWS).filter(({ fields }) => fields);
  if (sheet.delimiter === '\t') return rows.some(({ fields }) => fields!.length > 1);
  const width = rows.at(-1)?.fields!.length ?? 0;
  const table = rows.slice(rows.length > 2 && rows[0].fields!.length === 1 ? 1 : 0);
  // Neither {read|R EH1 D} nor 1,000 is two cells.
  const isOneCell = ({ source }: Row): boolean => /\{[^{}]*\||\d,\d{3}\b/.test(source);
  return width > 1 && !table.every(isOneCell)
    && table.every((row) => row.fields!.length === width && !isPunctuated(row, sheet.delimiter));
}

/** Which reading of a text to start from: the one that shows headings, or makes a table, or else a single column. */
export function likeliestReading(readings: Sheet[]): number {
  const reading = readings.find((sheet) => (findHeader(sheet).sure?.fields!.length ?? 0) > 1)
    ?? readings.find((sheet) => sheet.delimiter === '\t' && isTable(sheet)) ?? readings.find(isTable);
  return reading ? readings.indexOf(reading) : readings.length - 1;
}
