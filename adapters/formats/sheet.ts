/** A row that is not empty. Lines count from 1; in a workbook they are its row numbers. */
export interface Row {
  line: number;
  /** Later than `line` when a quoted cell holds line breaks. */
  lastLine: number;
  /** As written, or with tabs between a workbook's cells. */
  source: string;
  /** Trimmed. Undefined when a quote is left open. */
  fields?: string[];
  /** The columns that a workbook stores as dates, and so no longer as they were typed. */
  dates?: number[];
}

/** A workbook's sheet, or a text as it reads with one delimiter. */
export interface Sheet {
  name: string;
  /** Empty for a workbook, and for a text that is read as one column. */
  delimiter: string;
  rows(): Iterable<Row>;
}

/** Titles and notes may come before the header. */
export const HEADER_SEARCH_ROWS = 20;

export function firstRows(sheet: Sheet, count: number): Row[] {
  const rows: Row[] = [];
  for (const row of sheet.rows()) if (rows.push(row) === count) break;
  return rows;
}

export const namesIn = ({ fields = [] }: Row): string[] => fields.map((name) => name.toLowerCase());

export const OPEN_QUOTE = 'a double quote is opened and never closed in this row. Inside quotes, write " as ""';
export const STORED_AS_DATE =
  'the spreadsheet has made a date or a time of the text. Format the cell as text, and type it again';
