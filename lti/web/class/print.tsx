import type { VNode } from 'preact';
import { dateLocale, say } from '../../../adapters/web/language.js';

export const asOfToday = (): string =>
  say('pages.progress.as-of', { date: new Date().toLocaleDateString(dateLocale(), { dateStyle: 'long' }) });

/** Inside the LMS's frame this prints the frame alone. */
export const PrintButton = (): VNode => (
  <button type="button" onClick={() => print()}>
    {say('pages.progress.print')}
  </button>
);
