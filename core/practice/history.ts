// Each sound over time.
import { DAY_MS } from '../durations.js';
import { isTelling, summariseSounds, USUAL_SCORE, weakTallies } from '../feedback/evidence.js';
import { flaggedPhones } from '../feedback/findings.js';
import { clamp, round, sum } from '../math/statistics.js';
import { PHONES, type Phone } from '../phones.js';
import type { Scored } from '../result.js';
import { MOST_DAYS, type Day, type Profile, type Tally } from './profile.js';
import { SAME_DAY_MS } from './schedule.js';

/** How far one saying of a sound lies from the same speaker's mean, in points. */
const SPREAD = 30;
/** A first or a latest level rests on at least this many sayings. */
const ENOUGH_SAYINGS = 6;
const RECENT_MS = 3 * DAY_MS;
/** Native speech too has sounds that score low, but few of those are flagged. */
const LEAST_FLAGS = 2;
const LEAST_FLAGGED_SHARE = 0.15;

type SoundTally = Tally & { sound: Phone };

function talliesOf({ words }: Scored): Day['sounds'] {
  const telling = words.filter(isTelling);
  const flags = telling.flatMap(flaggedPhones);
  return Object.fromEntries(summariseSounds(telling).map(({ phone, count, score }) => {
    const own = flags.filter(({ expected }) => expected === phone);
    const heardAs = own.find(({ heard }) => heard && heard !== phone)?.heard ?? undefined;
    return [phone, { count, score, flagged: own.length || undefined, heardAs }];
  }));
}

/** A tally with negative counts is taken away. */
function pooled(tallies: Tally[]): Tally {
  const count = sum(tallies.map((tally) => tally.count));
  const score = round(clamp(sum(tallies.map((tally) => tally.count * tally.score)) / count, 0, 100), 1);
  const flagged = Math.max(0, sum(tallies.map((tally) => tally.flagged ?? 0))) || undefined;
  return { count, score, flagged, heardAs: tallies.findLast((tally) => tally.heardAs)?.heardAs };
}

function addTo(day: Pick<Day, 'sounds'>, sounds: Day['sounds']): void {
  for (const phone of PHONES) {
    const tallies = [day.sounds[phone], sounds[phone]].filter((tally) => tally !== undefined);
    if (tallies.length > 0) day.sounds[phone] = pooled(tallies);
  }
}

/** A "day" starts with its first reading, and so needs no time zone. */
const dayOf = (days: Day[], model: string, time: number): Day | undefined =>
  days.find((day) => day.model === model && Math.abs(time - day.at) < SAME_DAY_MS);

/** Gives what was added. */
export function addToHistory({ days }: Profile, result: Scored, now: number): Day['sounds'] {
  const sounds = talliesOf(result);
  let day = dayOf(days, result.model, now);
  if (!day) days.push(day = { at: now, model: result.model, sounds: {} });
  addTo(day, sounds);
  days.sort((a, b) => a.at - b.at);
  // The first day stays, as the point from which progress is told.
  if (days.length > MOST_DAYS) days.splice(1, 1);
  return sounds;
}

export function takeFromHistory(profile: Profile, { at, model, sounds }: Day): void {
  const day = dayOf(profile.days, model, at);
  if (!day) return;
  for (const phone of PHONES) {
    const [all, own] = [day.sounds[phone], sounds[phone]];
    if (!all || !own) continue;
    if (all.count <= own.count) delete day.sounds[phone];
    else day.sounds[phone] = pooled([all, { count: -own.count, score: own.score, flagged: -(own.flagged ?? 0) }]);
  }
  profile.days = profile.days.filter((each) => Object.keys(each.sounds).length > 0);
}

/** Each sound over the last few days together. */
export function recentTallies({ days }: Profile, model: string, now: number): SoundTally[] {
  const recent: Pick<Day, 'sounds'> = { sounds: {} };
  for (const day of days) if (day.model === model && Math.abs(now - day.at) < RECENT_MS) addTo(recent, day.sounds);
  return PHONES.flatMap((sound) => (recent.sounds[sound] ? [{ sound, ...recent.sounds[sound] }] : []));
}

/** Habits that no one short reading shows. The surest first. */
export const recentlyWeak = (profile: Profile, model: string, now: number): SoundTally[] =>
  weakTallies(recentTallies(profile, model, now))
    .filter(({ count, flagged = 0 }) => flagged >= Math.max(LEAST_FLAGS, LEAST_FLAGGED_SHARE * count));

/** A day may be in the history twice, for two models or for its morning and its night. */
export const daysThisWeek = ({ days }: Profile, now: number): number =>
  new Set(days.map(({ at }) => Math.round((now - at) / DAY_MS)).filter((ago) => ago < 7)).size;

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

/** A level that rests on few sayings is ranked as if it had these too, so that one slip does not head the list. */
const USUAL_SAYINGS: Tally = { count: 3, score: USUAL_SCORE };

/** The surely weak first. Only the latest model's days count, since two models' scores cannot be compared. */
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
  }).sort((a, b) => pooled([a.latest, USUAL_SAYINGS]).score - pooled([b.latest, USUAL_SAYINGS]).score);
}
