// Times of day and time zones, as a learner types them.
import { DateTime, FixedOffsetZone, IANAZone } from 'luxon';

const REGIONS = ['America', 'Europe', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'America/Argentina'];
/** Large cities that lend their name to no zone. */
const CITIES = new Map(Object.entries({
  beijing: 'Asia/Shanghai', delhi: 'Asia/Kolkata', 'new delhi': 'Asia/Kolkata', mumbai: 'Asia/Kolkata',
  hanoi: 'Asia/Ho_Chi_Minh', osaka: 'Asia/Tokyo', barcelona: 'Europe/Madrid', ankara: 'Europe/Istanbul',
  'rio de janeiro': 'America/Sao_Paulo', 'san francisco': 'America/Los_Angeles', boston: 'America/New_York',
}));
const LONGEST_ZONE = 40;

/** Reads "Madrid", "Europe/Madrid" or "UTC+2". Not "IST" or "CST", which each name several. */
export function zoneNamed(typed: string): string | undefined {
  const name = typed.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase().replace(/(?: time)?[.!]?$/, '');
  if (name.length > LONGEST_ZONE) return undefined;
  const offset = FixedOffsetZone.parseSpecifier(name.replace(/^gmt/, 'utc').replaceAll(' ', ''));
  if (offset) return Math.abs(offset.offset(0)) <= 14 * 60 ? offset.name : undefined;
  const spelt = name.replace(/\b[a-z]/g, (first) => first.toUpperCase()).replaceAll(' ', '_');
  const names = spelt.includes('/') ? [spelt] : REGIONS.map((region) => `${region}/${spelt}`);
  return CITIES.get(name) ?? names.find((one) => IANAZone.isValidZone(one));
}

/** The minute of the day at the start of `typed` ("7pm", "19:30"), and what follows it. */
export function leadingTime(typed: string): { minute: number; rest: string } | undefined {
  const found = /^(\d{1,2})(?:[:.h](\d\d)?)?\s*(?:([ap])\.?m\b\.?)?(?=[\s,]|$)/i.exec(typed);
  if (!found) return undefined;
  const [hours, minutes, half] = [Number(found[1]), Number(found[2] ?? 0), found[3]?.toLowerCase()];
  if (minutes > 59 || hours > (half ? 12 : 23)) return undefined;
  const hour = half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours;
  return { minute: 60 * hour + minutes, rest: typed.slice(found[0].length).replace(/^[\s,]+/, '') };
}

/** When the clocks of `zone` next show that minute of the day. */
export function nextTimeOfDay(minute: number, zone: string, after: number): number {
  const time = { hour: Math.floor(minute / 60), minute: minute % 60, second: 0, millisecond: 0 };
  const today = DateTime.fromMillis(after, { zone });
  return [today, today.plus({ days: 1 })].map((day) => day.set(time).toMillis()).find((at) => at > after)!;
}

export const startOfDay = (at: number, zone: string): number =>
  DateTime.fromMillis(at, { zone }).startOf('day').toMillis();

export const clockTime = (at: number, zone: string): string => DateTime.fromMillis(at, { zone }).toFormat('HH:mm');
