// Each sound over time.
import { DAY_MS } from '../durations.js';
import { summariseSounds, weakTallies } from '../feedback/evidence.js';
import { flaggedPhones } from '../feedback/findings.js';
import { round, sum } from '../math/statistics.js';
import { PHONES, type Phone } from '../phones.js';
import type { Scored } from '../result.js';
import { MOST_DAYS, type Day, type Profile, type Tally } from './profile.js';

/** How far one saying of a sound lies from the same speaker's mean, in points. */
const SPREAD = 30;
/** A first or a latest level rests on at least this many sayings. */
const ENOUGH_SAYINGS = 6;
const RECENT_MS = 3 * DAY_MS;

function talliesOf({ words }: Scored): Day['sounds'] {
  // A guessed pronunciation may itself be the mistake, and another word says nothing of this one's sounds.
  const telling = words.filter(({ guessed, otherWord }) => !guessed && !otherWord);
  const swapped = telling.flatMap(flaggedPhones).filter(({ expected, heard }) => heard && heard !== expected);
  return Object.fromEntries(summariseSounds(telling).map(({ phone, count, score }) =>
    [phone, { count, score, heardAs: swapped.find(({ expected }) => expected === phone)?.heard ?? undefined }]));
}

function pooled(tallies: Tally[]): Tally {
  const count = sum(tallies.map((tally) => tally.count));
  const score = round(sum(tallies.map((tally) => tally.count * tally.score)) / count, 1);
  return { count, score, heardAs: tallies.findLast((tally) => tally.heardAs)?.heardAs };
}

function addTo(day: Pick<Day, 'sounds'>, sounds: Day['sounds']): void {
  for (const phone of PHONES) {
    const tallies = [day.sounds[phone], sounds[phone]].filter((tally) => tally !== undefined);
    if (tallies.length > 0) day.sounds[phone] = pooled(tallies);
  }
}

/** A "day" starts with its first reading, and so needs no time zone. */
export function addToHistory({ days }: Profile, result: Scored, now: number): void {
  let day = days.find(({ at, model }) => model === result.model && Math.abs(now - at) < DAY_MS / 2);
  if (!day) days.push(day = { at: now, model: result.model, sounds: {} });
  addTo(day, talliesOf(result));
  days.sort((a, b) => a.at - b.at);
  // The first day stays, as the point from which progress is told.
  if (days.length > MOST_DAYS) days.splice(1, 1);
}

/** Each sound over the last few days together. */
export function recentTallies({ days }: Profile, model: string, now: number): (Tally & { sound: Phone })[] {
  const recent: Pick<Day, 'sounds'> = { sounds: {} };
  for (const day of days) if (day.model === model && Math.abs(now - day.at) < RECENT_MS) addTo(recent, day.sounds);
  return PHONES.flatMap((sound) => (recent.sounds[sound] ? [{ sound, ...recent.sounds[sound] }] : []));
}

/** Habits that no one short reading shows. The surest first. */
export const recentlyWeak = (profile: Profile, model: string, now: number): (Tally & { sound: Phone })[] =>
  weakTallies(recentTallies(profile, model, now));

export interface SoundProgress {
  sound: Phone;
  /** One for each day on which it was said, the oldest first. Scores run from 0 to 100. */
  points: { at: number; count: number; score: number }[];
  /** Over the latest days that hold enough of it. */
  latest: Tally;
  /** The same over the first days. Absent until the two no longer share a day. */
  first?: Tally;
  /** `steady` is a change within the noise. */
  trend?: 'better' | 'worse' | 'steady';
}

/** How many tallies from the start are needed to hold enough sayings. */
function enoughOf(tallies: Tally[]): number {
  let count = 0;
  return tallies.findIndex((tally) => (count += tally.count) >= ENOUGH_SAYINGS) + 1 || tallies.length;
}

/** The weakest first. Only the latest model's days count, since two models' scores cannot be compared. */
export function progressBySound({ days }: Pick<Profile, 'days'>): SoundProgress[] {
  const comparable = days.filter(({ model }) => model === days.at(-1)!.model);
  return PHONES.flatMap((sound): SoundProgress[] => {
    const said = comparable.flatMap(({ at, sounds }) => (sounds[sound] ? [{ at, ...sounds[sound] }] : []));
    if (said.length === 0) return [];
    const points = said.map(({ at, count, score }) => ({ at, count, score }));
    const [early, late] = [enoughOf(said), enoughOf(said.toReversed())];
    const latest = pooled(said.slice(-late));
    if (early + late > said.length) return [{ sound, points, latest }];
    const first = pooled(said.slice(0, early));
    const change = latest.score - first.score;
    const noise = 2 * SPREAD * Math.sqrt(1 / first.count + 1 / latest.count);
    return [{ sound, points, latest, first, trend: change > noise ? 'better' : change < -noise ? 'worse' : 'steady' }];
  }).sort((a, b) => a.latest.score - b.latest.score);
}
