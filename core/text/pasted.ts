// What comes along with a text that is copied from a PDF or a web page. Browsers import this file too.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Not in a list of prefixes, one a line. */
const BROKEN_WORD =
  /(?<=\p{L})(?:([-‐‑])|\u00ad)[ \t]{0,9}\r?\n[ \t]{0,9}(?=\p{Ll})(?!\p{L}{1,9}-[ \t\r]{0,9}(?:\n|$))/gu;

/** Joins each word that was hyphenated at a line's end. The hyphen stays, since "well-known" needs it. */
export const rejoined = (text: string): string => text.replace(BROKEN_WORD, '$1');

/** The text in which words are looked for, and their places are counted. */
export const asSeen = (typed: string): string => rejoined(rejoined(typed).replace(INVISIBLE, ''));
