// A grade on chosen sounds alone. Browsers import this file too.
import { AccentorError } from '../errors.js';
import { round, sum } from '../math/statistics.js';
import { PHONES, toIpa, type Phone } from '../phones.js';
import { isFlagged, type Loss, type Scored } from '../result.js';
import { phoneNamed } from '../text/ipa.js';
import { accountFor, partOf, pointsOf } from './account.js';
import { choosePractice } from './practice.js';

/** Reads a list such as "TH,IY", "th iy" or "θ, i". */
export function parseFocus(list: string | readonly string[]): Phone[] {
  const names = [list].flat().flatMap((part) => part.split(/[\s,;/]+/)).filter(Boolean);
  const phones = names.map((name) => phoneNamed(name));
  const unknown = names.find((_, i) => !phones[i]);
  if (names.length > 0 && unknown === undefined) return [...new Set(phones as Phone[])];
  const fault = unknown === undefined ? 'names no sound' : `names "${unknown.slice(0, 20)}", which is not a sound`;
  throw new AccentorError('usage', `The focus ${fault}. The sounds are ${PHONES.join(' ')}.`);
}

/** Each target's part in the account, out of 100 for each. One that was not judged is left out. */
const partsOfTargets = ({ words }: Scored, phones: readonly Phone[]): Loss[] => words.flatMap((word, index) =>
  word.phones.filter(({ expected, verdict }) => expected && phones.includes(expected) && verdict !== 'unjudged')
    .map((phone) => partOf(word, index, phone, word.omitted ? 100 : isFlagged(phone) ? phone.cost?.sound ?? 0 : 0)));

/** An earlier release's grade stands as it was given. What its flags do not explain becomes `overall`. */
function scoreAsGiven({ sounds }: Scored, phones: readonly Phone[], fullMarksAt: number, tokens: number): number {
  const own = sounds.filter(({ phone }) => phones.includes(phone));
  const earned = sum(own.map(({ count, score }) => count * score)) / fullMarksAt;
  return (100 * Math.min(sum(own.map(({ count }) => count)), earned)) / tokens;
}

/** The account limited to these sounds, each saying of which counts alike. Null if none was judged or unread. */
export function focusAccount(result: Scored, phones: readonly Phone[]): Pick<Scored, 'score' | 'losses'> | null {
  const tokens = partsOfTargets(result, phones);
  if (tokens.length === 0) return null;
  const parts = tokens.filter(({ points }) => points > 0)
    .map((part) => ({ ...part, points: part.points / tokens.length }));
  const { fullMarksAt } = result;
  const exact = fullMarksAt ? scoreAsGiven(result, phones, fullMarksAt, tokens.length) : 100 - pointsOf(parts);
  const score = round(exact, 1);
  return { score, losses: accountFor(parts, score) };
}

export const focusScore = (result: Scored, phones: readonly Phone[]): number | null =>
  focusAccount(result, phones)?.score ?? null;

/** The same result, graded and advised on `focus` alone. */
export function focused(result: Scored, focus: Phone[]): Scored {
  const account = focusAccount(result, focus);
  if (!account) {
    const sounds = focus.map((phone) => `/${toIpa(phone)}/`).join(' or ');
    throw new AccentorError('text', `No word that can be graded has ${sounds}, so there is no grade on that focus.`);
  }
  return { ...result, ...account, focus, practice: choosePractice(result.words, focus, account.score) };
}
