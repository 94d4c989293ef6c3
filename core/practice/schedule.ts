// When a weak sound or a failed word comes back. FSRS gives the intervals.
import { fsrs, Rating, type Grade } from 'ts-fsrs';
import { DAY_MS, HOUR_MS } from '../durations.js';
import type { Phone } from '../phones.js';
import { MOST_CARDS, type Card, type Mark, type Profile, type Target } from './profile.js';
import { keyOf } from './targets.js';

const scheduler = fsrs({ enable_fuzz: false });

/** What would next come back after this many days has been mended, and leaves. */
const MENDED_DAYS = 21;
/** No time zone is known. What was practised in the evening is thus due the next morning. */
export const SAME_DAY_MS = 12 * HOUR_MS;
const MOST_WORD_CARDS = 30;
/** A day's practice holds three, so more would seldom come round. */
const MOST_SOUND_CARDS = 8;

export const cardFor = ({ cards }: Profile, target: Target): Card | undefined =>
  cards.find((card) => keyOf(card.target) === keyOf(target));

export const isUnpractised = (card?: Card): boolean => card !== undefined && card.due === card.reviewedAt;

/** The longest overdue first. */
export const dueCards = ({ cards }: Profile, now: number): Card[] =>
  cards.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);

/** Starts a card for something that has just failed. One that is already coming back keeps its date. */
export function addCard(profile: Profile, target: Target, now: number): void {
  const known = cardFor(profile, target);
  if (known) {
    known.target = target;
    return;
  }
  const isFull = profile.cards.filter((card) => card.target.kind === 'word').length >= MOST_WORD_CARDS;
  if (target.kind === 'word' && isFull) return;
  profile.mended = profile.mended.filter((each) => keyOf(each.target) !== keyOf(target));
  profile.cards.push({ target, due: now, reviewedAt: now, ...scheduler.next_state(null, 0, Rating.Again) });
}

/** Past the limit, the best-scoring sounds that have not been practised yet give way. They return if they stay weak. */
export function keepWeakestSounds(profile: Profile, scoreOf: (sound: Phone) => number): void {
  const sounds = profile.cards.flatMap((card) =>
    (card.target.kind === 'sound' ? [{ card, score: scoreOf(card.target.sound) }] : []));
  const spare = sounds.filter(({ card }) => isUnpractised(card)).sort((a, b) => b.score - a.score)
    .slice(0, Math.max(0, sounds.length - MOST_SOUND_CARDS)).map(({ card }) => card);
  profile.cards = profile.cards.filter((card) => !spare.includes(card));
}

/** One slip in a longer round is let pass, since the scorer too makes them. */
function gradeOf(marks: Mark[]): Grade {
  const share = (...kinds: Mark[]): number => marks.filter((mark) => kinds.includes(mark)).length / marks.length;
  if (share('passed') >= 0.75) return Rating.Good;
  return share('passed', 'mended') >= 0.75 ? Rating.Hard : Rating.Again;
}

/** Takes in how the spoken steps on `target` went. */
export function review(profile: Profile, target: Target, marks: Mark[], now: number): void {
  const grade = gradeOf(marks);
  if (grade === Rating.Again) addCard(profile, target, now);
  const card = cardFor(profile, target);
  if (!card) return;
  const elapsed = Math.max(0, Math.round((now - card.reviewedAt) / DAY_MS));
  const { stability, difficulty } = scheduler.next_state(card, elapsed, grade);
  const days = grade === Rating.Again ? 1 : scheduler.next_interval(stability, elapsed);
  if (grade === Rating.Good && days >= MENDED_DAYS) {
    profile.cards = profile.cards.filter((other) => other !== card);
    profile.mended = [...profile.mended, { target: card.target, at: now }].slice(-MOST_CARDS);
  } else {
    Object.assign(card, { stability, difficulty, reviewedAt: now, due: now + days * DAY_MS - SAME_DAY_MS });
  }
}

/** "now", "tomorrow" or "in 6 days". */
export function whenDue(due: number, now: number): string {
  const days = Math.max(1, Math.round((due + SAME_DAY_MS - now) / DAY_MS));
  return due <= now ? 'now' : days === 1 ? 'tomorrow' : `in ${days} days`;
}
