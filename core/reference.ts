// Browsers import this file too.
import { AccentorError } from './errors.js';

/** General American, and standard southern British. */
export const ACCENTS = ['us', 'gb'] as const;
export type Accent = (typeof ACCENTS)[number];

/** The accent that a reading is held to. `either` accepts a word that is right in one of the two. */
export const REFERENCES = [...ACCENTS, 'either'] as const;
export type Reference = (typeof REFERENCES)[number];

/** The first is the one that is shown and spoken, where only one can be. */
export const accentsOf = (reference: Reference): readonly Accent[] => (reference === 'either' ? ACCENTS : [reference]);

/** A reference as a user names it. Where none is named it is `us`. */
export function parseReference(name: unknown = 'us'): Reference {
  const reference = REFERENCES.find((known) => known === String(name).toLowerCase());
  if (reference) return reference;
  throw new AccentorError('usage', `There is no reference "${name}". The references are ${REFERENCES.join(', ')}.`);
}
