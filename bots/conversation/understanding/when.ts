// The time and the place of a reminder, as a learner types them.
import type { ReminderWish } from '../commands.js';
import { synonyms, Terms, VOCABULARY } from './examples.js';
import { DURATIONS, numberIn } from './slots.js';
import { runsOf, tokensOf, typedAs, withLatinDigits, type Token } from './tokens.js';
import { zoneNamed } from './zones.js';

/** An hour that is named with one of these lies in the twelve from its `earliest`: "1 at night" is 01:00. */
const PARTS = {
  morning: { usual: 8, earliest: 0 }, noon: { usual: 12, earliest: 9 }, afternoon: { usual: 15, earliest: 12 },
  evening: { usual: 19, earliest: 13 }, night: { usual: 21, earliest: 17 },
};
const PART_NAMES = Terms.listed(Object.keys(PARTS) as (keyof typeof PARTS)[], (part) => `chat.words.${part}`);
const HALF_PAST = synonyms('chat.words.half-past');
const CLOCK = /(?<!\d)(\d{1,2})(?:[:.h点]?(\d\d))?(?!\d)/i;
const OFFSET_OR_ZONE = /(?:\b(?:utc|gmt) ?|(?<!\S))[+-] ?\d[\d:]*|\b[a-z]+\/[a-z_/-]+/i;
const LONGEST_PLACE = 5;
const MOST_TOKENS = 40;
/** A word that the examples use this often is no town, though some town may have its name. */
const COMMON = 3;

/** Undefined if none is given, or one that no clock shows. */
function minuteIn(typed: string): number | undefined {
  const tokens = tokensOf(typed);
  const [clock, name] = [CLOCK.exec(typed), PART_NAMES.findIn(tokens)?.meaning];
  const [hours, part] = [clock ? Number(clock[1]) : numberIn(tokens), name && PARTS[name]];
  if (hours === undefined) return part && 60 * part.usual;
  const minutes = Number(clock?.[2] ?? (HALF_PAST.findIn(tokens) ? 30 : 0));
  // "In 10 minutes" is no time of day.
  if (minutes > 59 || hours > 23 || DURATIONS.findIn(tokens)) return undefined;
  const isPlain = !part || hours > 12 || hours === 0;
  return 60 * (isPlain ? hours : (part.earliest + ((hours + 24 - part.earliest) % 12)) % 24) + minutes;
}

function placeIn(typed: string): Pick<ReminderWish, 'zone' | 'unknownPlace'> {
  const tokens = tokensOf(typed).slice(0, MOST_TOKENS);
  const isCommon = (run: Token[]): boolean => run.length === 1 && (VOCABULARY.get(run[0].plain) ?? 0) >= COMMON;
  const zone = runsOf(tokens, LONGEST_PLACE).filter((run) => !isCommon(run))
    .map((run) => zoneNamed(typedAs(typed, run))).find(Boolean);
  const names = tokens.slice(1).filter(({ plain, start }) => !VOCABULARY.has(plain) && /\p{Lu}/u.test(typed[start]));
  return zone ? { zone } : { unknownPlace: names.length > 0 ? typedAs(typed, names) : undefined };
}

/** Either may be left out. */
export function reminderIn(message: string): ReminderWish {
  const typed = withLatinDigits(message);
  const [exact] = OFFSET_OR_ZONE.exec(typed) ?? [];
  if (!exact) return { minute: minuteIn(typed), ...placeIn(typed) };
  const zone = zoneNamed(exact);
  return { minute: minuteIn(typed.replace(exact, '')), ...zone ? { zone } : { unknownPlace: exact } };
}
