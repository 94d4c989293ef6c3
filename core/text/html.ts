// The HTML that comes along with a text that is copied from a web page.
import { codedError } from '../coded-error.js';
import { quote } from './spelling.js';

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
    throw codedError('text', 'error.text.html', { word: quote(markup) });
  }
  return text.replace(BREAKING_TAG, (tag) => '\n'.padEnd(tag.length)).replace(SPACING, (tag) => ' '.repeat(tag.length));
}
