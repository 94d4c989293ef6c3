// A grade's account in words, and what to do about its greatest lines.
import { coded, type Coded } from '../../language/types.js';
import { toIpa } from '../../phones.js';
import { isFlagged, type Loss, type Scored, type WordResult } from '../../result.js';
import { apportion, pointsOf } from '../account.js';
import { lineOfFinding } from '../dismissals.js';
import { bandOf, needsWork } from '../findings.js';
import { inTurn } from './joining.js';
import { nameSound } from './names.js';
import { tipFor, type Learner } from './tips.js';

const MOST_ROWS = 6;
const MOST_TIPS = 2;
/** A line of this many points is worth a tip even beside a good grade, or beside sounds to practise. */
const WORTH_A_TIP = 5;

/** What a line's name needs of its result. With `withoutIpa`, a sound is named by its key word. */
export type Naming = Pick<Scored, 'words' | 'reference'> & { withoutIpa?: boolean };

function nameUnread(words: WordResult[]): Coded {
  const omitted = words.filter((word) => word.omitted).length;
  const others = words.length - omitted;
  if (omitted === 0) return coded('account.otherWords', { count: others });
  return others === 0 ? coded('account.omitted', { count: omitted }) : coded('account.unread', { omitted, others });
}

/** "/ɪ/ in 7 words", "Pauses". It quotes none of the text's words. */
export function nameLoss(loss: Loss, { words, reference, withoutIpa }: Naming): Coded {
  const { kind, phone, extra, words: places = [] } = loss;
  const count = places.length;
  if (kind === 'unread') return nameUnread(places.map((place) => words[place]));
  if (kind === 'stress') return coded('account.stress', { count });
  if (kind !== 'sound') return coded(`account.line.${kind}`);
  if (withoutIpa) {
    return extra ? coded('account.extraSound', { count }) : coded('account.named', { sound: nameSound(phone!), count });
  }
  const ipa = `/${toIpa(phone!, extra ? 0 : null, reference)}/`;
  return coded(extra ? 'account.extra' : 'account.sound', { ipa, count });
}

export interface Row {
  name: Coded;
  points: number;
}

export const minus = (points: number): string => `−${points}`;

/** `losses` has the greatest first. The least share the last row. */
export function namedRows(losses: Loss[], naming: Naming, most: number): Row[] {
  const great = losses.filter(({ points }) => points >= 1).slice(0, most - 1);
  const named = losses.length - great.length > 1 ? great : losses;
  const rest = losses.slice(named.length);
  const others = { name: coded(named.length > 0 ? 'account.rest' : 'account.small'), points: pointsOf(rest) };
  const rows = named.map((loss) => ({ name: nameLoss(loss, naming), points: loss.points }));
  return rest.length > 0 ? [...rows, others] : rows;
}

/** Rounded to `digits`, so that they come to exactly `total`. */
export function addingUp<Line extends { points: number }>(rows: Line[], total: number, digits: number): Line[] {
  const shares = apportion(rows.map(({ points }) => points), total, digits);
  return rows.map((row, place) => ({ ...row, points: shares[place] })).filter(({ points }) => points > 0);
}

type Accounted = Pick<Scored, 'score' | 'losses'> & Naming;

/** Whole points, which add up to what the rounded score lacks of 100. Their title is `account.title`. */
export const accountRows = (result: Accounted, most = MOST_ROWS): Row[] =>
  addingUp(namedRows(result.losses, result, most), 100 - Math.round(result.score), 0);

/** "/ɪ/ in 7 words: −6. Pauses: −4." None for no rows. */
function describeRows(rows: Row[]): Coded | undefined {
  const [first, ...rest] = rows.map(({ name, points }) => coded('account.row', { name, points: minus(points) }));
  return first && inTurn(first, ...rest);
}

export const describeAccount = (result: Accounted, most?: number): Coded | undefined =>
  describeRows(accountRows(result, most));

export const subScores = ({ scores }: Scored): { kind: string; name: Coded; score: number }[] =>
  (['accuracy', 'fluency', 'prosody', 'completeness'] as const)
    .flatMap((kind) => (scores[kind] === undefined ? [] : { kind, name: coded(`score.${kind}`), score: scores[kind] }));

function tipOn({ kind, phone, extra, words: places = [] }: Loss, { words, reference }: Scored, learner: Learner):
Coded {
  if (kind !== 'sound') return coded(learner.easier && kind !== 'correction' ? 'easy.copy' : `tip.line.${kind}`);
  if (extra) return tipFor(null, phone!, { ...learner, reference });
  const flag = places.flatMap((place) => words[place].phones).find((one) => one.expected === phone && isFlagged(one));
  return tipFor(phone!, flag ? flag.heard : phone!, { ...learner, reference });
}

/** What to work on besides `practice` and `delivery`. With those, a grade that is not good always has something. */
export function lossTips(result: Scored & Naming, learner: Learner = {}): { loss: Loss; name: Coded; tip: Coded }[] {
  const { score, losses, practice, delivery } = result;
  const hasNoAdvice = practice.length + delivery.length === 0 && bandOf(score) !== 'good';
  const great = losses.filter(({ kind, points }) => kind !== 'sound' && kind !== 'overall' && points >= WORTH_A_TIP);
  const chosen = hasNoAdvice ? losses.filter(({ points }, place) => place === 0 || points >= WORTH_A_TIP) : great;
  return chosen.filter(({ kind }) => !delivery.some((finding) => lineOfFinding(finding) === kind))
    .slice(0, MOST_TIPS).map((loss) => ({ loss, name: nameLoss(loss, result), tip: tipOn(loss, result, learner) }));
}

/** Then say `advice.nothingToFix`. */
export const hasNothingToFix = (result: Scored): boolean => result.practice.length + result.delivery.length === 0
  && lossTips(result).length === 0 && !result.words.some((word) => word.omitted || needsWork(word));
