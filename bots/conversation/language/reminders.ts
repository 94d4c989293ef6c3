// Requests for a reminder, with the time of day as a learner types it.
import type { ReminderWish } from '../commands.js';
import { anyOf, LONGEST_COMMAND } from './words.js';
import { zoneNamed } from './zones.js';

const NOON = { usual: 12, earliest: 9 };
/** An hour that is named with one of these lies in the twelve from its `earliest`: "1 at night" is 01:00. */
const HOURS = {
  morning: { usual: 8, earliest: 0 }, noon: NOON, midday: NOON, lunchtime: NOON,
  afternoon: { usual: 15, earliest: 12 }, evening: { usual: 19, earliest: 13 }, night: { usual: 21, earliest: 17 },
};
const PART_OF_DAY = new RegExp(`\\b(?:in the |every |each |at )?(${Object.keys(HOURS).join('|')})s?\\b`, 'i');
/** Not the digits of "UTC+5:30". */
const CLOCK = /(?<=^|\s)(\d{1,2})(?:[:.h]?(\d\d)|h)?\s*(?:o['’]?clock|([ap])\.?m\b\.?)?(?=[\s,]|$)/i;
const FILLER = new RegExp(`(?<!\\S)${anyOf(`
  on, daily, every ?day, each day, tomorrow, at, around, for, to (?:practice|study)(?: english)?, to, time, my, please,
  instead`)}(?![^\\s,])`, 'gi');
const ASKING = anyOf(`
  (?:can|could|will|would) (?:you|u|i), please, i (?:want|need|would like), set(?: up)?, change, move, turn on, send,
  give, get, have, me, an?, my, the, daily`);
const REQUEST = new RegExp(`^(?:${ASKING} )*(?:remind me|remind(?= at| \\d|$)|reminders?)\\b(.*)$`, 'i');
const TIME_REQUEST = /^(?:set|change) (?:the |my )?time( to \d.*)$/i;
const ZONE_REQUEST = /^(?:(?:set|change) )?(?:my )?time ?zone(?: is| to|:)? (.+)$/i;

/** Null for a time that no clock shows. */
function minuteOf(clock: RegExpExecArray | null, part?: keyof typeof HOURS): number | undefined | null {
  if (!clock) return part && 60 * HOURS[part].usual;
  const [hours, minutes, half] = [Number(clock[1]), Number(clock[2] ?? 0), clock[3]?.toLowerCase()];
  if (minutes > 59 || hours > 23 || (half === 'a' && hours > 12)) return null;
  const earliest = half ? (half === 'p' ? 12 : 0) : part && HOURS[part].earliest;
  const hour = earliest === undefined || hours > 12 || (hours === 0 && !half) ? hours
    : (earliest + ((hours + 24 - earliest) % 12)) % 24;
  return 60 * hour + minutes;
}

/** Reads a time and a place, in either order. Either may be left out. Undefined if `typed` is something else. */
export function parseReminder(typed: string): ReminderWish | undefined {
  if (typed.length > LONGEST_COMMAND) return undefined;
  const when = typed.replace(/\b(utc|gmt) ?([+-]) ?/i, '$1$2');
  const [clock, part] = [CLOCK.exec(when), PART_OF_DAY.exec(when)?.[1].toLowerCase()];
  const minute = minuteOf(clock, part as keyof typeof HOURS | undefined);
  const place = when.replace(CLOCK, '').replace(PART_OF_DAY, '').replace(FILLER, '').replace(/\s+/g, ' ')
    .replace(/^[ ,]+|[ ,.!]+$/g, '');
  const zone = zoneNamed(place);
  // "In 10 minutes" is no time of day.
  if (minute === null || /\b(?:min|minutes?|hours?|days?|weeks?)\b/i.test(place)) return undefined;
  if (zone || place === '') return { minute, zone };
  return minute === undefined ? undefined : { minute, unknownPlace: place.replace(/^in /i, '') };
}

/** `request` is as `requestIn` gives it. */
export function reminderIn(request: string): ReminderWish | undefined {
  const when = [REQUEST, TIME_REQUEST, ZONE_REQUEST].map((pattern) => pattern.exec(request)).find(Boolean)?.[1];
  // "Remind me to call my mother at five" is a sentence to read.
  return when === undefined || /^ to (?!practice|study|\d)/i.test(when) ? undefined : parseReminder(when);
}
