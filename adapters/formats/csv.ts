import { CsvError, parse } from 'csv-parse/sync';
import { splitLines } from './files.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Titles, notes and a `sep=` line may come before the header. */
const HEADER_SEARCH_LINES = 20;

export interface CsvTable {
  /** Trimmed and in lower case; empty where a column has no name. */
  columns: string[];
  delimiter: string;
  /** The header line as written. */
  header: string;
  rows: CsvRow[];
}

/** `line` is where the row starts, counting from 1. `fields` is undefined when a quote is left open. */
export interface CsvRow {
  line: number;
  source: string;
  fields?: string[];
}

/** The table under the first line that names all the `required` columns, or undefined if there is no such line. */
export function parseCsv(text: string, required: string[]): CsvTable | undefined {
  const lines = splitLines(text);
  for (const [index, header] of lines.slice(0, HEADER_SEARCH_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = splitFields(header, delimiter, 'lenient')?.map((name) => name.toLowerCase());
      if (!columns || !required.every((name) => columns.includes(name))) continue;
      const rows = readRows(lines, index + 1, delimiter);
      // Files joined end to end repeat the header.
      return { columns, delimiter, header, rows: rows.filter(({ source }) => source !== header) };
    }
  }
  return undefined;
}

/** Row by row, so that one stray quote spoils its own row and does not swallow those after it. */
function readRows(lines: string[], first: number, delimiter: string): CsvRow[] {
  const rows: CsvRow[] = [];
  for (let index = first; index < lines.length; index++) {
    let row: CsvRow = { line: index + 1, source: lines[index] };
    row.fields = splitFields(row.source, delimiter, 'lenient');
    if (!row.fields) {
      const last = lineThatClosesQuotes(lines, index);
      const source = lines.slice(index, last + 1).join('\n');
      const fields = splitFields(source, delimiter, 'strict');
      if (fields) [row, index] = [{ ...row, source, fields }, last];
    }
    if (!row.fields || row.fields.some(Boolean)) rows.push(row);
  }
  return rows;
}

/** The next line with an unpaired quote, if this one has one too. Otherwise this line. */
function lineThatClosesQuotes(lines: string[], first: number): number {
  const hasUnpairedQuote = (line: string): boolean => line.split('"').length % 2 === 0;
  if (!hasUnpairedQuote(lines[first])) return first;
  for (let index = first + 1; index < lines.length; index++) if (hasUnpairedQuote(lines[index])) return index;
  return first;
}

/** Undefined unless `source` is one row. `lenient` keeps quotes typed inside a field, as in: She said "no". */
function splitFields(source: string, delimiter: string, quotes: 'strict' | 'lenient'): string[] | undefined {
  // Trimming allows spaces around a quoted field, but forbids words after its closing quote, so it is tried first.
  const attempts = quotes === 'strict' ? [{ trim: true }] : [{ trim: true }, { ltrim: true, relax_quotes: true }];
  for (const options of attempts) {
    try {
      const [fields = [], ...more] = parse(source, { delimiter, record_delimiter: '\n', ...options });
      if (more.length === 0) return fields.map((field) => field.trim());
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return undefined;
}

/** Whether an unquoted delimiter seems to have cut the text in two. Scoring half a text would give a wrong grade. */
export function isSplit({ source, fields = [] }: CsvRow, table: CsvTable, textName = 'text'): boolean {
  const { columns, delimiter, header } = table;
  const textColumn = columns.indexOf(textName);
  if (fields.some((field, column) => field && column > textColumn && !columns[column])) return true;
  const next = fields[textColumn + 1];
  if (!next) return false;
  if (fields.length > columns.length) return true;
  // The count can still match when later cells were left off. Then the space after the comma gives it away.
  return !header.includes(`${delimiter} `) && source.includes(`${fields[textColumn]}${delimiter} ${next}`);
}
