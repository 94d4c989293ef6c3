import { AccentorError } from '../../../core/errors.js';
import type { Reference } from '../../../core/reference.js';
import { parsePrompt } from '../../../core/text/prompt.js';

/** The pronunciations of one word of a prompt, without stress. */
export const sounds = (text: string, index = 0) =>
  parsePrompt(text)[index].pronunciations.map((phones) => phones.map(({ phone }) => phone).join(' '));

/** The usual sounds of a phrase, each word said alone. */
export const said = (phrase: string) => phrase.split(' ').map((word) => sounds(word)[0]).join(' ');

/** Whether these phones are a correct way to say one word of a prompt, allophones included. */
export function accepts(text: string, phones: string, index = 0, reference?: Reference) {
  const heard = phones.split(' ');
  return parsePrompt(text, reference)[index].pronunciations.some((expected) =>
    expected.length === heard.length &&
    expected.every(({ phone, accepted }, at) => [phone, ...accepted].some((one) => one === heard[at])));
}

/** "code: message" for a refused prompt, null for one that parses. */
export function refusal(text: string) {
  try {
    parsePrompt(text);
    return null;
  } catch (error) {
    if (error instanceof AccentorError) return `${error.code}: ${error.message}`;
    throw error;
  }
}
