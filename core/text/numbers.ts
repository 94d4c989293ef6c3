import { toOrdinal, toWords } from 'to-words/en-US';
import { codedError } from '../coded-error.js';
import { quote } from './spelling.js';

// Every function gives the usual readings as phrases of dictionary words, the most usual first.

/** Up to the trillions. A longer number has no name that a reader would know. */
const MAX_DIGITS = 15;

const name = (value: number): string => toWords(value).toLowerCase();

/** Every phrase of `heads` followed by every phrase of `tails`. */
export const join = (heads: string[], tails: string[]): string[] =>
  heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`.trim()));

function valueOf(written: string): number {
  const digits = written.replaceAll(',', '');
  if (digits.length > MAX_DIGITS) {
    throw codedError('limit', 'error.text.longNumber', { word: quote(written), most: MAX_DIGITS });
  }
  return Number(digits);
}

/** Adds "one hundred and five" and "a hundred five". */
function withInformalForms(phrase: string, value: number): string[] {
  let withAnd = phrase.replace(/hundred (?!thousand|\w+illion)/g, 'hundred and ');
  if (value > 1000 && value % 1000 > 0 && value % 1000 < 100) {
    withAnd = withAnd.replace(/^(.*(?:thousand|illion)) /, '$1 and ');
  }
  const forms = [phrase, withAnd];
  return [...new Set([...forms, ...forms.map((form) => form.replace(/^one (?=hundred|thousand|\w+illion)/, 'a '))])];
}

export function cardinal(written: string): string[] {
  const value = valueOf(written);
  const inHundreds = value > 1000 && value < 10_000 && value % 100 === 0 && value % 1000 !== 0;
  return [...withInformalForms(name(value), value), ...(inHundreds ? [`${name(value / 100)} hundred`] : [])];
}

export function ordinal(written: string): string[] {
  const value = valueOf(written);
  const phrase = toOrdinal(value).toLowerCase();
  return [...new Set([...withInformalForms(phrase, value), phrase.replace(/^one (?=\w+$)/, '')])];
}

export function digitByDigit(digits: string): string[] {
  valueOf(digits);
  const phrase = [...digits].map((digit) => name(Number(digit))).join(' ');
  return [...new Set([phrase, phrase.replaceAll('zero', 'oh')])];
}

/** The last two digits of a year or a time: "oh five", "forty five". */
export const lastPair = (value: number): string => (value < 10 ? `oh ${name(value)}` : name(value));

/** "nineteen ninety nine", "three oh five". */
function inPairs(value: number): string[] {
  if (value % 1000 === 0) return [];
  return [`${name(Math.floor(value / 100))} ${value % 100 === 0 ? 'hundred' : lastPair(value % 100)}`];
}

/** Bare digits may be an amount, a year, a room or a code. */
function integer(written: string): string[] {
  if (written.includes(',')) return cardinal(written);
  if (/^0\d/.test(written)) return [...digitByDigit(written).reverse(), ...cardinal(written)];
  if (written === '0') return ['zero', 'oh'];
  if (written.length <= 2) return cardinal(written);
  const value = valueOf(written);
  const pairs = written.length <= 4 ? inPairs(value) : [];
  const isLikelyYear = (value >= 1100 && value < 2000) || (value >= 2010 && value < 2100);
  const named = isLikelyYear ? [...pairs, ...cardinal(written)] : [...cardinal(written), ...pairs];
  return [...named, ...(value % 100 === 0 ? [] : digitByDigit(written))];
}

/** An amount, with or without decimals: never a year or a code. */
export function amount(written: string): string[] {
  const [whole, decimals] = written.split('.');
  if (decimals === undefined) return cardinal(whole);
  const heads = whole === '' ? ['', 'zero'] : whole === '0' ? ['zero', '', 'oh'] : cardinal(whole);
  const tails = [...digitByDigit(decimals), ...(/^[1-9]\d$/.test(decimals) ? cardinal(decimals) : [])];
  return join(join(heads, ['point']), tails);
}

export const number = (written: string): string[] => (written.includes('.') ? amount(written) : integer(written));

/** "1990s", "80s". */
export function pluralNumber(digits: string): string[] {
  const [usual] = integer(digits);
  const plural = usual.replace(/y$/, 'ie').replace(/x$/, 'xe') + 's';
  return [...new Set([plural, plural.replace(/^one (?=\w+$)/, '')])];
}

export function fraction(top: string, bottom: string): string[] {
  const [count, parts] = [valueOf(top), valueOf(bottom)];
  const over = join(join(cardinal(top), ['over', 'out of']), cardinal(bottom));
  if (parts < 2 || count >= parts || parts > 100) return over;
  const units = parts === 2 ? ['half'] : [...(parts === 4 ? ['quarter'] : []), ordinal(bottom).at(-1)!];
  const ones = parts <= 4 ? ['a', 'one'] : ['one', /^e/.test(units[0]) ? 'an' : 'a'];
  const named = count === 1 ? join(ones, units) : join([name(count)], units.map((unit) => `${unit}s`));
  return [...named, ...(parts === 2 ? ['half', 'half a', 'half an'] : []), ...over];
}

/** The value of a Roman numeral up to XXXIX, or null. */
export function romanValue(spelling: string): number | null {
  const found = /^(X{0,3})(IX|IV|V?I{0,3})$/.exec(spelling);
  if (!found || spelling === '') return null;
  return 10 * found[1].length + ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'].indexOf(found[2]);
}
