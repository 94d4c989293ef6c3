// For servers and the command line. A page makes its `Say` from a `PagePack`, and so downloads one language only.
import { match } from '@formatjs/intl-localematcher';
import { AccentorError } from '../errors.js';
import * as catalogues from './catalogues.js';
import { createSay, type Say } from './say.js';
import { PSEUDO_LANGUAGE, type Catalogue, type Direction, type Language, type LanguageChoice, type PagePack }
  from './types.js';

/** Those that a learner may choose, English first. */
export const LANGUAGES: LanguageChoice[] = Object.entries(catalogues)
  .map(([tag, catalogue]) => ({
    tag: tag as Language, name: catalogue['language.name'], direction: catalogue['language.direction'] as Direction,
  }))
  .sort((a, b) => Number(b.tag === 'en') - Number(a.tag === 'en') || a.name.localeCompare(b.name, 'en'));

const TAGS: Language[] = [...LANGUAGES.map(({ tag }) => tag), PSEUDO_LANGUAGE];

export const isLanguage = (tag: unknown): tag is Language => TAGS.includes(tag as Language);

/** English stands in for whatever a language lacks. */
const catalogueOf = (language: Language): Catalogue =>
  ({ ...catalogues.en, ...(language !== PSEUDO_LANGUAGE && catalogues[language]) });

const SAYS = new Map(TAGS.map((tag) => [tag, createSay(tag, catalogueOf(tag))]));

export const sayIn = (language: Language): Say => SAYS.get(language)!;
export const english = sayIn('en');

/** The language, script and region. Moodle writes `pt_br` and `es_mx_kids`, a shell `es_MX.UTF-8`. */
const LOCALE = /^([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(?![a-z\d])/;

function languageOf(locale: string): Language | undefined {
  const [tag, base] = LOCALE.exec(locale.trim().toLowerCase().replaceAll('_', '-')) ?? [];
  if (tag === PSEUDO_LANGUAGE.toLowerCase()) return PSEUDO_LANGUAGE;
  // Another form of one's own language, such as Brazil's Portuguese in Portugal, is easier to read than English.
  const forms = LANGUAGES.map(({ tag }) => tag).filter((form) => form.split('-')[0] === base);
  return forms.length > 1 ? match([tag!], forms, forms[0]) as Language : forms[0];
}

/** Our language for the first of `locales` that has one. */
export const findLanguage = (...locales: (string | null | undefined)[]): Language | undefined =>
  locales.map((locale) => languageOf(locale ?? '')).find(Boolean);

export const matchLanguage = (...locales: (string | null | undefined)[]): Language => findLanguage(...locales) ?? 'en';

/** A language as a user names it, who is told if we lack it. Where none is named it is English. */
export function parseLanguage(name: unknown = 'en'): Language {
  const language = findLanguage(String(name));
  if (language) return language;
  const tags = LANGUAGES.map(({ tag }) => tag).join(', ');
  throw new AccentorError('usage', `There is no language "${name}". The languages are ${tags}.`);
}

export const pagePacks = (): PagePack[] => TAGS.map((language) => ({
  language,
  catalogue: Object.fromEntries(Object.entries(catalogueOf(language)).filter(([key]) => !key.startsWith('chat.'))),
  choices: LANGUAGES,
}));
