import { setImmediate as nextTurn } from 'node:timers/promises';
import { AccentorError } from '../../core/errors.js';
import { toIpa } from '../../core/phones.js';
import { placePrompt } from '../../core/text/prompt.js';
import { INVISIBLE } from '../../core/text/tokens.js';
import type { Pronunciation } from '../../core/text/types.js';
import { faultInQuestion, questionIn } from '../../core/transcript/question.js';
import type { CheckedPrompt, ExpectedWord } from './views.js';

const SHOWN_PRONUNCIATIONS = 6;

/** A stressed vowel with the consonants that can open its syllable, since the stress mark goes before them. */
const STRESSED_SYLLABLE =
  /(s?[ptk][ɹwj]|s?[pk]l|[bdɡfθʃ]ɹ|[bɡf]l|[bfvmhɡ]j|s[ptkmnlw]|tʃ|dʒ|[bdfɡhjklmnpɹstvwzðθʃʒ])?ˈ/g;

function spell(phones: Pronunciation): ExpectedWord['pronunciations'][number] {
  const marksStress = phones.filter(({ stress }) => stress !== null).length > 1;
  const symbols = phones.map(({ phone, stress }) => (marksStress && stress === 1 ? 'ˈ' : '') + toIpa(phone, stress));
  return {
    ipa: symbols.join('').replace(STRESSED_SYLLABLE, 'ˈ$1'),
    arpabet: phones.map(({ phone, stress }) => `${phone}${stress ?? ''}`).join(' '),
  };
}

/** What the engine will expect to hear, with each word's place in the text so that the editor can fix it there. */
export function checkPrompt(typed: string): CheckedPrompt {
  // The parser drops these too, and counts its places without them.
  const text = typed.replace(INVISIBLE, '');
  const question = questionIn(text);
  if (question) return { text, words: [], problem: faultInQuestion(question) ?? null };
  try {
    // Several words in one pair of braces can only be rewritten together.
    const placed = placePrompt(text).filter(({ start }, index, all) => start !== all[index - 1]?.start);
    const words = placed.map(({ word, written, ...place }): ExpectedWord => ({
      ...place,
      text: written,
      source: word.source,
      optional: word.optional,
      open: word.open === true,
      pronunciations: word.pronunciations.slice(0, SHOWN_PRONUNCIATIONS).map(spell),
    }));
    return { text, words, problem: null };
  } catch (error) {
    if (!(error instanceof AccentorError)) throw error;
    return { text, words: [], problem: error.message };
  }
}

/** Other requests are served between texts, since guessing unknown words takes a while. */
export async function checkPrompts(texts: string[]): Promise<CheckedPrompt[]> {
  const checked: CheckedPrompt[] = [];
  for (const text of texts) checked.push(await nextTurn().then(() => checkPrompt(text)));
  return checked;
}
