// What an author says about a word, in braces: {read|R EH1 D}, {Tom|?}, {A|!}. Browsers import this file too.
import { AccentorError } from '../errors.js';
import type { Phones } from './arpabet.js';
import { fixedPhones } from './fixed.js';
import { quote } from './spelling.js';
import type { Span } from './types.js';

const EXAMPLE = 'Write it like {read|R EH1 D}.';
const MARKUP = /(\{[^{}]*\}?|\})(['’][sS]\b)?/g;

/** A word in braces. Its span is in the text without the braces. */
export interface Mark extends Span {
  typed: Span;
  /** The phones of the word without its `possessive`. */
  fixed: Phones | null;
  possessive: boolean;
  optional?: boolean;
}

function parseMarkup(markup: string): Pick<Mark, 'fixed' | 'optional'> & { word: string } {
  if (!markup.startsWith('{')) throw new AccentorError('text', `The text has a "}" with no "{" before it. ${EXAMPLE}`);
  if (!markup.endsWith('}')) throw new AccentorError('text', `${quote(markup)} has no closing brace. ${EXAMPLE}`);
  const [word, ...fields] = markup.slice(1, -1).split('|').map((field) => field.trim());
  const flag = /^[?!]$/.test(fields.at(-1) ?? '') ? fields.pop() : undefined;
  if ([word, ...fields].includes('') || fields.length > 1 || (fields.length === 0 && !flag)) {
    throw new AccentorError('text', `${quote(markup)} needs a word, one "|" and the word's phones. ${EXAMPLE}`);
  }
  const fixed = fields.length > 0 ? fixedPhones(fields[0], word, markup) : null;
  return { word, fixed, ...(flag && { optional: flag === '?' }) };
}

/** The text as a learner sees it, and what its braces said. */
export function readMarkup(typed: string): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  let removed = 0;
  const text = typed.replace(MARKUP, (whole: string, markup: string, ending: string | undefined, at: number) => {
    const { word, ...said } = parseMarkup(markup);
    const shown = word + (ending ?? '');
    const start = at - removed;
    const span = { start, end: start + shown.length, typed: { start: at, end: at + whole.length } };
    marks.push({ ...span, ...said, possessive: ending !== undefined });
    removed += whole.length - shown.length;
    return shown;
  });
  return { text, marks };
}

/** A word with what its author says about it, if anything. */
export function writeMarkup(word: string, phones: string | null, optional?: boolean): string {
  const fields = [...(phones ? [phones] : []), ...(optional === undefined ? [] : [optional ? '?' : '!'])];
  return fields.length > 0 ? `{${[word, ...fields].join('|')}}` : word;
}
