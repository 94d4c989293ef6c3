import { IntlMessageFormat } from 'intl-messageformat';
import { shorten } from '../feedback/findings.js';
import type { MarkedWord } from '../feedback/letters.js';
import { FIRST_STRONG_ISOLATE, isolateLatin, POP_ISOLATE } from './direction.js';
import { accented } from './pseudo.js';
import {
  PSEUDO_LANGUAGE, type Catalogue, type Coded, type Direction, type Item, type Key, type Language, type ListKey,
  type Params,
} from './types.js';

/** A parameter may also be a `Part`, a run of parts, or a function that makes a part of what a `<tag>` holds. */
export type RichParams<Part> =
  Record<string, Params[string] | Part | (string | Part)[] | ((inside: (string | Part)[]) => string | Part)>;

type Example<Part> = (word: MarkedWord) => string | Part | (string | Part)[];
type Joining = 'conjunction' | 'disjunction';

/** Words messages in one language. Where that runs right to left, English, IPA and a user's text come isolated. */
export interface Say {
  (message: Key | Coded, params?: Params): string;
  /** For a message with styled spans or elements in it. Without `example`, an example word stands in quotes. */
  parts<Part>(message: Key | Coded, params?: RichParams<Part>, example?: Example<Part>): (string | Part)[];
  /** The strings of a list in the catalogue, as they are written there. */
  all(key: ListKey): string[];
  /** “a, b and c”. */
  list(items: string[], type?: Joining): string;
  language: Language;
  direction: Direction;
  /** For `Intl` and other formatters of dates and numbers. */
  locale: string;
}

type Element = ReturnType<IntlMessageFormat['getAst']>[number];
const LITERAL = 0;
const ARGUMENT = 1;
const literal = (value: string): Element => ({ type: LITERAL, value });

/** Rewrites the text and the plain arguments of a parsed message, inside its tags and branches too. */
const rewritten = (elements: Element[], rewrite: (element: Element) => Element): Element[] =>
  elements.map((element) => {
    if ('children' in element) return { ...element, children: rewritten(element.children, rewrite) };
    if (!('options' in element)) return rewrite(element);
    const branches = Object.entries(element.options).map(([name, { value }]) =>
      [name, { value: rewritten(value, rewrite) }]);
    return { ...element, options: Object.fromEntries(branches) };
  });

/** A parameter is shown under a second name, so that a message can still select by its bare value. */
const shownName = (name: string): string => `${name} shown`;

const rightToLeft = (element: Element): Element => (element.type === LITERAL ? literal(isolateLatin(element.value))
  : element.type === ARGUMENT ? { ...element, value: shownName(element.value) } : element);

const isolatedParts = (value: unknown): unknown[] => [FIRST_STRONG_ISOLATE, value, POP_ISOLATE].flat();

const inPseudo = (element: Element): Element => (element.type === LITERAL ? literal(accented(element.value)) : element);

const has = <Shape extends object>(value: unknown, field: keyof Shape): value is Shape =>
  typeof value === 'object' && value !== null && field in value;

const asCoded = (message: Key | Coded): Coded => (typeof message === 'string' ? { code: message } : message);

const quoted = ({ text }: MarkedWord): string => `“${shorten(text)}”`;

/** Messages and lists run the language's own way. Isolating them would put sentences in a row in the wrong order. */
const isOwnText = (value: unknown): boolean => has<Coded>(value, 'code') || Array.isArray(value);

/** A tag that the caller does not style leaves its text. `<cap>` starts a sentence with what is not one. */
const plainTags = (source: string): RichParams<unknown> => ({
  ...Object.fromEntries([...source.matchAll(/<\/(\w+)>/g)].map(([, tag]) => [tag, (inside: unknown[]) => inside])),
  cap: (inside: unknown[]) => inside.flat()
    .map((part, at) => (at === 0 && typeof part === 'string' ? part.charAt(0).toUpperCase() + part.slice(1) : part)),
});

/** Neighbouring strings become one. */
const joined = <Part>(parts: (string | Part)[]): (string | Part)[] => parts.reduce<(string | Part)[]>((all, part) =>
  (typeof part === 'string' && typeof all.at(-1) === 'string' ? all.with(-1, all.at(-1) + part) : [...all, part]), []);

export function createSay(language: Language, catalogue: Catalogue): Say {
  const direction = catalogue['language.direction'] as Direction;
  // The digits of scores, times and typed commands are the same everywhere, and Intl's choice for Arabic is not.
  const locale = `${language}-u-nu-latn`;
  const rewrite = language === PSEUDO_LANGUAGE ? inPseudo : direction === 'rtl' ? rightToLeft : undefined;
  const formats = new Map<string, IntlMessageFormat>();

  function formatOf(source: string): IntlMessageFormat {
    if (!formats.has(source)) {
      const parsed = new IntlMessageFormat(source, locale);
      formats.set(source, rewrite ? new IntlMessageFormat(rewritten(parsed.getAst(), rewrite), locale) : parsed);
    }
    return formats.get(source)!;
  }

  const valueOf = <Part>(value: Params[string], example: Example<Part>): unknown =>
    (Array.isArray(value) ? listed(value, example)
      : has<Coded>(value, 'code') ? parts(value, {}, example)
        : has<MarkedWord>(value, 'text') ? example(value) : value);

  const shown = (value: unknown, isOwn: boolean): unknown =>
    (direction === 'rtl' && !isOwn && (value || value === 0) ? isolatedParts(value) : value);

  function listed<Part>(items: Item[], example: Example<Part>, type?: Joining): (string | Part)[] {
    const worded = items.map((item) => [shown(valueOf(item, example), isOwnText(item))].flat() as (string | Part)[]);
    // Spanish chooses its “and” by the word that follows.
    const pieces = new Intl.ListFormat(locale, { type }).formatToParts(worded.map(([first]) => String(first)));
    return pieces.flatMap(({ type, value }) =>
      (type === 'element' ? worded.shift()! : language === PSEUDO_LANGUAGE ? accented(value) : value));
  }

  function parts<Part>(message: Key | Coded, rich: RichParams<Part> = {}, example: Example<Part> = quoted):
  (string | Part)[] {
    const { code, params } = asCoded(message);
    // A stored code may be one that this release no longer has.
    const source = String(catalogue[code] ?? code);
    const values: Record<string, unknown> = plainTags(source);
    for (const [name, given] of Object.entries({ ...params, ...rich })) {
      const isData = !(name in rich) || has<Coded>(given, 'code');
      values[name] = isData ? valueOf(given as Params[string], example) : given;
      values[shownName(name)] = shown(values[name], isData && isOwnText(given));
    }
    return joined(formatOf(source).formatToParts(values).flatMap(({ value }) => value) as (string | Part)[]);
  }

  function say(message: Key | Coded, more?: Params): string {
    const { code, params } = asCoded(message);
    return parts({ code, params: { ...params, ...more } }).join('');
  }

  return Object.assign(say, {
    parts, language, direction, locale,
    list: (items: string[], type?: Joining) => listed(items, quoted, type).join(''),
    all: (key: ListKey) => catalogue[key] as string[],
  });
}
