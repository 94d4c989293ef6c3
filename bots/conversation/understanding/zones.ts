// A time zone, from the name of a place or an offset.
import cities from 'city-timezones';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { LANGUAGES } from '../../../core/language/languages.js';
import { sum } from '../../../core/math/statistics.js';
import { Terms } from './examples.js';
import { plainWords, tokensOf } from './tokens.js';

type City = (typeof cities.cityMapping)[number];

const FURTHEST_MINUTES = 14 * 60;
/** A name stands for a zone if this share of the people in the places of that name keep its time. */
const MOST = 0.75;
const OTHER_NAMES = Terms.paired('chat.zones.names');
const COUNTRY_NAMES = LANGUAGES.map(({ tag }) => new Intl.DisplayNames(tag, { type: 'region' }));

/** In this order, so that "Mexico" is the country and "New York" the city. */
const KINDS_OF_PLACE: ((city: City) => string | undefined)[][] = [
  [({ country }) => country, ...COUNTRY_NAMES.map((names) => ({ iso2 }: City) =>
    (/^[A-Z]{2}$/.test(String(iso2)) ? names.of(String(iso2)) : undefined))],
  [({ city_ascii }) => city_ascii, ({ timezone }) => timezone.split('/').at(-1)],
  [({ province }) => province],
];

let places: Map<string, City[]>[] | undefined;

function indexPlaces(): Map<string, City[]>[] {
  return KINDS_OF_PLACE.map((names) => {
    const index = new Map<string, City[]>();
    for (const city of cities.cityMapping.filter(({ timezone }) => timezone)) {
      for (const name of new Set(names.map((nameOf) => plainWords(nameOf(city) ?? '')))) {
        if (!index.get(name)?.push(city)) index.set(name, [city]);
      }
    }
    return index;
  });
}

/** In winter and in summer, since two zones may agree for half of the year. */
const clocksOf = ({ timezone }: City): string => [0, 6]
  .map((month) => IANAZone.create(timezone).offset(Date.UTC(new Date().getUTCFullYear(), month))).join();

function commonZone(found: City[]): string | undefined {
  const largest = found.reduce((a, b) => (b.pop > a.pop ? b : a));
  const agreeing = found.filter((city) => city.timezone === largest.timezone || clocksOf(city) === clocksOf(largest));
  const people = (some: City[]): number => sum(some.map(({ pop }) => pop));
  return people(agreeing) >= MOST * people(found) && IANAZone.isValidZone(largest.timezone)
    ? largest.timezone : undefined;
}

function placesNamed(typed: string): City[] | undefined {
  const name = plainWords(OTHER_NAMES.get(tokensOf(typed)) ?? typed);
  return name ? (places ??= indexPlaces()).map((index) => index.get(name)).find(Boolean) : undefined;
}

/** Reads "Lyon", "Spain", "Portland, Oregon", "Europe/Madrid" or "UTC+2". Not "IST" or "USA", which name several. */
export function zoneNamed(typed: string): string | undefined {
  const name = typed.trim().toLowerCase();
  const specifier = name.replace(/^(?:gmt|(?=[+-]))/, 'utc').replaceAll(' ', '');
  const offset = FixedOffsetZone.parseSpecifier(specifier);
  if (offset) return Math.abs(offset.offset(0)) <= FURTHEST_MINUTES ? offset.name : undefined;
  const spelt = name.replace(/(?<![a-z])[a-z]/g, (first) => first.toUpperCase()).replaceAll(' ', '_');
  if (spelt.includes('/')) return IANAZone.isValidZone(spelt) ? spelt : undefined;
  const [town, region] = name.split(',').map(placesNamed);
  const within = town?.filter((city) => region?.includes(city));
  const found = region ? within : town;
  return found?.length ? commonZone(found) : undefined;
}
