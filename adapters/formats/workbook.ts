import type { Workbook } from '@borgar/xlsx-convert';
import { unzipSync, zipSync } from 'fflate';
import { megabytes } from '../../core/files.js';
import type { Row, Sheet } from './sheet.js';

/** Makes the error for a fault, which is worded to follow the file's name. */
export type Refuse = (fault: string) => Error;

type Worksheet = Workbook['sheets'][number];
type Formats = typeof import('numfmt');

/** From the day that old Mac workbooks count from, to the usual one. */
const DAYS_TO_1904 = 1_462;
const SAVE_AGAIN = 'Save it as .xlsx or CSV, with no password';

/** A ZIP file, as .xlsx, .ods and .numbers are, or the container of .xls and of workbooks with a password. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  ['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'));

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The workbook with its pictures emptied, since they are never unpacked; or its size, if that is too great. */
function withoutPictures(bytes: Uint8Array, maxUnpackedBytes: number): Uint8Array | number {
  let size = 0;
  const emptied: Record<string, Uint8Array> = {};
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels|vml)$/.test(name)) return (size += originalSize) <= maxUnpackedBytes;
      emptied[name] = new Uint8Array();
      return false;
    },
  });
  return size > maxUnpackedBytes ? size : zipSync({ ...emptied, ...parts }, { level: 0 });
}

/** Hidden and filtered rows and columns have no size. */
const hiddenAmong = (spans: Worksheet['rows'] = []): (number: number) => boolean => {
  const hidden = spans.filter(({ size }) => size === 0);
  return (number) => hidden.some(({ start, end }) => start <= number && number <= end);
};

/** Only the cells that hold something, so one that lies far away costs no more than any other. */
function rowsOf(sheet: Worksheet, book: Workbook, { format, isDateFormat }: Formats): Row[] {
  const [isRowHidden, isColumnHidden] = [sheet.rows, sheet.columns].map(hiddenAmong);
  const found = new Map<number, { cells: string[]; dates: number[] }>();
  for (const [address, { v: value, s: style }] of Object.entries(sheet.cells)) {
    const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(address)!;
    const [line, column] = [Number(digits), columnNumber(letters)];
    if (value === undefined || value === null || isRowHidden(line) || isColumnHidden(column)) continue;
    const pattern = book.styles?.[style ?? 0]?.numberFormat ?? 'General';
    const isDate = typeof value === 'number' && isDateFormat(pattern);
    const shift = isDate && book.calculationProperties?.epoch === 1904 ? DAYS_TO_1904 : 0;
    // With no format, a narrow column would round a long id.
    const text = typeof value !== 'number' ? String(value)
      : /^(?:general|@)$/i.test(pattern) ? String(Number.isInteger(value) ? value : Number(value.toPrecision(15)))
        : format(pattern, value + shift, { throws: false, nbsp: false });
    if (!text.trim()) continue;
    if (!found.has(line)) found.set(line, { cells: [], dates: [] });
    found.get(line)!.cells[column - 1] = text.replace(/\r\n?/g, '\n').trim();
    // A time of day shows as it was typed. "3/4" shows as a date in whatever style the machine has.
    if (isDate && /[dy]|mmm/i.test(pattern.replace(/\[[^\]]*\]|"[^"]*"/g, ''))) found.get(line)!.dates.push(column - 1);
  }
  return [...found].sort(([a], [b]) => a - b).map(([line, { cells, dates }]) => {
    const fields = Array.from(cells, (cell = '') => cell);
    return { line, lastLine: line, source: fields.join('\t'), fields, dates };
  });
}

/** The sheets of an .xlsx file, as they show. A formula gives the value that it had when the file was saved. */
export async function workbookSheets(bytes: Uint8Array, maxUnpackedBytes: number, refuse: Refuse): Promise<Sheet[]> {
  const [{ convertBinary }, formats] = await Promise.all([import('@borgar/xlsx-convert'), import('numfmt')]);
  let fault: string;
  try {
    const packed = withoutPictures(bytes, maxUnpackedBytes);
    if (typeof packed !== 'number') {
      const book = await convertBinary(Buffer.from(packed), 'workbook.xlsx', { skipMerged: false });
      return book.sheets.filter((sheet) => sheet && !sheet.hidden).map((sheet) => {
        const rows = rowsOf(sheet, book, formats);
        return { name: sheet.name, delimiter: '', rows: () => rows };
      });
    }
    fault = `is ${megabytes(packed)} once unpacked, over the limit of ${megabytes(maxUnpackedBytes)}. Split it`;
  } catch {
    fault = `is not an .xlsx workbook, or is damaged. ${SAVE_AGAIN}`;
  }
  throw refuse(fault);
}
