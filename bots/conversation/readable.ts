import { AccentorError } from '../../core/errors.js';
import { checkReadable } from '../../core/text/prompt.js';

/** Why `text` cannot be read aloud and scored, or undefined if it can. */
export function faultInText(text: string): string | undefined {
  try {
    checkReadable(text);
    return undefined;
  } catch (error) {
    if (error instanceof AccentorError) return error.message;
    throw error;
  }
}

export const ifReadable = (text: string | undefined): string | undefined =>
  (text && !faultInText(text) ? text : undefined);
