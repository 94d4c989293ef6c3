import { strFromU8, unzipSync } from 'fflate';
import { megabytes } from '../../core/files.js';
import type { Row, Sheet } from './sheet.js';

/** Makes the error for a fault, which is worded to follow the file's name. */
export type Refuse = (fault: string) => Error;

const MOST_ROWS = 2 ** 20;
const MOST_CELLS = 5_000_000;
const SAVE_AGAIN = 'Save it as .xlsx or CSV, with no password';

/** A ZIP file, as .xlsx, .ods and .numbers are, or the container of .xls and of workbooks with a password. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  ['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'));

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills in every cell from A1 to the last that holds anything, so one far cell could take all memory. */
function isTooSpread(xml: string): boolean {
  let [rows, columns] = [0, 0];
  for (const [, letters, row, isEmpty] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,500}(\/?)/g)) {
    if (Number(row) > MOST_ROWS) return true;
    if (letters && !isEmpty) [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
  }
  return rows * columns > MOST_CELLS;
}

/** What is wrong with its size, if anything. Pictures are never unpacked, and do not count. */
function sizeFault(bytes: Uint8Array, maxUnpackedBytes: number): string | undefined {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (size += originalSize) <= maxUnpackedBytes,
  });
  if (size > maxUnpackedBytes) {
    return `is ${megabytes(size)} once unpacked, over the limit of ${megabytes(maxUnpackedBytes)}. Split it`;
  }
  if (!Object.values(parts).some((part) => isTooSpread(strFromU8(part)))) return undefined;
  return `has a sheet that spans over ${MOST_CELLS.toLocaleString('en')} cells. Delete what lies far outside the table`;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON() ?? '';
  // A spreadsheet shows 15 digits, which hides the error of binary fractions.
  if (typeof cell === 'number' && !Number.isInteger(cell)) return String(Number(cell.toPrecision(15)));
  return String(cell ?? '').replace(/\r\n?/g, '\n').trim();
}

function* rowsOf(data: unknown[][]): Iterable<Row> {
  for (const [index, cells] of data.entries()) {
    const fields = cells.map(cellText);
    if (!fields.some(Boolean)) continue;
    const dates = cells.flatMap((cell, column) => (cell instanceof Date ? [column] : []));
    yield { line: index + 1, lastLine: index + 1, source: fields.join('\t'), fields, dates };
  }
}

/** The sheets of an .xlsx file. A formula gives the value that it had when the file was saved. */
export async function workbookSheets(bytes: Uint8Array, maxUnpackedBytes: number, refuse: Refuse): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  let fault: string | undefined;
  try {
    fault = sizeFault(bytes, maxUnpackedBytes);
    if (!fault) {
      const sheets = await readWorkbook(new Blob([bytes as Uint8Array<ArrayBuffer>]));
      return sheets.map(({ sheet, data }) => ({ name: sheet, delimiter: '', rows: () => rowsOf(data) }));
    }
  } catch {
    fault = `is not an .xlsx workbook, or is damaged. ${SAVE_AGAIN}`;
  }
  throw refuse(fault);
}
