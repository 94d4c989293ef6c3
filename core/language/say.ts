import { IntlMessageFormat } from 'intl-messageformat';
import { FIRST_STRONG_ISOLATE, isolate, isolateLatin, POP_ISOLATE } from './direction.js';
import { accented } from './pseudo.js';
import {
  PSEUDO_LANGUAGE, type Catalogue, type Coded, type Direction, type Key, type Language, type ListKey, type Params,
} from './types.js';

/** A parameter may also be a `Part`, a run of parts, or a function that makes a part of what a `<tag>` holds. */
export type RichParams<Part> =
  Record<string, Params[string] | Part | (string | Part)[] | ((inside: (string | Part)[]) => string | Part)>;

/** Words messages in one language. Where that runs right to left, English, IPA and parameters come isolated. */
export interface Say {
  (message: Key | Coded, params?: Params): string;
  /** For a message with styled spans or elements in it. */
  parts<Part>(message: Key | Coded, params?: RichParams<Part>): (string | Part)[];
  /** The strings of a list in the catalogue, as they are written there. */
  all(key: ListKey): string[];
  /** “a, b and c”. */
  list(items: string[], type?: 'conjunction' | 'disjunction'): string;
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
const rewritten = (elements: Element[], rewrite: (element: Element) => Element[]): Element[] =>
  elements.flatMap((element) => {
    if ('children' in element) return { ...element, children: rewritten(element.children, rewrite) };
    if (!('options' in element)) return rewrite(element);
    const branches = Object.entries(element.options).map(([name, { value }]) =>
      [name, { value: rewritten(value, rewrite) }]);
    return { ...element, options: Object.fromEntries(branches) };
  });

function isolated(element: Element): Element[] {
  if (element.type === ARGUMENT) return [literal(FIRST_STRONG_ISOLATE), element, literal(POP_ISOLATE)];
  return [element.type === LITERAL ? literal(isolateLatin(element.value)) : element];
}

const inPseudo = (element: Element): Element[] =>
  [element.type === LITERAL ? literal(accented(element.value)) : element];

const isCoded = (value: unknown): value is Coded => typeof value === 'object' && value !== null && 'code' in value;

/** A tag that the caller does not style leaves its text. */
const plainTags = (source: string): RichParams<unknown> =>
  Object.fromEntries([...source.matchAll(/<\/(\w+)>/g)].map(([, tag]) => [tag, (inside: unknown[]) => inside]));

export function createSay(language: Language, catalogue: Catalogue): Say {
  const direction = catalogue['language.direction'] as Direction;
  // The digits of scores, times and typed commands are the same everywhere, and Intl's choice for Arabic is not.
  const locale = `${language}-u-nu-latn`;
  const rewrite = language === PSEUDO_LANGUAGE ? inPseudo : direction === 'rtl' ? isolated : undefined;
  const formats = new Map<string, IntlMessageFormat>();

  function formatOf(source: string): IntlMessageFormat {
    if (!formats.has(source)) {
      const parsed = new IntlMessageFormat(source, locale);
      formats.set(source, rewrite ? new IntlMessageFormat(rewritten(parsed.getAst(), rewrite), locale) : parsed);
    }
    return formats.get(source)!;
  }

  function parts<Part>(message: Key | Coded, params?: RichParams<Part>): (string | Part)[] {
    const { code, params: own } = typeof message === 'string' ? { code: message, params: {} } : message;
    // A stored code may be one that this release no longer has.
    const source = String(catalogue[code] ?? code);
    const values = Object.entries({ ...plainTags(source), ...own, ...params })
      .map(([name, value]) => [name, isCoded(value) ? say(value) : value]);
    return formatOf(source).formatToParts<Part>(Object.fromEntries(values)).flatMap(({ value }) => value);
  }

  function list(items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
    const pieces = new Intl.ListFormat(locale, { type }).formatToParts(direction === 'rtl' ? items.map(isolate) : items);
    const worded = ({ type, value }: (typeof pieces)[number]): string =>
      (type === 'literal' && language === PSEUDO_LANGUAGE ? accented(value) : value);
    return pieces.map(worded).join('');
  }

  const say: Say = Object.assign((message: Key | Coded, params?: Params) => parts(message, params).join(''), {
    parts, list, language, direction, locale, all: (key: ListKey) => catalogue[key] as string[],
  });
  return say;
}
