// The clock in a learner's time zone.
import { DateTime } from 'luxon';

/** When the clocks of `zone` next show that minute of the day. */
export function nextTimeOfDay(minute: number, zone: string, after: number): number {
  const time = { hour: Math.floor(minute / 60), minute: minute % 60, second: 0, millisecond: 0 };
  const today = DateTime.fromMillis(after, { zone });
  return [today, today.plus({ days: 1 })].map((day) => day.set(time).toMillis()).find((at) => at > after)!;
}

export const startOfDay = (at: number, zone: string): number =>
  DateTime.fromMillis(at, { zone }).startOf('day').toMillis();

export const clockTime = (at: number, zone: string): string => DateTime.fromMillis(at, { zone }).toFormat('HH:mm');
