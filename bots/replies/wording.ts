// Core's sentences as a chat shows them.
import { noticesOf } from '../../core/feedback/evidence.js';
import { shorten } from '../../core/feedback/findings.js';
import { splitAtMark } from '../../core/feedback/letters.js';
import type { Fault, Wording } from '../../core/feedback/plain.js';
import type { Scored } from '../../core/result.js';
import { line, type Paragraph, type Span } from '../message.js';

/** An example word stands in quotes, with the letters that make the sound marked. */
export const spansOf = (wording: Wording): Span[] => wording.flatMap((piece): Span[] => {
  if (typeof piece === 'string') return [{ text: piece }];
  const [before, letters, after] = splitAtMark(piece);
  if (!letters) return [{ text: `“${shorten(piece.text)}”` }];
  return [{ text: `“${before}` }, { text: letters, style: 'weak' }, { text: `${after}”` }];
});

/** Plain words, then the tip, then IPA. */
export const faultSpans = ({ plain, tip, ipa }: Pick<Fault, 'plain' | 'tip' | 'ipa'>): Span[] =>
  spansOf([...plain, tip && ` ${tip}`, ipa ? ` (${ipa})` : '']);

export const noticeLines = (result: Scored): Paragraph[] =>
  noticesOf(result).map(({ message }) => line('⚠️ ', message));
