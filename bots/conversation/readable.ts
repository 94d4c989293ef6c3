import { AccentorError } from '../../core/errors.js';
import type { Coded } from '../../core/language/types.js';
import { checkReadable } from '../../core/text/prompt.js';

/** Why `text` cannot be read aloud and scored, or undefined if it can. */
export function faultInText(text: string): Coded | undefined {
  try {
    checkReadable(text);
    return undefined;
  } catch (error) {
    if (error instanceof AccentorError) return error.why;
    throw error;
  }
}

export const ifReadable = (text: string | undefined): string | undefined =>
  (text && !faultInText(text) ? text : undefined);
