// Core's sentences as a chat shows them.
import { noticesOf } from '../../core/feedback/evidence.js';
import { shorten } from '../../core/feedback/findings.js';
import { splitAtMark } from '../../core/feedback/letters.js';
import { mouthsSvg } from '../../core/feedback/mouth.js';
import { nameSound, write, type Fault, type Wording } from '../../core/feedback/plain.js';
import type { Scored } from '../../core/result.js';
import { line, type Paragraph, type Picture, type Span } from '../message.js';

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

/** None for an added sound, or a fault of stress. */
export function mouthPicture(fault?: Pick<Fault, 'expected' | 'heard' | 'tip'>): Picture | undefined {
  if (!fault?.expected) return undefined;
  const alt = `The mouth from the side, for ${write(nameSound(fault.expected))}. ${fault.tip}`;
  return { name: 'mouth.png', svg: mouthsSvg(fault.expected, fault.heard), alt };
}
