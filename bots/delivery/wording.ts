// Messages of the catalogue as a chat shows them.
import { shorten } from '../../core/feedback/findings.js';
import { splitAtMark, type MarkedWord } from '../../core/feedback/letters.js';
import type { Say } from '../../core/language/say.js';
import { coded, type Coded, type Key, type Params } from '../../core/language/types.js';
import type { Message, Paragraph, Span } from './message.js';

type Part = string | Span | Part[];

const spansOf = (parts: Part[], style?: Span['style']): Span[] => parts.flatMap((part) =>
  (Array.isArray(part) ? spansOf(part, style) : typeof part === 'string' ? { text: part, style } : { style, ...part }));

/** An example word stands in quotes, with the letters that make the sound marked. */
function example(word: MarkedWord): Part[] {
  const [before, letters, after] = splitAtMark(word);
  return letters ? [`“${before}`, { text: letters, style: 'weak' }, `${after}”`] : [`“${shorten(word.text)}”`];
}

/** `<b>` is bold, and `<code>` something to type. */
const TAGS = { b: (inside: Part[]) => spansOf(inside, 'strong'), code: (inside: Part[]) => spansOf(inside, 'command') };

/** A chat app takes a line's direction from its first letter outside any isolate, and a line may have none. */
const RIGHT_TO_LEFT_MARK = '\u200f';

export function line(say: Say, message: Key | Coded, params?: Params): Paragraph {
  const parts = say.parts<Part>(typeof message === 'string' ? coded(message, params) : message, TAGS, example);
  return { spans: spansOf(say.direction === 'rtl' ? [RIGHT_TO_LEFT_MARK, parts] : parts) };
}

export const lines = (say: Say, messages: (Coded | false | undefined)[]): Paragraph[] =>
  messages.flatMap((message) => (message ? line(say, message) : []));

export const notice = (say: Say, message: Key | Coded, params?: Params): Message =>
  ({ paragraphs: [line(say, message, params)] });
