import type { Band } from '../../core/feedback/findings.js';
import { fillRows } from './wrap.js';

// Every text colour has a contrast of at least 4.5 against white and against the tints.
export const INK = '#1c2430';
export const MUTED = '#5b6675';
export const RULE = '#d9dee5';
export const PITCH = '#2b62c9';

/** `strong` is for text and marks, `bright` for bars and outlines, `tint` for backgrounds. */
export const BAND_COLOURS: Record<Band, { strong: string; bright: string; tint: string }> = {
  good: { strong: '#17734a', bright: '#24a06a', tint: '#eef8f2' },
  fair: { strong: '#955700', bright: '#eda417', tint: '#fff6e2' },
  poor: { strong: '#b92632', bright: '#dd4550', tint: '#fdeeee' },
};
export const NEUTRAL_TINT = '#f3f5f8';

/** Widths in ems of DejaVu Sans, by class and rounded up. The first match counts. */
const CHARACTER_WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijlI'’.,:;/ ]/, 0.32],
  [/[frtJɹɪʃ!()-]/, 0.41],
  [/[mwMWæ…%@]/, 1],
  [/[A-Z]/, 0.75],
  [/[ -~\u00e0-\u03ff]/, 0.63],
];
const OTHER_WIDTH = 1.1;
const BOLD_FACTOR = 1.13;

/** An estimate in pixels that errs on the wide side. */
export function textWidth(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const character of text) ems += CHARACTER_WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? OTHER_WIDTH;
  return ems * size * (bold ? BOLD_FACTOR : 1);
}

export function fitText(text: string, size: number, width: number, bold = false): string {
  if (textWidth(text, size, bold) <= width && text.length <= width) return text;
  const kept = [...text].slice(0, Math.floor(width / (size / 4)));
  while (kept.length > 0 && textWidth(`${kept.join('')}…`, size, bold) > width) kept.pop();
  return `${kept.join('')}…`;
}

export function wrapText(text: string, size: number, width: number): string[] {
  const words = text.split(/\s+/).map((word) => fitText(word, size, width));
  return fillRows(words, (word) => textWidth(word, size), textWidth(' ', size), width).map((row) => row.join(' '));
}
