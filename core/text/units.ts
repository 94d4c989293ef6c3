// Units of measure, as phrases of dictionary words. A plural comes just before its singular.
import { alternativesTable } from './tables.js';

/** These are nothing else. */
const ALWAYS = alternativesTable({
  kg: 'kilograms, kilogram, kilos, k. g.', km: 'kilometers, kilometer, k. m.', cm: 'centimeters, centimeter, c. m.',
  'km/h': 'kilometers per hour, kilometer per hour, kilometers an hour', lb: 'pounds, pound', lbs: 'pounds, pound',
  kph: 'kilometers per hour, kilometer per hour, kilometers an hour, k. p. h.', ft: 'feet, foot, fort',
  kmh: 'kilometers per hour, kilometer per hour, kilometers an hour',
  mph: 'miles per hour, mile per hour, miles an hour, m. p. h.', mpg: 'miles per gallon, m. p. g.',
  tsp: 'teaspoons, teaspoon', tbsp: 'tablespoons, tablespoon', kwh: 'kilowatt hours, kilowatt hour',
  kw: 'kilowatts, kilowatt', kcal: 'calories, calorie, kilocalories', hz: 'hertz', khz: 'kilohertz', mhz: 'megahertz',
  ghz: 'gigahertz', sqm: 'square meters, square meter', sqft: 'square feet, square foot',
  mbps: 'megabits per second, m. b. p. s.', bpm: 'beats per minute, b. p. m.', wpm: 'words per minute, words a minute',
});

const AFTER_NUMBER = alternativesTable({
  g: 'grams, gram, g.', mg: 'milligrams, milligram', m: 'meters, meter, million, m.', mm: 'millimeters, millimeter',
  l: 'liters, liter, l.', ml: 'milliliters, milliliter', cl: 'centiliters, centiliter', oz: 'ounces, ounce',
  mi: 'miles, mile', yd: 'yards, yard', yds: 'yards', gal: 'gallons, gallon', in: 'in, inches, inch',
  ha: 'hectares, hectare, ha', h: 'hours, hour, h.', hr: 'hours, hour', hrs: 'hours', min: 'minutes, minute, min',
  mins: 'minutes', sec: 'seconds, second, sec', secs: 'seconds', s: 's., seconds, second', yr: 'years, year',
  yrs: 'years', wk: 'weeks, week', wks: 'weeks', kb: 'kilobytes, kilobyte, k. b.', mb: 'megabytes, megabyte, m. b.',
  gb: 'gigabytes, gigabyte, g. b.', tb: 'terabytes, terabyte, t. b.', w: 'watts, watt, w.', mw: 'megawatts, megawatt',
  v: 'volts, volt, v., versus', db: 'decibels, decibel, d. b.', hp: 'horsepower, h. p.', cal: 'calories, calorie, cal',
  c: 'c., celsius, degrees celsius, cents', f: 'f., fahrenheit, degrees fahrenheit',
});

const LENGTH = '[kcm]?m|ft|in|yd|mi';
/** As `plainSpelling` writes m² and cm³, or as a PDF does. */
export const POWER_OF_LENGTH = `(${LENGTH})(-squared|-cubed|[23](?![\\d.,]\\d|\\d))`;
const WHOLE_POWER = new RegExp(`^${POWER_OF_LENGTH}$`);
/** What a raised digit is a power of. After anything else it marks a footnote. */
export const BASE = String.raw`(?<![\p{L}\d])(?:\d{1,3}|\d*(?:${LENGTH}|[a-zA-HJ-Z]|mc))|\d\)`;

const PERIODS = 'second|minute|hour|day|night|week|month|year';
const SHORT_PERIODS = 's|sec|min|h|hr|wk|mo|yr';
const DIVISORS = `${PERIODS}|${SHORT_PERIODS}|person|head|kilo|kg|g|pound|lb|liter|litre|l|gallon|mile|km|m²|m`;
/** The "/hour" of "$12/hour" and "3 times/day". */
export const RATE = new RegExp(
  String.raw`(?=/)(?<=\d[\p{L}%€]{0,4}(?: \p{L}{1,10})? ?)(?<!km)/ ?(?:${DIVISORS})(?![\p{L}\p{N}/])`, 'giu');

const namesOf = (unit: string): string[] | undefined => AFTER_NUMBER.get(unit) ?? ALWAYS.get(unit);

function readRate(divisor: string): string[] {
  const name = divisor === 'mo' ? 'month' : divisor === 's' ? 'second' : readUnit(divisor, true)[1] ?? divisor;
  const ways = [`${name === 'hour' ? 'an' : 'a'} ${name}`, `per ${name}`];
  return divisor.length <= 2 || name === 'person' ? ways.reverse() : ways;
}

/** The readings of a lower-case unit; none for any other word. */
export function readUnit(word: string, afterNumber: boolean): string[] {
  if (/^\/./.test(word)) return readRate(word.slice(1).trim());
  const [, length, power] = WHOLE_POWER.exec(word) ?? [];
  if (!length || !(afterNumber || power.startsWith('-'))) return (afterNumber ? namesOf(word) : ALWAYS.get(word)) ?? [];
  const [many, one] = namesOf(length)!.filter((name) => name !== 'in');
  const [before, after] = /2|squared/.test(power) ? ['square', 'squared'] : ['cubic', 'cubed'];
  const named = [`${before} ${many}`, `${before} ${one}`, `${many} ${after}`];
  return length === 'm' ? named.toSpliced(afterNumber ? 3 : 0, 0, `m. ${after}`) : named;
}
