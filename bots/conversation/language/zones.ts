// A time zone, from the name of a place or an offset.
import cities from 'city-timezones';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { sum } from '../../../core/math/statistics.js';
import { bareWords } from './words.js';

type City = (typeof cities.cityMapping)[number];

const LONGEST_NAME = 60;
const FURTHEST_MINUTES = 14 * 60;
/** A name stands for a zone if this share of the people in the places of that name keep its time. */
const MOST = 0.75;
const OTHER_NAMES = new Map(Object.entries({
  uk: 'united kingdom', england: 'united kingdom', scotland: 'united kingdom', korea: 'south korea', nyc: 'new york',
  uae: 'united arab emirates', turkiye: 'turkey', brasil: 'brazil', espana: 'spain', deutschland: 'germany',
  italia: 'italy', eastern: 'new york', pacific: 'los angeles', cet: 'paris', cest: 'paris', jst: 'tokyo',
  est: 'new york', edt: 'new york', pst: 'los angeles', pdt: 'los angeles', washington: 'washington d c', kiev: 'kyiv',
  saigon: 'ho chi minh city', bangalore: 'bengaluru', rio: 'rio de janeiro',
}));

/** In this order, so that "Mexico" is the country and "New York" the city. */
const KINDS_OF_PLACE: ((city: City) => string | undefined)[][] = [
  [({ country }) => country],
  [({ city_ascii }) => city_ascii, ({ timezone }) => timezone.split('/').at(-1)],
  [({ province }) => province],
];

let places: Map<string, City[]>[] | undefined;

function indexPlaces(): Map<string, City[]>[] {
  return KINDS_OF_PLACE.map((names) => {
    const index = new Map<string, City[]>();
    for (const city of cities.cityMapping.filter(({ timezone }) => timezone)) {
      for (const name of new Set(names.map((nameOf) => bareWords(nameOf(city) ?? '')))) {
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
  const name = OTHER_NAMES.get(bareWords(typed)) ?? bareWords(typed);
  return name ? (places ??= indexPlaces()).map((index) => index.get(name)).find(Boolean) : undefined;
}

/** Reads "Lyon", "Spain", "Portland, Oregon", "Europe/Madrid" or "UTC+2". Not "IST" or "USA", which name several. */
export function zoneNamed(typed: string): string | undefined {
  if (typed.length > LONGEST_NAME) return undefined;
  const name = typed.trim().toLowerCase().replace(/^(?:i(?: a|['’]?)m |i live )?(?:in|from) /, '')
    .replace(/(?: time(?: ?zone)?)?[.!]?$/, '');
  const specifier = name.replace(/^(?:gmt|(?=[+-]))/, 'utc').replaceAll(' ', '');
  const offset = FixedOffsetZone.parseSpecifier(specifier);
  if (offset) return Math.abs(offset.offset(0)) <= FURTHEST_MINUTES ? offset.name : undefined;
  const spelt = name.replace(/(?<![a-z])[a-z]/g, (first) => first.toUpperCase()).replaceAll(' ', '_');
  if (spelt.includes('/')) return IANAZone.isValidZone(spelt) ? spelt : undefined;
  const [town, region] = name.split(',').map(placesNamed);
  const within = town?.filter((city) => region?.includes(city));
  const found = within?.length ? within : region ?? town;
  return found && commonZone(found);
}
