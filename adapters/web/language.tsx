// The language that the page is in.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createSay, type Say } from '../../core/language/say.js';
import type { LanguageChoice, PagePack } from '../../core/language/types.js';

/** Words a message. State holds messages as codes, since the whole page is drawn again when this changes. */
export let say: Say;
export let choices: LanguageChoice[];
let lastAsked: Promise<PagePack>;

const CHANGED = 'accentor-language';

/** Takes the first of `locales` that the server has, or else the browser's. A page awaits this before it is drawn. */
export async function loadLanguage(...locales: (string | null | undefined)[]): Promise<void> {
  const query = new URLSearchParams(locales.flatMap((locale) => (locale ? [['locale', locale]] : [])));
  const asked = (lastAsked = fetch(`/assets/language?${query}`).then((response) => response.json()));
  const pack: PagePack = await asked;
  if (asked !== lastAsked) return;
  [say, choices] = [createSay(pack.language, pack.catalogue), pack.choices];
  Object.assign(document.documentElement, { lang: say.language, dir: say.direction });
  dispatchEvent(new Event(CHANGED));
}

/** For the component at a page's root: draws it again in a new language. Nothing that it holds is lost. */
export function useLanguage(): void {
  const [, setLanguage] = useState(say.language);
  useEffect(() => {
    const update = (): void => setLanguage(say.language);
    addEventListener(CHANGED, update);
    return () => removeEventListener(CHANGED, update);
  }, []);
}

/** In English, dates are written as the browser's country writes them. */
export const dateLocale = (): string =>
  (say.language === 'en' && navigator.languages.find((tag) => /^en\b/.test(tag))) || say.locale;

export const percentText = (percent: number): string =>
  (percent / 100).toLocaleString(say.locale, { style: 'percent', maximumFractionDigits: 2 });

/** For an element that holds the English that is being learnt, or IPA. */
export const IN_ENGLISH = { lang: 'en', dir: 'ltr', translate: false } as const;

export const English = ({ children }: { children: ComponentChildren }): VNode =>
  <span {...IN_ENGLISH}>{children}</span>;

/** Sets off what a message has in `<b>`. */
export const BOLD = { b: (inside: ComponentChildren): VNode => <strong>{inside}</strong> };

/** What follows a figure must not carry its sign off to the other side in a right-to-left page. */
export const Figure = ({ children }: { children: ComponentChildren }): VNode => <bdi dir="ltr">{children}</bdi>;
