// Tables as spreadsheet programs save them, written by other libraries than those that read them.
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { stringify } from 'csv-stringify/sync';
import writeWorkbook from 'write-excel-file/node';

type Table = (string | number | boolean | Date | object)[][];

export const workbook = (sheets: Record<string, Table>): Promise<Buffer> => writeWorkbook(
  Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' })),
).toBuffer();

const csv = (table: Table, delimiter: string, options = {}): string =>
  stringify(table, { delimiter, record_delimiter: '\r\n', quoted_match: /\n/, ...options });
const windows1252 = createSinglebyteEncoder('windows-1252');

export const SAVERS: [name: string, save: (table: Table) => Uint8Array | Promise<Uint8Array>][] = [
  ['.xlsx', (table) => workbook({ Sheet1: table })],
  ["Excel's CSV", (table) => windows1252(csv(table, ','))],
  ["Excel's CSV with semicolons", (table) => windows1252(csv(table, ';'))],
  ["Excel's CSV UTF-8", (table) => Buffer.from(`\uFEFF${csv(table, ',')}`)],
  ["Excel's Unicode text", (table) => Buffer.from(`\uFEFF${csv(table, '\t')}`, 'utf16le')],
  ['big-endian UTF-16', (table) => Buffer.from(`\uFEFF${csv(table, ';')}`, 'utf16le').swap16()],
  ['CSV with every text quoted', (table) => Buffer.from(csv(table, ',', { quoted: true, record_delimiter: '\n' }))],
  ['pasted cells', (table) => Buffer.from(csv(table, '\t', { record_delimiter: '\n', eof: false }))],
];
