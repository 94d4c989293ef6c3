import type { VNode } from 'preact';

export const asOfToday = (): string => `As of ${new Date().toLocaleDateString(undefined, { dateStyle: 'long' })}`;

/** Inside the LMS's frame this prints the frame alone. */
export const PrintButton = (): VNode => (
  <button type="button" onClick={() => print()}>
    Print the report
  </button>
);
