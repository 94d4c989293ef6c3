// Each sound and skill over time.
import { DAY_MS } from '../durations.js';
import { isTelling, summariseSounds, USUAL_SCORE, weakTallies } from '../feedback/evidence.js';
import { flaggedPhones, PASS_MARK } from '../feedback/findings.js';
import { clamp, round, sum } from '../math/statistics.js';
import { PHONES, soundsOf, targetOf, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import type { Scored } from '../result.js';
import { SKILLS, type Skill, type Target } from '../skills.js';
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

const TARGETS: Target[] = [...PHONES, ...SKILLS];

type Tallies = Day['tallies'];

/** What a score was measured by. */
export type Yardstick = Pick<Scored, 'model' | 'reference'>;

/** Scores that are not comparable say nothing of a change in the learner. */
export const areComparable = (a: Yardstick, b: Yardstick): boolean =>
  a.model === b.model && a.reference === b.reference;

/** A tally with negative counts is taken away. */
function pooled(tallies: Tally[]): Tally {
  const count = sum(tallies.map((tally) => tally.count));
  const score = round(clamp(sum(tallies.map((tally) => tally.count * tally.score)) / count, 0, 100), 1);
  const flagged = Math.max(0, sum(tallies.map((tally) => tally.flagged ?? 0))) || undefined;
  return { count, score, flagged, heardAs: tallies.findLast((tally) => tally.heardAs)?.heardAs };
}

function addTo(tallies: Tallies, more: Tallies): void {
  for (const target of TARGETS) {
    const both = [tallies[target], more[target]].filter((tally) => tally !== undefined);
    if (both.length > 0) tallies[target] = pooled(both);
  }
}

export function talliesOf({ words, reference }: Scored): Tallies {
  const telling = words.filter(isTelling);
  const flags = telling.flatMap(flaggedPhones);
  const tallies: Tallies = {};
  for (const { phone, count, score } of summariseSounds(telling)) {
    const own = flags.filter(({ expected }) => expected === phone);
    const heard = own.find((flag) => flag.heard && flag.heard !== phone)?.heard;
    const heardAs = heard ? targetOf(heard, reference) : undefined;
    addTo(tallies, { [targetOf(phone, reference)]: { count, score, flagged: own.length, heardAs } });
  }
  for (const [skill, score] of telling.flatMap(({ skills = {} }) => Object.entries<number>(skills))) {
    addTo(tallies, { [skill]: { count: 1, score, flagged: Number(score < PASS_MARK) } });
  }
  return tallies;
}

/** A "day" starts with its first reading, and so needs no time zone. */
const dayOf = (days: Day[], yardstick: Yardstick, time: number): Day | undefined =>
  days.find((day) => areComparable(day, yardstick) && Math.abs(time - day.at) < SAME_DAY_MS);

/** A day may be in the history twice: for two yardsticks, or for its morning and its night. */
const daysFrom = (origin: number, days: Day[]): number[] =>
  [...new Set(days.map(({ at }) => Math.round((at - origin) / DAY_MS)))];

export const daysPractised = ({ days, olderDays }: Profile): number => olderDays + daysFrom(days[0]?.at, days).length;

export const daysThisWeek = ({ days }: Profile, now: number): number =>
  daysFrom(now, days).filter((day) => day > -7).length;

/** With no tallies, it only counts the day as one of practice. */
export function addToHistory(profile: Profile, { model, reference }: Yardstick, tallies: Tallies, now: number): void {
  const { days } = profile;
  let day = dayOf(days, { model, reference }, now);
  if (!day) days.push(day = { at: now, model, reference, tallies: {} });
  addTo(day.tallies, tallies);
  days.sort((a, b) => a.at - b.at);
  if (days.length <= MOST_DAYS) return;
  const practised = daysPractised(profile);
  // The first day stays, as the point from which progress is told.
  days.splice(1, 1);
  profile.olderDays += practised - daysPractised(profile);
}

export function takeFromHistory({ days }: Profile, reading: Day): void {
  const tallies = dayOf(days, reading, reading.at)?.tallies ?? {};
  for (const target of TARGETS) {
    const [all, own] = [tallies[target], reading.tallies[target]];
    if (!all || !own) continue;
    if (all.count <= own.count) delete tallies[target];
    else tallies[target] = pooled([all, { count: -own.count, score: own.score, flagged: -(own.flagged ?? 0) }]);
  }
}

/** Over the last few days together. */
export function recentTallies({ days }: Profile, yardstick: Yardstick, now: number): Tallies {
  const recent: Tallies = {};
  for (const day of days) {
    if (areComparable(day, yardstick) && Math.abs(now - day.at) < RECENT_MS) addTo(recent, day.tallies);
  }
  return recent;
}

const isOftenFlagged = ({ count, flagged = 0 }: Tally): boolean =>
  flagged >= Math.max(LEAST_FLAGS, LEAST_FLAGGED_SHARE * count);

/** Habits that no one short reading shows. The surest first. */
export const weakSoundsIn = (tallies: Tallies): (Tally & { sound: Phone })[] =>
  weakTallies(PHONES.flatMap((sound) => (tallies[sound] ? [{ sound, ...tallies[sound] }] : []))).filter(isOftenFlagged);

export const weakSkillsIn = (tallies: Tallies): Skill[] =>
  SKILLS.filter((skill) => tallies[skill] && isOftenFlagged(tallies[skill]));

/** Scores run from 0 to 100. */
export interface DayLevel {
  at: number;
  count: number;
  score: number;
}

export interface Progress {
  target: Target;
  /** The one under which it was last said. All but `elsewhere` is of days under this one. */
  reference: Reference;
  /** One for each day on which it was said, the oldest first. */
  points: DayLevel[];
  /** The days under other references. They may be shown, but never joined to `points`. */
  elsewhere: DayLevel[];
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

function courseOf(said: Tally[]): Pick<Progress, 'latest' | 'first' | 'trend'> {
  const [early, late] = [enoughOf(said), enoughOf(said.toReversed())];
  const latest = pooled(said.slice(-late));
  if (early + late > said.length) return { latest };
  const first = pooled(said.slice(0, early));
  const change = latest.score - first.score;
  const noise = 2 * SPREAD * Math.sqrt(1 / first.count + 1 / latest.count);
  return { latest, first, trend: change > noise ? 'better' : change < -noise ? 'worse' : 'steady' };
}

/** A level that rests on few sayings is ranked as if it had these too, so that one slip does not head the list. */
const USUAL_SAYINGS: Tally = { count: 3, score: USUAL_SCORE };

/** Of the targets that `shown` has, the surely weak first. An earlier model's days are left out. */
export function progressOf({ days }: Pick<Profile, 'days'>, shown: Reference): Progress[] {
  const model = days.findLast(({ tallies }) => Object.keys(tallies).length > 0)?.model;
  return [...soundsOf(shown), ...SKILLS].flatMap((target): Progress[] => {
    const said = days.filter((day) => day.model === model && day.tallies[target]);
    if (said.length === 0) return [];
    const { reference } = said.at(-1)!;
    const own = said.filter((day) => day.reference === reference);
    const levelOn = ({ at, tallies }: Day): DayLevel =>
      ({ at, count: tallies[target]!.count, score: tallies[target]!.score });
    return [{
      target, reference, points: own.map(levelOn), elsewhere: said.filter((day) => !own.includes(day)).map(levelOn),
      ...courseOf(own.map(({ tallies }) => tallies[target]!)),
    }];
  }).sort((a, b) => pooled([a.latest, USUAL_SAYINGS]).score - pooled([b.latest, USUAL_SAYINGS]).score);
}
