// A text as a chat shows it: to be read, or marked with how it was read.
import { printable } from '../../adapters/render/terminal.js';
import { shorten } from '../../core/feedback/findings.js';
import type { Say } from '../../core/language/say.js';
import { plainText } from '../../core/take.js';
import { costOf, costOfAll, MESSAGE_BUDGET, type Paragraph, type Span } from './message.js';

const LONGEST_RUN = 80;
/** A word that is to be the strongest of its phrase. */
const FOCUS = /(?<![^\s"“(])\*([^\s*]+)\*(?!\*)/g;

export interface Quotation extends Paragraph {
  whole: boolean;
}

/** A word of the text, and how to show it. */
export interface Mark extends Span {
  isCapital?: boolean;
  /** Signs that stand before it, and after it. */
  before?: string[];
  after?: string[];
}

/** The text as it is to be read: `{read|R EH1 D}` shows as "read", and `*red*` as "RED". */
export const displayText = (text: string): string =>
  printable(plainText(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')))
    .replace(FOCUS, (_, word: string) => word.toUpperCase()).trim();

/** Splits `shown` at its spaces. Each run takes the marks of the words that it holds, which are in order. */
function runsOf(shown: string, marks: Mark[]): Span[] {
  const marksAt = new Map<number, Mark[]>();
  let [from, run] = [0, 0];
  for (const mark of marks) {
    const start = shown.indexOf(mark.text, from);
    if (start >= 0) [from, run] = [start + mark.text.length, shown.lastIndexOf(' ', start) + 1];
    marksAt.set(run, [...marksAt.get(run) ?? [], start >= 0 ? mark : { ...mark, style: undefined, isCapital: false }]);
  }
  return [...shown.matchAll(/[^ ]+/g)].flatMap(({ 0: letters, index }) => {
    const own = marksAt.get(index) ?? [];
    const text = shorten(own.some(({ isCapital }) => isCapital) ? letters.toUpperCase() : letters, LONGEST_RUN);
    const signs = (side: 'before' | 'after'): Span[] =>
      [...new Set(own.flatMap((mark) => mark[side] ?? []))].map((sign) => ({ text: sign }));
    return [...signs('before'), { text, style: own.findLast(({ style }) => style)?.style }, ...signs('after')];
  });
}

/** As much of `text` as fits in one message beside the paragraphs in `rest`. */
export function quotation(say: Say, text: string, rest: Paragraph[], marks: Mark[] = []): Quotation {
  const shown = displayText(text);
  const ending = { text: ` ${say('chat.wordsInAll', { count: runsOf(shown, []).length })}` };
  const spans: Span[] = [];
  let room = MESSAGE_BUDGET - costOfAll([...rest, { spans: [ending] }]);
  for (const [index, run] of runsOf(shown, marks).entries()) {
    room -= costOf(run) + 1;
    if (room < 0) return { spans: [...spans, ending], quoted: true, whole: false };
    spans.push(...(index > 0 ? [{ text: ' ' }, run] : [run]));
  }
  return { spans, quoted: true, whole: true };
}
