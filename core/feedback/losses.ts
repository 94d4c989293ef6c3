// A grade's account in words, and what to do about its greatest lines. Browsers import this file too.
import { toIpa } from '../phones.js';
import { isFlagged, type Loss, type Scored, type WordResult } from '../result.js';
import { apportion, pointsOf } from './account.js';
import { bandOf, needsWork } from './findings.js';
import { tipFor } from './tips.js';

const MOST_ROWS = 6;
const MOST_TIPS = 2;
/** A line of this many points is worth a tip even beside a good grade, or beside sounds to practise. */
const WORTH_A_TIP = 5;

const NAMES: Record<Exclude<Loss['kind'], 'sound' | 'stress' | 'unread'>, string> = {
  added: 'Speech that is not in the text',
  pace: 'Pace',
  pauses: 'Pauses',
  rhythm: 'Rhythm',
  tune: 'Melody',
  overall: 'Overall impression',
  correction: 'A correction that no instructor has accepted',
};

const TIPS: Record<Exclude<Loss['kind'], 'sound'>, string> = {
  stress: 'Make the strong syllable of each word longer, louder and higher than the rest.',
  unread: 'Look through the text first, and then say every word of it as it is written.',
  added: 'Say only what is written, and stop the recording when you reach the end.',
  pace: 'Rehearse it until it flows, and then say it at the speed of easy conversation.',
  pauses: 'Say each group of words in one breath, and pause only where a comma or a full stop could stand.',
  rhythm: 'Lean on the words that carry the meaning, and keep small words such as “of” and “to” short.',
  tune: 'Let your voice rise and fall with the meaning, and drop at the end of a statement.',
  overall: 'No one sound explains this. Listen to a fluent speaker say it, and copy them a few words at a time.',
  correction: 'These points count once you have handed in and an instructor has accepted your correction.',
};

const wordCount = (count: number): string => `${count} ${count === 1 ? 'word' : 'words'}`;

function nameUnread(words: WordResult[]): string {
  const omitted = words.filter((word) => word.omitted).length;
  const others = words.length - omitted;
  const parts = [omitted > 0 && `${wordCount(omitted)} not read`, others > 0 && `${wordCount(others)} said as another`];
  return parts.filter(Boolean).join(', and ') || 'Words said as others';
}

/** "/ɪ/ in 7 words", "Pauses". It quotes none of the words. */
export function nameLoss({ kind, phone, extra, words: places = [] }: Loss, words: WordResult[]): string {
  const where = places.length > 0 ? ` in ${wordCount(places.length)}` : '';
  switch (kind) {
    case 'sound': return `${extra ? `An extra /${toIpa(phone!, 0)}/` : `/${toIpa(phone!)}/`}${where}`;
    case 'stress': return `Stress${where}`;
    case 'unread': return nameUnread(places.map((place) => words[place]));
    default: return NAMES[kind];
  }
}

export interface Row {
  name: string;
  points: number;
}

export const minus = (points: number): string => `−${points}`;

/** `losses` has the greatest first. The least share the last row. */
export function namedRows(losses: Loss[], words: WordResult[], most: number): Row[] {
  const great = losses.filter(({ points }) => points >= 1).slice(0, most - 1);
  const named = losses.length - great.length > 1 ? great : losses;
  const rest = losses.slice(named.length);
  return [
    ...named.map((loss) => ({ name: nameLoss(loss, words), points: loss.points })),
    ...(rest.length > 0 ? [{ name: named.length > 0 ? 'The rest' : 'Small things', points: pointsOf(rest) }] : []),
  ];
}

/** Rounded to `digits`, so that they come to exactly `total`. */
export function addingUp(rows: Row[], total: number, digits: number): Row[] {
  const shares = apportion(rows.map(({ points }) => points), total, digits);
  return rows.map(({ name }, place) => ({ name, points: shares[place] })).filter(({ points }) => points > 0);
}

/** Whole points, which add up to what the rounded score lacks of 100. */
export const accountRows = ({ score, losses, words }: Scored, most = MOST_ROWS): Row[] =>
  addingUp(namedRows(losses, words, most), 100 - Math.round(score), 0);

export const ACCOUNT_TITLE = 'Where the points went';

/** "/ɪ/ in 7 words: −6. Pauses: −4." Empty for full marks. */
export const describeAccount = (result: Scored, most?: number): string =>
  accountRows(result, most).map(({ name, points }) => `${name}: ${minus(points)}.`).join(' ');

function tipOn({ kind, phone, extra, words: places = [] }: Loss, words: WordResult[]): string {
  if (kind !== 'sound') return TIPS[kind];
  if (extra) return tipFor(null, phone!);
  const flag = places.flatMap((place) => words[place].phones).find((one) => one.expected === phone && isFlagged(one));
  return flag?.tip ?? tipFor(phone!, phone!);
}

/** What to work on besides `practice`. With that, a grade that is less than good always has something. */
export function lossTips({ score, losses, practice, words }: Scored): { name: string; tip: string }[] {
  const hasNoAdvice = practice.length === 0 && bandOf(score) !== 'good';
  const great = losses.filter(({ kind, points }) => kind !== 'sound' && kind !== 'overall' && points >= WORTH_A_TIP);
  const chosen = hasNoAdvice ? losses.filter(({ points }, place) => place === 0 || points >= WORTH_A_TIP) : great;
  return chosen.slice(0, MOST_TIPS).map((loss) => ({ name: nameLoss(loss, words), tip: tipOn(loss, words) }));
}

export const NOTHING_TO_FIX = 'Nothing to fix: no sound was clearly wrong.';

export const hasNothingToFix = (result: Scored): boolean => result.practice.length === 0
  && lossTips(result).length === 0 && !result.words.some((word) => word.omitted || needsWork(word));
