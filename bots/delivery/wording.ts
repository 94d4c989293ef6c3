// Core's sentences as a chat shows them.
import { shorten } from '../../core/feedback/findings.js';
import { splitAtMark } from '../../core/feedback/letters.js';
import { mouthsSvg } from '../../core/feedback/mouth.js';
import { nameSound, write, type Fault, type Wording } from '../../core/feedback/plain.js';
import { toIpa } from '../../core/phones.js';
import type { Scored } from '../../core/result.js';
import { line, type Paragraph, type Picture, type Span } from './message.js';

/** An example word stands in quotes, with the letters that make the sound marked. */
export const spansOf = (wording: Wording): Span[] => wording.flatMap((piece): Span[] => {
  if (typeof piece === 'string') return [{ text: piece }];
  const [before, letters, after] = splitAtMark(piece);
  if (!letters) return [{ text: `“${shorten(piece.text)}”` }];
  return [{ text: `“${before}` }, { text: letters, style: 'weak' }, { text: `${after}”` }];
});

/** Plain words, then the tip, then the symbols alone: the words have said what happened to them. */
export function faultSpans({ plain, tip, expected, heard }: Pick<Fault, 'plain' | 'tip'> & Partial<Fault>): Span[] {
  const symbols = [...new Set([expected, heard])].flatMap((phone) => (phone ? [`/${toIpa(phone)}/`] : []));
  return spansOf([...plain, tip && ` ${tip}`, symbols.length > 0 ? ` (${symbols.join(' → ')})` : '']);
}

export const noticeLines = (result: Scored): Paragraph[] =>
  result.notices.map(({ message }) => line('⚠️ ', message));

/** None for an added sound, or a fault of stress. */
export function mouthPicture(fault?: Pick<Fault, 'expected' | 'heard' | 'tip'>): Picture | undefined {
  if (!fault?.expected) return undefined;
  const alt = `The mouth from the side, for ${write(nameSound(fault.expected))}. ${fault.tip}`;
  return { name: 'mouth.png', svg: mouthsSvg(fault.expected, fault.heard), alt };
}
