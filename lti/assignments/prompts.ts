import { setImmediate as nextTurn } from 'node:timers/promises';
import { AccentorError } from '../../core/errors.js';
import { toIpa } from '../../core/phones.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { Pronunciation } from '../../core/text/types.js';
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
  // The parser drops these too, and a word that held one could not be found again.
  const text = typed.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  try {
    let end = 0;
    const words = parsePrompt(text).map(({ text: word, source, pronunciations }): ExpectedWord => {
      const start = text.indexOf(source === 'fixed' ? '{' : word, end);
      end = start + (source === 'fixed' ? /^[^}]*\}(['’]s\b)?/i.exec(text.slice(start))![0] : word).length;
      return {
        text: word,
        start,
        end,
        source,
        pronunciations: pronunciations.slice(0, SHOWN_PRONUNCIATIONS).map(spell),
      };
    });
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
