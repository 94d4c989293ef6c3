// What the editor is told about a spreadsheet. Browsers import this file too.
import { MEGABYTE, megabytes } from '../../../core/files.js';

/** A workbook may hold pictures. */
export const MAX_IMPORT_BYTES = 10 * MEGABYTE;

export const tooLarge = (bytes: number, limit: number): string =>
  `is ${megabytes(bytes)}, over the limit of ${megabytes(limit)}. Copy the cells that you need, and paste them`;

/** What the instructor has chosen. Whatever is left out is worked out from the file. */
export interface ImportChoices {
  sheet?: number;
  /** The line of the headings, or 0 for none. */
  header?: number;
  column?: number;
  /** Off, a double quote never joins lines into one cell. */
  joinsLines?: boolean;
}

export interface ImportedRow {
  line: number;
  lastLine: number;
  text: string;
  /** Why the row gives no item. `text` is then the start of the row. */
  leftOut?: string;
}

export interface ImportView {
  isWorkbook: boolean;
  /** A workbook's sheets, or the separators with which a text can be read. */
  sheets: string[];
  sheet: number;
  /** The rows that could be chosen as the headings. */
  topRows: { line: number; text: string }[];
  header: number;
  /** A row that reads like headings, but may as well be an item, and is taken for one. */
  possibleHeader?: number;
  columns: { index: number; name: string }[];
  /** Null while there are several that could hold the texts. */
  column: number | null;
  hasPronunciations: boolean;
  /** Every row that is not empty, but for the headings. */
  rows: ImportedRow[];
}
