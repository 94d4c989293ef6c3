import type { MarkedWord } from '../feedback/letters.js';
import type * as catalogues from './catalogues.js';

/** English with every letter accented, in which text that was left in code stands out. Nobody is offered it. */
export const PSEUDO_LANGUAGE = 'en-XA';

export type Language = keyof typeof catalogues | typeof PSEUDO_LANGUAGE;
export type Direction = 'ltr' | 'rtl';

export interface LanguageChoice {
  tag: Language;
  /** In the language itself. */
  name: string;
  direction: Direction;
}

type English = typeof catalogues.en;
/** Names a list of plain strings, such as examples of what a learner may type. */
export type ListKey = { [Name in keyof English]: English[Name] extends string ? never : Name }[keyof English];
/** Names an ICU message. */
export type Key = Exclude<keyof English, ListKey>;
export type Catalogue = Record<string, string | string[]>;

/** A `MarkedWord` is an English example, which each surface sets off in its own way. */
export type Item = string | Coded | MarkedWord;
/** An array is worded as a list: “a, b and c”. */
export type Params = Record<string, Item | Item[] | number | boolean | undefined>;

/** A message as data, which can be stored or sent, and is worded only where it is shown. */
export interface Coded {
  code: Key;
  params?: Params;
}

export const coded = (code: Key, params?: Params): Coded => (params ? { code, params } : { code });

/** All that a page needs of one language. The build writes each to `/assets/locales/TAG.json`. */
export interface PagePack {
  language: Language;
  catalogue: Catalogue;
  choices: LanguageChoice[];
}
