// Addresses, heights, sums, telephone numbers and ranges: how each is found, and the phrases that it is read as.
import { cardinal, digitByDigit, join } from './numbers.js';
import { alternativesTable } from './tables.js';
import type { Span } from './types.js';

const LABEL = String.raw`[A-Za-z\d-]{1,63}`;
const DOMAIN = String.raw`(?:com|org|net|edu|gov|io|info|(?:co|ac)(?=\.uk))\b(?:\.[a-z]{2}\b)?`;
const PATH = String.raw`(?:/(?:[\w./?=&%#~+-]{0,300}[\w/])?)?`;
export const ADDRESS = new RegExp(String.raw`(?<![\w.@+-])(?:${[
  String.raw`\w[\w.+-]{0,63}@${LABEL}(?:\.${LABEL}){1,5}`,
  String.raw`(?:[hH]ttps?://|[wW]ww\.)${LABEL}(?:\.${LABEL}){1,5}${PATH}`,
  String.raw`\w[\w-]{0,62}(?:\.${LABEL}){0,4}\.${DOMAIN}${PATH}`,
].join('|')})`, 'g');

export const ADDRESS_MARKS = alternativesTable({
  '.': 'dot', '@': 'at', '/': 'slash, forward slash', _: 'underscore', '-': 'dash, hyphen', '+': 'plus', '=': 'equals',
  '://': 'colon slash slash, colon double slash', '?': 'question mark', '&': 'and', '%': 'percent', '#': 'hash',
  '~': 'tilde', www: 'w. w. w., triple w.', http: 'h. t. t. p.', https: 'h. t. t. p. s.', edu: 'e. d. u.',
  uk: 'u. k.', ac: 'a. c.', io: 'i. o.', gov: 'gov', co: 'co',
});

const FEET = `['’′]`;
const INCHES = `(?:["”″]|''|’’)`;
export const HEIGHT = new RegExp(
  String.raw`(?<![\p{L}\p{N}.,:'‘])\d${FEET} ?(?:1[01]|\d)(?:${INCHES}|(?![\p{L}\p{N}]))|(?<![\d.])\d{1,3}[′″]`, 'gu');

/** `spelling` is in plain ASCII. */
export function readHeight(spelling: string): string[] {
  const [, feet, inches] = /^(\d)' ?(\d\d?)(?:"|”|'')?$/.exec(spelling) ?? [];
  if (feet) {
    const [foot, inch] = [cardinal(feet), cardinal(inches)];
    const tall = join(join(foot, ['foot', 'feet', '', 'feet and']), inch);
    return [tall[0], ...join([tall[1], tall[0], tall[3]], [inches === '1' ? 'inch' : 'inches']), tall[1], tall[2]];
  }
  const [, length, unit] = /^(\d+)('|'')$/.exec(spelling) ?? [];
  return length ? join(cardinal(length), unit === "'" ? ['feet', 'foot'] : ['inches', 'inch']) : [];
}

const DAY = '(?:Mon|Tues?|Wed(?:nes|s)?|Thu(?:rs?)?|Fri|Sat(?:ur)?|Sun)(?:day)?s?';
const MONTH = '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|' +
  'Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)';
const DASH = '[-‐‑–—~]';
const between = (end: string): string => String.raw`${end}\.? ?${DASH} ?${end}`;
export const NAMED_RANGE = new RegExp(
  String.raw`(?<![\p{L}-])(?:${between(DAY)}|${between(MONTH)}|a[-–]z)(?![\p{L}-])`, 'giu');
const WHOLE_RANGE = new RegExp(String.raw`^(${DAY}|${MONTH}|a)\.? ?${DASH} ?(${DAY}|${MONTH}|z)$`, 'i');
const CALENDAR = `monday tuesday wednesday thursday friday saturday sunday january february march april may june july
  august september october november december`.split(/\s+/);

/** The day or month that a word, whole or shortened, stands for. */
export const calendarName = (word: string): string | undefined =>
  (word.length < 3 ? undefined : CALENDAR.find((name) => name.startsWith(word.replace(/^weds$/, 'wed'))));

/** "Mon–Fri", "Jan - Mar", "A-Z". */
export function readNamedRange(word: string): string[] {
  const ends = WHOLE_RANGE.exec(word)?.slice(1).map((end) => calendarName(end) ?? (end.length > 1 ? end : `${end}.`));
  return ends ? join(join([ends[0]], ['to', 'through', 'till', 'until']), [ends[1]]) : [];
}

/** A sign with a number on each side. Those that are words anywhere, such as "+", need no finding. */
export const SIGN = /(?<=(?:[\d)%]|\d ?[ap]\.?m\.?) )[-–−*/x<>≤≥≈](?= [\d($£€])/gu;

export const SIGNS = alternativesTable({
  '-': 'minus, take away, less', '*': 'times, multiplied by', x: 'times, by, multiplied by', '/': 'divided by, over',
  '<': 'is less than, less than', '>': 'is greater than, is more than, greater than', '^': 'to the power of',
  '≤': 'is less than or equal to', '≥': 'is greater than or equal to', '≈': 'is about, is approximately',
});

const SUM_REACH = 40;

/** Whether an "=" stands in the same run of numbers and signs. */
export const isBesideEquals = (text: string, { start, end }: Span): boolean =>
  /^[^\p{L}\n]*(?:=|equals|is\b|makes)/u.test(text.slice(end, end + SUM_REACH)) ||
  /=[^\p{L}\n]*$/u.test(text.slice(Math.max(0, start - SUM_REACH), start));

const CODE_WORD = String.raw`\b(?:call|dial|phone|tel|room|flight|ext|extension|number|code|pin)\b[.:]? (?:is )?`;
/** Groups of seven digits or more in all, or a number that a word before it shows to be a code. */
const CODE = new RegExp([
  String.raw`(?<![\d$£€¥,.])(?=(?:[ ().-]{0,2}\d){7})\d{1,15}(?:\)?[ .-]\(?\d{1,8}){0,5}`,
  String.raw`(?<=${CODE_WORD})\d{3,6}`,
].join('|'), 'gi');
const BEFORE_CODE = new RegExp(`(?:${CODE_WORD}|[+(])$`, 'i');

/** Telephone numbers and other codes, which are read by their digits. Round numbers and years seldom are. */
export const findCodes = (text: string): (Span & { isSure: boolean })[] =>
  [...text.matchAll(CODE)].map(({ 0: written, index }) => {
    const before = text.slice(Math.max(0, index - 20), index);
    const isMarked = /^0\d\d|^\d{3}[-.]\d{3}[-.]/.test(written) || BEFORE_CODE.test(before);
    return { start: index, end: index + written.length, isSure: isMarked && !/^\d+00$|^\d\d\d\d-\d\d/.test(written) };
  });

const MOST_MIXED_RUNS = 3;

/** "oh seven seven", "zero double seven", "nine hundred". */
export function readTelephoneGroup(digits: string): string[] {
  const inEachStyle = (run: string): string[] => ['oh', 'zero'].flatMap((zero) => {
    const name = run[0] === '0' ? zero : digitByDigit(run[0])[0];
    return [Array.from(run, () => name).join(' '), `${['', 'double ', 'triple '][run.length - 1]}${name}`];
  });
  const runs = digits.match(/(\d)\1{0,2}/g)!.map(inEachStyle);
  const styles = runs[0].map((_, style) => runs.map((ways) => ways[style]).join(' '));
  const choices = runs.map((ways) => [...new Set(ways)]);
  const mixed = choices.filter(({ length }) => length > 1).length <= MOST_MIXED_RUNS ? choices.reduce(join) : [];
  const hundreds = /[1-9]00$/.test(digits) ? styles.slice(0, 2).map((way) => way.replace(/\w+ oh$/, 'hundred')) : [];
  return [...new Set([...styles, ...hundreds, ...mixed])];
}
