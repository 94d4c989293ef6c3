// When a weak sound, a skill or a failed word comes back. FSRS gives the intervals.
import { fsrs, Rating, type Grade } from 'ts-fsrs';
import { DAY_MS, HOUR_MS } from '../durations.js';
import { soundsOf, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { plainText } from '../take.js';
import { MOST_CARDS, type Card, type CardTarget, type Mark, type Profile } from './profile.js';
import { settingsOf } from './settings.js';
import { keyOf } from './targets.js';

const scheduler = fsrs({ enable_fuzz: false });

/** What would next come back after this many days has been mended, and leaves. */
const MENDED_DAYS = 21;
/** No time zone is known. What was practised in the evening is thus due the next morning. */
export const SAME_DAY_MS = 12 * HOUR_MS;
const MOST_WORD_CARDS = 30;
/** A day's practice holds a few, so more would seldom come round. */
const MOST_SOUND_CARDS = 8;

export const cardFor = ({ cards }: Profile, target: CardTarget): Card | undefined =>
  cards.find((card) => keyOf(card.target) === keyOf(target));

export const isUnpractised = (card?: Card): boolean => card !== undefined && card.due === card.reviewedAt;

/** A word whose sounds are fixed has them from one accent. */
const holdsIn = ({ target, reference }: Card, chosen: Reference): boolean => (target.kind === 'sound'
  ? soundsOf(chosen).includes(target.sound)
  : target.kind === 'skill' || reference === chosen || plainText(target.text) === target.text);

/** Those that the learner's reference has, the soonest due first. The others wait for it to change back. */
export const offeredCards = (profile: Profile): Card[] =>
  profile.cards.filter((card) => holdsIn(card, settingsOf(profile).reference)).sort((a, b) => a.due - b.due);

export const dueCards = (profile: Profile, now: number): Card[] =>
  offeredCards(profile).filter(({ due }) => due <= now);

/** Starts a card for something that has just failed. One that is already coming back keeps its date. */
export function addCard(profile: Profile, target: CardTarget, reference: Reference, now: number): void {
  const known = cardFor(profile, target);
  if (known) {
    known.target = target;
    return;
  }
  const isFull = profile.cards.filter((card) => card.target.kind === 'word').length >= MOST_WORD_CARDS;
  if (target.kind === 'word' && isFull) return;
  profile.mended = profile.mended.filter((each) => keyOf(each.target) !== keyOf(target));
  profile.cards.push({ target, reference, due: now, reviewedAt: now, ...scheduler.next_state(null, 0, Rating.Again) });
}

/** Past the limit, the best-scoring sounds that have not been practised yet give way. They return if they stay weak. */
export function keepWeakestSounds(profile: Profile, scoreOf: (sound: Phone) => number): void {
  const sounds = profile.cards.flatMap((card) =>
    (card.target.kind === 'sound' ? [{ card, score: scoreOf(card.target.sound) }] : []));
  const spare = sounds.filter(({ card }) => isUnpractised(card)).sort((a, b) => b.score - a.score)
    .slice(0, Math.max(0, sounds.length - MOST_SOUND_CARDS)).map(({ card }) => card);
  profile.cards = profile.cards.filter((card) => !spare.includes(card));
}

export const shareOf = (marks: Mark[], ...kinds: Mark[]): number =>
  marks.filter((mark) => kinds.includes(mark)).length / marks.length;

/** One slip in a longer round is let pass, since the scorer too makes them. */
function gradeOf(marks: Mark[]): Grade {
  if (shareOf(marks, 'passed') >= 0.75) return Rating.Good;
  return shareOf(marks, 'passed', 'mended') >= 0.75 ? Rating.Hard : Rating.Again;
}

/** Takes in how the spoken steps on `target` went. */
export function review(profile: Profile, target: CardTarget, marks: Mark[], reference: Reference, now: number): void {
  const grade = gradeOf(marks);
  if (grade === Rating.Again) addCard(profile, target, reference, now);
  const card = cardFor(profile, target);
  if (!card) return;
  const elapsed = Math.max(0, Math.round((now - card.reviewedAt) / DAY_MS));
  const { stability, difficulty } = scheduler.next_state(card, elapsed, grade);
  const days = grade === Rating.Again ? 1 : scheduler.next_interval(stability, elapsed);
  if (grade === Rating.Good && days >= MENDED_DAYS) {
    profile.cards = profile.cards.filter((other) => other !== card);
    profile.mended = [...profile.mended, { target: card.target, at: now }].slice(-MOST_CARDS);
  } else {
    const [due, lastShare] = [now + days * DAY_MS - SAME_DAY_MS, shareOf(marks, 'passed')];
    Object.assign(card, { stability, difficulty, reference, reviewedAt: now, due, lastShare });
  }
}

/** 0 for what is due now, and 1 for tomorrow. */
export const daysUntil = (due: number, now: number): number =>
  (due <= now ? 0 : Math.max(1, Math.round((due + SAME_DAY_MS - now) / DAY_MS)));
