// The arithmetic of a grade's account, whose lines always add up. Browsers import this file too.
import { round, sum } from '../math/statistics.js';
import { isFlagged, type Cost, type Loss, type PhoneResult, type Scored, type WordResult } from '../result.js';

/** A score is rounded to a tenth, which is nothing to explain. */
const ROUNDING = 0.0501;

export const pointsOf = (losses: Loss[]): number => sum(losses.map(({ points }) => points));

/** Shares `total` in proportion to `weights`, so that the shares still add up to it when rounded to `digits`. */
export function apportion(weights: number[], total: number, digits: number): number[] {
  const [whole, units] = [sum(weights), Math.round(total * 10 ** digits)];
  const exact = weights.map((weight) => (whole > 0 ? (weight * units) / whole : units / weights.length));
  const shares = exact.map(Math.floor);
  const nearest = [...exact.keys()].sort((a, b) => (exact[b] - shares[b]) - (exact[a] - shares[a]));
  for (const place of nearest.slice(0, units - sum(shares))) shares[place]++;
  return shares.map((share) => share / 10 ** digits);
}

/** What tells one line of an account from the others. */
export type Line = Pick<Loss, 'kind' | 'phone' | 'extra'>;

const keyOf = ({ kind, phone, extra }: Line): string => [kind, phone, extra].join();

export const isSameLine = (a: Line, b: Line): boolean => keyOf(a) === keyOf(b);

/** One line for each kind and sound. */
export function merged(parts: Loss[]): Loss[] {
  const lines = new Map<string, Loss>();
  for (const part of parts) {
    const line = lines.get(keyOf(part));
    const words = [...new Set([...line?.words ?? [], ...part.words ?? []])].sort((a, b) => a - b);
    lines.set(keyOf(part), { ...part, points: part.points + (line?.points ?? 0), ...(words.length > 0 && { words }) });
  }
  return [...lines.values()];
}

/** `parts` as lines that come to exactly `total`, the greatest first. */
export function fitted(parts: Loss[], total: number, digits = 1): Loss[] {
  const named = merged(parts).filter(({ points }) => points > 0);
  const lines: Loss[] = named.length > 0 ? named : [{ kind: 'overall', points: total }];
  const shares = apportion(lines.map(({ points }) => points), total, digits);
  return lines.map((line, place) => ({ ...line, points: shares[place] })).filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
}

/** The account of `score`. What `parts` leave unexplained is `overall`, and if they explain too much they shrink. */
export function accountFor(parts: Loss[], score: number): Loss[] {
  const rest = 100 - score - pointsOf(parts);
  return fitted([...parts, { kind: 'overall', points: rest > ROUNDING ? rest : 0 }], 100 - score);
}

/** A flagged sound's part in its line. `index` is its word's. */
export function partOf(word: WordResult, index: number, { expected, heard }: PhoneResult, points: number): Loss {
  if (word.omitted || word.otherWord) return { kind: 'unread', points, words: [index] };
  return { kind: 'sound', points, phone: (expected ?? heard)!, ...(!expected && { extra: true }), words: [index] };
}

/** What each flag of the words that were read took off the grade. */
export const partsOfFlags = (words: WordResult[]): Loss[] => words.flatMap((word, index): Loss[] => {
  const taken = ({ cost }: { cost?: Cost }): number => cost?.score ?? 0;
  if (word.omitted) return [];
  const parts = word.phones.filter(isFlagged).map((phone) => partOf(word, index, phone, taken(phone)));
  if (word.stress?.verdict === 'wrong') parts.push({ kind: 'stress', points: taken(word.stress), words: [index] });
  return parts;
});

/** The result with a grade from another scorer. If that is too high for the named lines, each flag costs less. */
export function regraded(result: Scored, score: number): Scored {
  const named = result.losses.filter(({ kind }) => kind !== 'overall');
  const share = Math.min(1, (100 - score) / (pointsOf(named) || 1));
  const lessened = <T extends { cost?: Cost }>(flag: T): T =>
    (flag.cost ? { ...flag, cost: { ...flag.cost, score: round(flag.cost.score * share, 2) } } : flag);
  const words = result.words.map((word) =>
    ({ ...word, phones: word.phones.map(lessened), ...(word.stress && { stress: lessened(word.stress) }) }));
  const delivery = result.delivery.map((finding) => ({ ...finding, cost: round(finding.cost * share, 2) }));
  return { ...result, score, losses: accountFor(named, score), words, delivery };
}
