// What comes along with a text that is copied from a PDF or a web page. Browsers import this file too.
import { AccentorError } from '../errors.js';
import { quote } from './spelling.js';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Not in a list of prefixes, one a line. */
const BROKEN_WORD =
  /(?<=\p{L})(?:([-‐‑])|\u00ad)[ \t]{0,9}\r?\n[ \t]{0,9}(?=\p{Ll})(?!\p{L}{1,9}-[ \t\r]{0,9}(?:\n|$))/gu;

/** Joins each word that was hyphenated at a line's end. The hyphen stays, since "well-known" needs it. */
export const rejoined = (text: string): string => text.replace(BROKEN_WORD, '$1');

/** The text in which words are looked for, and their places are counted. */
export const asSeen = (typed: string): string => rejoined(rejoined(typed).replace(INVISIBLE, ''));

const tags = (names: string): string => String.raw`</?(?:${names})(?: [\w-]{1,30}=[^<>]{0,300})? ?/?>`;
const BREAKING_TAG = new RegExp(tags('p|br|div|li|ul|ol|h[1-6]|table|tbody|tr|td|th'), 'gi');
const INLINE_TAG = tags('a|b|i|u|s|em|strong|span|font|mark|small|sub|sup');
const SPACING = new RegExp(`${INLINE_TAG}|&(?:nbsp|ensp|emsp|#160|#xa0);`, 'gi');
/** These are letters, or cut a word in two. */
const INSIDE_WORDS =
  new RegExp(String.raw`&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});|(?<=\p{L})(?:${INLINE_TAG}){1,4}(?=\p{L})`, 'giu');

/** Blanks out the HTML between words, so that each word keeps its place. Refuses any that is part of a word. */
export function withoutHtml(text: string): string {
  for (const [markup] of text.matchAll(INSIDE_WORDS)) {
    const isSpacing = markup.startsWith('&') && markup.replace(SPACING, '') === '';
    // "AT&T;" and "R&D;" end in punctuation.
    if (isSpacing || /^&[A-Z]+;$/.test(markup)) continue;
    throw new AccentorError('text', `${quote(markup)} is a web page's markup. Paste the text as plain text.`);
  }
  return text.replace(BREAKING_TAG, (tag) => '\n'.padEnd(tag.length)).replace(SPACING, (tag) => ' '.repeat(tag.length));
}
