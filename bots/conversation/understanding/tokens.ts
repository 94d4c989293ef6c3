// A typed message as words, evened out so that spellings can be compared.
import { soundNamed } from '../../../core/bank/sounds.js';
import type { Phone } from '../../../core/phones.js';

export interface Token {
  /** In small letters, without accents or apostrophes. */
  plain: string;
  /** Where it stands in the message. */
  start: number;
  end: number;
}

/** In an example, these stand for any English words and for the name of a sound. */
export const WORDS = '{words}';
export const SOUND = '{sound}';

const LATIN = String.raw`[\p{Script=Latin}θː]\p{M}*`;
/** Chinese has no spaces, so each character is a token. A hyphen begins an ending, as in "-ed". */
const TOKEN = new RegExp([
  '\\{(?:words|sound)\\}', '\\p{Script=Han}', '[abc][12]\\b', '\\p{Nd}+',
  `(?:(?<![\\p{Script=Latin}\\d])-)?(?:${LATIN})+(?:['’´\`](?:${LATIN})+)*`,
  '(?:(?!\\p{Script=Latin}|\\p{Script=Han})[\\p{L}\\p{M}])+',
].join('|'), 'giu');

const ARABIC_ZEROS = [0x660, 0x6f0];
/** Letters that people write for one another, and the stroke that only stretches a word. */
const ARABIC_TWINS: Record<string, string> = { 'ة': 'ه', 'ى': 'ي', 'ـ': '' };

/** Each digit keeps its place. */
export const withLatinDigits = (text: string): string => text.replace(/[٠-٩۰-۹０-９：]/g, (digit) => {
  const zero = ARABIC_ZEROS.findLast((code) => code <= digit.charCodeAt(0) && digit.charCodeAt(0) < code + 10);
  return zero ? String(digit.charCodeAt(0) - zero) : digit.normalize('NFKC');
});

const plainOf = (word: string): string => withLatinDigits(word).toLowerCase().normalize('NFD')
  .replace(/[\p{M}'’´`]/gu, '').replace(/[ةىـ]/g, (letter) => ARABIC_TWINS[letter]).replace(/(\p{L})\1{2,}/gu, '$1$1');

export const tokensOf = (typed: string): Token[] => [...typed.matchAll(TOKEN)]
  .map(({ 0: word, index }) => ({ plain: plainOf(word), start: index, end: index + word.length }))
  .filter(({ plain }) => plain !== '');

export const plainWords = (typed: string): string => tokensOf(typed).map(({ plain }) => plain).join(' ');

/** In either accent. Whoever acts on it fits it to the learner's. */
export const soundCalled = (name: string): Phone | undefined => soundNamed(name, 'gb') ?? soundNamed(name, 'us');

export const isLatin = ({ plain }: Token): boolean => /^[\p{Script=Latin}θ\d-]/u.test(plain);

/** What was typed from the first of `tokens` to the last. */
export const typedAs = (typed: string, tokens: Token[]): string => typed.slice(tokens[0].start, tokens.at(-1)!.end);

/** Every unbroken run of at most `longest` tokens, the longest first. */
export function runsOf<Item>(tokens: Item[], longest = tokens.length): Item[][] {
  const lengths = Array.from({ length: Math.min(longest, tokens.length) }, (_, shorter) => shorter + 1).reverse();
  return lengths.flatMap((length) => tokens.slice(length - 1).map((_, from) => tokens.slice(from, from + length)));
}

/** The first words that stand in quotation marks or between asterisks. An apostrophe is no such mark. */
export const quotedIn = (typed: string): string | undefined =>
  /["“”«「*]([^"“”«»「」*]+)["“”»」*]|(?<!\p{Script=Latin})['‘](.+?)['’](?!\p{Script=Latin})/u.exec(typed)
    ?.slice(1).find(Boolean)?.trim();
