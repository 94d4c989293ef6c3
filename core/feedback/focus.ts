// A grade on chosen sounds alone. Browsers import this file too.
import { AccentorError } from '../errors.js';
import { round, sum } from '../math/statistics.js';
import { PHONES, toIpa, type Phone } from '../phones.js';
import type { Scored } from '../result.js';
import { phoneNamed } from '../text/ipa.js';
import { soundsOf, USUAL_SCORE } from './evidence.js';
import { choosePractice } from './practice.js';

/** Reads a list such as "TH,IY", "th iy" or "θ, i". */
export function parseFocus(list: string | readonly string[]): Phone[] {
  const names = [list].flat().flatMap((part) => part.split(/[\s,;/]+/)).filter(Boolean);
  const phones = names.map(phoneNamed);
  const unknown = names.find((_, i) => !phones[i]);
  if (names.length > 0 && unknown === undefined) return [...new Set(phones as Phone[])];
  const fault = unknown === undefined ? 'names no sound' : `names "${unknown.slice(0, 20)}", which is not a sound`;
  throw new AccentorError('usage', `The focus ${fault}. The sounds are ${PHONES.join(' ')}.`);
}

/**
 * The mean chance that these sounds were said, wherever the text has them, where what right sounds get is full marks.
 * Those in unread words earn nothing. Null if no word that counts has any.
 */
export function focusScore(result: Scored, phones: readonly Phone[]): number | null {
  const sounds = soundsOf(result).filter(({ phone }) => phones.includes(phone));
  const unread = result.words.filter(({ omitted }) => omitted)
    .flatMap((word) => word.phones.filter(({ expected }) => expected && phones.includes(expected)));
  const read = sum(sounds.map(({ count }) => count));
  const earned = Math.min(read, sum(sounds.map(({ count, score }) => count * score)) / USUAL_SCORE);
  return read + unread.length === 0 ? null : round((100 * earned) / (read + unread.length), 1);
}

/** The same result, graded and advised on `focus` alone. */
export function focused(result: Scored, focus: Phone[]): Scored {
  const score = focusScore(result, focus);
  if (score === null) {
    const sounds = focus.map((phone) => `/${toIpa(phone)}/`).join(' or ');
    throw new AccentorError('text', `No word that can be graded has ${sounds}, so there is no grade on that focus.`);
  }
  return { ...result, score, focus, practice: choosePractice(result.words, focus) };
}
