import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { apartIfLong } from '../../adapters/engine/workers/apart.js';
import { AccentorError } from '../../core/errors.js';
import { toIpa } from '../../core/phones.js';
import { asSeen } from '../../core/text/pasted.js';
import { placePrompt } from '../../core/text/prompt.js';
import type { Pronunciation } from '../../core/text/types.js';
import { faultInQuestion, questionIn } from '../../core/transcript/question.js';
import type { CheckedPrompt, ExpectedWord } from './views.js';

const SHOWN_PRONUNCIATIONS = 6;
/** Of the texts whose check is kept. A class asks for the same ones with every request. */
const REMEMBERED_CHARACTERS = 300_000;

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
export function describePrompt(typed: string): CheckedPrompt {
  const text = asSeen(typed);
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

const remembered = new LRUCache<string, CheckedPrompt>({
  maxSize: REMEMBERED_CHARACTERS, sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => describePrompt(text),
  fetchMethod: (text) => nextTurn().then(() => apartIfLong('lti/assignments/prompts.js', describePrompt, text)),
  ignoreFetchAbort: true,
});

/** Other requests are served meanwhile, since a long text can take a second. */
export async function checkPrompts(texts: string[]): Promise<CheckedPrompt[]> {
  const checked: CheckedPrompt[] = [];
  for (const text of texts) checked.push(await remembered.forceFetch(text));
  return checked;
}

/** For where nothing can be awaited. It costs nothing after `checkPrompts`. */
export const checkPrompt = (text: string): CheckedPrompt => remembered.memo(text);
