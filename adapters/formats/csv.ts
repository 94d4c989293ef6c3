import { CsvError, parse } from 'csv-parse/sync';
import { splitLines } from './files.js';
import type { Row, Sheet } from './sheet.js';

const DELIMITERS = { commas: ',', semicolons: ';', tabs: '\t', bars: '|', nothing: '' };

/**
 * The text as it reads with each usual delimiter, and then as one column. `fewestCells` is how many a row needs to be
 * of use. With `joinsLines` off, no cell runs over a line break.
 */
export function csvSheets(text: string, fewestCells: number, joinsLines = true): Sheet[] {
  // The first line may be a hint for Excel.
  const lines = splitLines(text.replace(/^"?sep=."?(?=[\r\n])/i, ''));
  return Object.entries(DELIMITERS).map(([name, delimiter]) =>
    ({ name, delimiter, rows: () => readRows(lines, delimiter, fewestCells, joinsLines) }));
}

/** Spreadsheets write no space after a delimiter, and people write one after a comma. */
function bareDelimiters(text: string, delimiter: string): number {
  return text.split(delimiter).slice(1).filter((after) => delimiter === '\t' || !after.startsWith(' ')).length;
}

/** Whether the row is divided only by what could be punctuation. */
export const isPunctuated = ({ source, fields = [] }: Row, delimiter: string): boolean =>
  delimiter !== '' && fields.length > 1 && bareDelimiters(source.replace(/"[^"]*"/g, '""'), delimiter) === 0;

/** Row by row, so that one stray quote spoils its own row and does not swallow those after it. */
function* readRows(lines: string[], delimiter: string, fewestCells: number, joinsLines: boolean): Iterable<Row> {
  const empty = new RegExp(`^[\\s${delimiter}]*$`);
  let previous: Row | undefined;
  // Two stray quotes make valid CSV of the rows between them. The delimiters in that cell give it away.
  function holdsRows(cell: string): boolean {
    if (delimiter === '' || !cell.includes('\n')) return false;
    const isSpaced = previous && isPunctuated(previous, delimiter);
    return (isSpaced ? cell.split(delimiter).length : bareDelimiters(cell, delimiter) + 1) >= fewestCells;
  }

  for (let index = 0; index < lines.length; index++) {
    if (empty.test(lines[index].replace(/""(?!")/g, ''))) continue;
    const fields = splitFields(lines[index], delimiter, 'lenient');
    let row: Row = { line: index + 1, lastLine: index + 1, source: lines[index], fields };
    if (!fields && joinsLines) {
      const last = lineThatClosesQuotes(lines, index);
      const source = lines.slice(index, last + 1).join('\n');
      const joined = splitFields(source, delimiter, 'strict');
      if (joined && !joined.some(holdsRows)) {
        row = { ...row, lastLine: last + 1, source, fields: joined };
        index = last;
      }
    }
    if (row.fields?.some(Boolean)) previous = row;
    if (!row.fields || previous === row) yield row;
  }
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
  // No line holds a carriage return, so that stands for no delimiter.
  const marks = { delimiter: delimiter || '\r', record_delimiter: '\n' };
  for (const options of attempts) {
    try {
      const [fields = [], ...more] = parse(source, { ...marks, ...options });
      if (more.length === 0) return fields.map((field) => field.trim());
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return undefined;
}

/** Whether an unquoted delimiter seems to have cut the text in two. Scoring half a text would give a wrong grade. */
export function isSplit({ source, fields = [] }: Row, header: Row, textColumn: number, delimiter: string): boolean {
  if (delimiter === '') return false;
  const names = header.fields ?? [];
  if (fields.some((field, column) => field && column > textColumn && !names[column])) return true;
  const next = fields[textColumn + 1];
  if (!next) return false;
  if (fields.length > names.length) return true;
  // The count can still match when later cells were left off. Then the space after the comma gives it away.
  return !header.source.includes(`${delimiter} `) && source.includes(`${fields[textColumn]}${delimiter} ${next}`);
}

export const splitFault = (delimiter: string): string =>
  `the fields do not line up with the header. If the text holds ${JSON.stringify(delimiter)}, put the whole text in `
  + 'double quotes';
