import { isSplit, parseCsv, type CsvRow, type CsvTable } from '../../adapters/formats/csv.js';
import { MAX_TEXT_CHARACTERS } from '../../core/take.js';
import { AccentorError } from '../../core/errors.js';
import { MAX_ITEMS } from './views.js';

const TEXT_COLUMNS = ['text', 'sentence', 'phrase', 'word', 'passage', 'prompt'];

const refuse = (fault: string): AccentorError => new AccentorError('text', fault);

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refuse('The file is not UTF-8 text. In your spreadsheet, save it as "CSV UTF-8".');
  }
}

function textOf(row: CsvRow, table: CsvTable, column: string): string {
  const { line, source, fields } = row;
  if (!fields) throw refuse(`Line ${line}: a double quote is opened and never closed.`);
  // With one column nothing needs separating, so a comma belongs to the sentence.
  if (table.columns.length === 1) return fields.length === 1 ? fields[0] : source.trim();
  if (isSplit(row, table, column)) {
    throw refuse(`Line ${line} does not line up with the header. Put a text that holds `
      + `${JSON.stringify(table.delimiter)} in double quotes.`);
  }
  const [text = '', phones] = [column, 'pronunciation'].map((name) => fields[table.columns.indexOf(name)]);
  if (!phones) return text;
  if (!/^[^\s{}|]+$/.test(text)) throw refuse(`Line ${line}: a pronunciation goes with exactly one word.`);
  return `{${text}|${phones}}`;
}

/** The texts in a spreadsheet's `text` column. A `pronunciation` column may fix a single word's phones. */
export function importCsv(bytes: Uint8Array): string[] {
  const source = decode(bytes);
  for (const column of TEXT_COLUMNS) {
    const table = parseCsv(source, [column]);
    if (!table) continue;
    if (table.columns.indexOf(column) !== table.columns.lastIndexOf(column)) {
      throw refuse(`The file has two columns named "${column}". Rename or remove one.`);
    }
    const texts = table.rows.map((row) => textOf(row, table, column)).filter(Boolean);
    if (texts.length === 0) throw refuse(`The column "${column}" is empty.`);
    if (texts.length > MAX_ITEMS) throw refuse(`The file has ${texts.length} items, and the limit is ${MAX_ITEMS}.`);
    const long = texts.findIndex((text) => text.length > MAX_TEXT_CHARACTERS);
    if (long >= 0) throw refuse(`Item ${long + 1} has more than ${MAX_TEXT_CHARACTERS} characters. Split it.`);
    return texts;
  }
  throw refuse('No column is headed "text". Put that word above the texts, or paste them in the box.');
}
