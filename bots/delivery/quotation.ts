import { printable } from '../../adapters/render/terminal.js';
import { shorten } from '../../core/feedback/findings.js';
import type { Added } from '../../core/result.js';
import { costOf, costOfAll, MESSAGE_BUDGET, type Paragraph, type Span } from './message.js';

const LONGEST_RUN = 80;
/** Room for the quotation's own line and for saying how long the text is. */
const ENDING_COST = 40;

export interface Quotation extends Paragraph {
  whole: boolean;
}

/** The text as it is to be read: `{read|R EH1 D}` shows as "read". */
export const displayText = (text: string): string =>
  printable(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\{([^{}|]*)\|[^{}]*\}/g, '$1')).trim();

export const ADDED_MARK = '(+)';

/**
 * Splits `text` at its spaces. Each run takes the style of a word of `marked` that it holds; those are in order, and
 * `added` counts in them.
 */
function runsOf(text: string, marked: Span[], added: Added[]): Span[] {
  const shown = displayText(text);
  const styleAt = new Map<number, Span['style']>();
  let [from, run] = [0, 0];
  const runOf = marked.map((word) => {
    const start = shown.indexOf(word.text, from);
    if (start < 0) return run;
    [from, run] = [start + word.text.length, shown.lastIndexOf(' ', start) + 1];
    if (word.style) styleAt.set(run, word.style);
    return run;
  });
  const addedAfter = (at: number): Span[] =>
    (added.some(({ after }) => (runOf[after] ?? -1) === at) ? [{ text: ADDED_MARK }] : []);
  return [...addedAfter(-1), ...[...shown.matchAll(/[^ ]+/g)].flatMap(({ 0: letters, index }) =>
    [{ text: shorten(letters, LONGEST_RUN), style: styleAt.get(index) }, ...addedAfter(index)])];
}

/** As much of `text` as fits in one message beside the paragraphs in `rest`. */
export function quotation(text: string, rest: Paragraph[], marked: Span[] = [], added: Added[] = []): Quotation {
  const runs = runsOf(text, marked, added);
  const spans: Span[] = [];
  const ending = { text: ` … (${runsOf(text, [], []).length} words in all)` };
  let room = MESSAGE_BUDGET - ENDING_COST - costOfAll(rest);
  for (const [index, run] of runs.entries()) {
    room -= costOf(run) + 1;
    if (room < 0) return { spans: [...spans, ending], quoted: true, whole: false };
    spans.push(...(index > 0 ? [{ text: ' ' }, run] : [run]));
  }
  return { spans, quoted: true, whole: true };
}
