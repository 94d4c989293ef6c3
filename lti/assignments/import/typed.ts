// The items in a worksheet that was typed or pasted into the editor. Browsers import this file too.
import { rejoined } from '../../../core/text/pasted.js';

const MARKER = /^(?:\d{1,2}[.)]|[-•*])\s+/;
const NUMBER = /(?<=^|\s)\(?(\d{1,2})[.)]\s+(?=\S)/g;
const LONE_MARKER = /^(?:\(?\d{1,3}[.)]|\(?[a-z]\)|[-•*])$/i;
const LONE_SPEAKER = /^\p{Lu}[\p{L}.'’-]{0,24}(?: [\p{Lu}\d][\p{L}.'’-]{0,24})?:$/u;
const FORM = /^(?:(?:\p{L}{1,20}(?: \p{L}{1,20})? ?:|name|date|class) ?[_.…]{3,80}[\s/]{0,40}){1,6}$/iu;

/** "1.", "Tom:", "Name: ___ Date: ___". */
export const isLabel = (line: string): boolean => [LONE_MARKER, LONE_SPEAKER, FORM].some((label) => label.test(line));

/** "1. ship   2. sheep" is two items. "1. I am 2. You are 3." is one, and the parser sorts out what is in doubt. */
function itemsIn(line: string): string[] {
  const numbers = [...line.matchAll(NUMBER)];
  if (numbers.length < 2 || numbers[0].index > 0) return [line.replace(MARKER, '')];
  const isList = numbers.every(({ 1: number, index }, at) => at === 0 ||
    (Number(number) === Number(numbers[0][1]) + at && /(?:\s\s|\t|[.?!] )$/.test(line.slice(index - 2, index))));
  if (!isList) return [line];
  return numbers.map((one, at) => line.slice(one.index + one[0].length, numbers[at + 1]?.index).trim());
}

/** An item a line. A speaker's name goes with the line under it, and other labels are no items. */
export function typedItems(text: string): string[] {
  const lines = rejoined(text).split('\n').map((line) => line.trim()).filter(Boolean);
  const items = lines.flatMap((line, at) => {
    if (isLabel(line)) return [];
    const isSpeech = LONE_SPEAKER.test(lines[at - 1] ?? '') && !/^\(?\d|^[-•*]/.test(line);
    return isSpeech ? `${lines[at - 1]} ${line}` : itemsIn(line);
  });
  // With nothing else, they were meant.
  return items.length > 0 ? items : lines;
}
