import { amount, cardinal, digitByDigit, fraction, join, lastPair, number, ordinal, pluralNumber } from './numbers.js';

// Money, times, dates and other patterns around digits, as phrases of dictionary words, the most usual first.

interface Currency {
  one: string[];
  many: string[];
  cent: string[];
  cents: string[];
}

const CURRENCIES = new Map<string, Currency>([
  ['$', { one: ['dollar'], many: ['dollars'], cent: ['cent'], cents: ['cents'] }],
  ['€', { one: ['euro'], many: ['euros'], cent: ['cent'], cents: ['cents'] }],
  ['£', { one: ['pound'], many: ['pounds'], cent: ['penny', 'p.'], cents: ['pence', 'p.'] }],
  ['¥', { one: ['yen', 'yuan'], many: ['yen', 'yuan'], cent: [], cents: [] }],
]);
const SCALES = new Map([['k', 'thousand'], ['m', 'million'], ['b', 'billion'], ['bn', 'billion']]);
const MONTH_NAMES = 'january february march april may june july august september october november december'.split(' ');

/** Plural first. The singular serves before a noun: "a $5 bill". */
export function currencyNames(symbol: string): string[] {
  const currency = CURRENCIES.get(symbol);
  return currency ? [...currency.many, ...currency.one] : [];
}

function money(symbol: string, written: string, scale?: string): string[] {
  if (scale) return join(join(amount(written), [SCALES.get(scale)!]), [...currencyNames(symbol), '']);
  const currency = CURRENCIES.get(symbol)!;
  const [whole, decimals = '00'] = written.split('.');
  if (decimals.length !== 2 || (currency.cents.length === 0 && decimals !== '00')) {
    return join(amount(written), currency.many);
  }
  const units = cardinal(whole || '0');
  if (decimals === '00') return join(units, whole === '1' ? currency.one : currencyNames(symbol));
  const cents = join(cardinal(decimals), decimals === '01' ? currency.cent : currency.cents);
  if (Number(whole) === 0) return cents;
  const named = whole === '1' ? join(['one', 'a'], currency.one) : join(units, currency.many);
  return [
    ...join(join(named, ['and', '']), cents),
    ...join([...units, ...named], [lastPair(Number(decimals))]),
    ...join(amount(written).slice(0, 1), currency.many),
  ];
}

function time(hours: number, minutes: number): string[] {
  const onClockFace = (hour: number): string[] => cardinal(String(hour % 12 || 12));
  const hourNames = [...new Set([...cardinal(String(hours)), ...onClockFace(hours)])];
  if (minutes === 0) {
    const special = hours === 12 ? ['noon'] : hours % 24 === 0 ? ['midnight'] : [];
    const military = hours > 12 ? [`${hourNames[0]} hundred`] : [];
    return [...join(onClockFace(hours), ["o'clock"]), ...hourNames, ...special, ...military];
  }
  const digital = join(hourNames, [lastPair(minutes)]);
  if (minutes === 30) return [...digital, ...join(['half past'], onClockFace(hours))];
  if (minutes % 5 !== 0) return digital;
  const distance = minutes % 15 === 0 ? ['a quarter', 'quarter'] : cardinal(String(Math.min(minutes, 60 - minutes)));
  const towards = minutes < 30 ? join(['past', 'after'], onClockFace(hours)) : join(['to'], onClockFace(hours + 1));
  return [...digital, ...join(distance, towards)];
}

function date(month: string, day: string, year: string, isDayFirst: boolean): string[] {
  const monthName = MONTH_NAMES[Number(month) - 1];
  if (!monthName || Number(day) < 1 || Number(day) > 31) return [];
  const [nth] = ordinal(day);
  const ways = [`the ${nth} of ${monthName}`, `${monthName} ${nth}`];
  return join(isDayFirst ? [...ways, `${monthName} the ${nth}`] : ways.reverse(), number(year).slice(0, 1));
}

const inTurn = (...numbers: string[]): string => numbers.map((written) => number(written)[0]).join(' ');

/** None if the word is no date in figures. One that starts with its year has the month next in every country. */
function readDateInFigures(word: string, isDayFirst: boolean): string[] {
  const [, ...fields] = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)$/.exec(word)
    ?? /^(\d{4})[/-](\d\d)[/-](\d\d)$/.exec(word) ?? [];
  if (fields.length === 0) return [];
  const [first, second, third] = fields;
  const orders = first.length === 4 ? [[second, third, first]] : [[first, second, third], [second, first, third]];
  const dates = (isDayFirst ? orders.reverse() : orders)
    .flatMap(([month, day, year]) => date(month, day, year, isDayFirst));
  return [...new Set([...dates, inTurn(...fields)])];
}

const decimalOrTime = (left: string, right: string): string[] =>
  [...amount(`${left}.${right}`), `${inTurn(left)} ${lastPair(Number(right))}`];

/** "7.30" or "5:00" where it is surely a time. Nobody says "o'clock" before "a.m.". */
export function readClock(word: string, hasHalfOfDay: boolean): string[] {
  const [, hours, minutes] = /^([01]?\d|2[0-4])[.:]([0-5]\d)$/.exec(word) ?? [];
  const ways = hours ? time(Number(hours), Number(minutes)) : [];
  return hasHalfOfDay && minutes === '00' ? [...ways.slice(1), ...ways.slice(0, 1)] : ways;
}

/** "2-0", "3:1", "2-2". */
export function readGameScore(word: string): string[] {
  const sides = /^(\d{1,3})[-:](\d{1,3})$/.exec(word)?.slice(1);
  if (!sides) return [];
  const [left, right] = sides.map((side) =>
    (side === '0' ? ['nothing', 'nil', 'zero', 'love', 'oh'] : cardinal(side).slice(0, 1)));
  const plain = sides[0] === sides[1] ? left.map((name) => `${name} ${name}`) : join(left, right);
  const withTo = join(join(left, ['to']), right).slice(0, 3);
  const ways = sides.includes('0') ? [...plain, ...withTo] : [...withTo, ...plain];
  return sides[0] === sides[1] ? [...ways, `${left[0]} all`] : ways;
}

const NUMBER = String.raw`(\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)`;
const exactly = (pattern: string): RegExp => new RegExp(`^${pattern}$`);

/** The first pattern that matches gives the readings. */
const PATTERNS: [RegExp, (...groups: string[]) => string[]][] = [
  [exactly(`([$£€¥])${NUMBER}(k|m|bn?)?`), money],
  [exactly(`${NUMBER}([$£€¥])`), (written, symbol) => money(symbol, written)],
  [exactly(`${NUMBER}%`), (written) => join(amount(written), ['percent'])],
  [/^([01]?\d|2[0-4]):([0-5]\d)$/, (hours, minutes) => time(Number(hours), Number(minutes))],
  [/^(\d+):(\d+)$/, (left, right) => [...join(join(cardinal(left), ['to']), cardinal(right)), inTurn(left, right)]],
  [/^(\d+(?:,\d{3})*)(?:st|nd|rd|th)$/, ordinal],
  [/^'?(\d+)'?s$/, pluralNumber],
  [/^(24\/7|9\/11|50\/50)$/, (idiom) => [inTurn(...idiom.split('/'))]],
  [/^(\d+)\/(\d+)$/, (top, bottom) => [...fraction(top, bottom), inTurn(top, bottom)]],
  [/^((?:\d-)?(?:\d{3}-){1,2}\d{4})$/, (telephone) => digitByDigit(telephone.replaceAll('-', ''))],
  [/^(\d\d?)\.([0-5]\d)$/, decimalOrTime],
  [/^(\d+(?:\.\d+){2,})$/, (version) => [version.split('.').map((field) => inTurn(field)).join(' point ')]],
  [exactly(NUMBER), number],
];

/** The readings of a lower-case quantity; none if it fits no pattern. */
export function readQuantity(word: string, isDayFirst: boolean): string[] {
  const dates = readDateInFigures(word, isDayFirst);
  if (dates.length > 0) return dates;
  for (const [pattern, read] of PATTERNS) {
    const found = pattern.exec(word);
    if (found) return [...new Set(read(...found.slice(1)))];
  }
  return [];
}
