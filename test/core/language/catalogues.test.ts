import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLiteralElement, isPluralElement, isPoundElement, isSelectElement, isTagElement, parse,
  type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { describe, expect, it } from 'vitest';
import * as catalogues from '../../../core/language/catalogues.js';
import type { Catalogue } from '../../../core/language/types.js';

const english: Catalogue = catalogues.en;
const messagesOf = (catalogue: Catalogue): [string, string][] =>
  Object.entries(catalogue).filter((entry): entry is [string, string] => typeof entry[1] === 'string');

const everyElement = (elements: MessageFormatElement[]): MessageFormatElement[] => elements.flatMap((element) => [
  element,
  ...everyElement(isTagElement(element) ? element.children
    : isPluralElement(element) || isSelectElement(element)
      ? Object.values(element.options).flatMap(({ value }) => value) : []),
]);

const elementsOf = (message: string): MessageFormatElement[] => everyElement(parse(message));

/** Its parameters and tags. Only a script with capitals needs `<cap>`. */
const namesIn = (message: string): string[] => [...new Set(elementsOf(message).flatMap((element) =>
  (isLiteralElement(element) || isPoundElement(element) ? []
    : isTagElement(element) ? `<${element.value}>` : element.value)))].filter((name) => name !== '<cap>').sort();

/** Those that counts below a million reach. Spanish and Portuguese have a `many` for millions alone. */
function categoriesOf(language: string, type: Intl.PluralRuleType | undefined): string[] {
  const rules = new Intl.PluralRules(language, { type });
  return [...new Set([...Array.from({ length: 200 }, (_, count) => rules.select(count)), 'other'])];
}

function pluralFaults(language: string, message: string): string[] {
  return elementsOf(message).filter(isPluralElement).flatMap(({ options, pluralType }) => {
    const { pluralCategories } = new Intl.PluralRules(language, { type: pluralType }).resolvedOptions();
    const given = Object.keys(options).filter((name) => !name.startsWith('='));
    const isCovered = (name: string): boolean => given.includes(name) || (name === 'zero' && '=0' in options);
    return [
      ...categoriesOf(language, pluralType).filter((name) => !isCovered(name)).map((name) => `lacks ${name}`),
      ...given.filter((name) => !(pluralCategories as string[]).includes(name)).map((name) => `has no ${name}`),
    ];
  });
}

describe.each(Object.entries<Catalogue>(catalogues))('the catalogue of %s', (language, catalogue) => {
  it('has the keys of the English one, and a list where that has one', () => {
    const shape = (of: Catalogue): string[] =>
      Object.entries(of).map(([key, value]) => (Array.isArray(value) && value.length > 0 ? `${key}[]` : key));
    const [own, wanted] = [shape(catalogue), shape(english)];
    const [missing, stray] = [wanted.filter((key) => !own.includes(key)), own.filter((key) => !wanted.includes(key))];
    expect({ missing, stray }).toEqual({ missing: [], stray: [] });
  });

  it('has the parameters and tags of each English message', () => {
    const unlike = messagesOf(catalogue).filter(([key]) => key in english)
      .map(([key, message]) => ({ key, own: namesIn(message).join(), wanted: namesIn(english[key] as string).join() }))
      .filter(({ own, wanted }) => own !== wanted);
    expect(unlike).toEqual([]);
  });

  it('has the plural categories of its language', () => {
    expect(messagesOf(catalogue)
      .flatMap(([key, message]) => pluralFaults(language, message).map((fault) => `${key} ${fault}`))).toEqual([]);
  });

  it('names its direction, and leaves direction marks to the code', () => {
    expect(catalogue['language.direction']).toMatch(/^(ltr|rtl)$/);
    expect(messagesOf(catalogue).filter(([, message]) => /\p{Bidi_Control}/u.test(message))).toEqual([]);
  });
});

const filesIn = (folder: string, kind: RegExp): string[] => readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => kind.test(name)).map((name) => readFileSync(join(folder, name), 'utf8'));

it('has no message that the code does not name, whole or by the start of a template', () => {
  const source = ['core', 'adapters', 'lti', 'bots', 'cli'].flatMap((folder) => filesIn(folder, /\.tsx?$/)).join('\n');
  const named = new Set([...source.matchAll(/['"`]([a-z]+\.[\w.-]+)['"`]/g)].map(([, key]) => key));
  const starts = [...source.matchAll(/`([a-z]+\.[\w.-]*)\$\{/g)].map(([, start]) => start);
  const unused = Object.keys(english)
    .filter((key) => !named.has(key) && !starts.some((start) => key.startsWith(start)));
  expect(unused).toEqual([]);
});

it('is in no bundle, so that a page downloads one language', () => {
  const bundles = filesIn('dist/web', /\.js$/);
  expect(bundles.length).toBeGreaterThan(0);
  expect(bundles.filter((bundle) => bundle.includes(english['easy.slowly'] as string))).toHaveLength(0);
});
