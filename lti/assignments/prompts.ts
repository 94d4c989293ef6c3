import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { apartIfLong } from '../../adapters/engine/workers/apart.js';
import { AccentorError } from '../../core/errors.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { targetOf, toIpa, type Phone } from '../../core/phones.js';
import { accentsOf, type Accent, type Reference } from '../../core/reference.js';
import { asSeen } from '../../core/text/pasted.js';
import { skillsTested } from '../../core/text/phrasing/skills.js';
import { parsePrompt, placePrompt, unreadMarks } from '../../core/text/prompt.js';
import type { PromptWord, Pronunciation } from '../../core/text/types.js';
import { faultInQuestion, questionIn } from '../../core/transcript/question.js';
import { wordless, type CheckedPrompt, type ExpectedWord } from './views.js';

const SHOWN_PRONUNCIATIONS = 6;
/** Of the texts whose check is kept. A class asks for the same ones with every request. */
const REMEMBERED_CHARACTERS = 300_000;

/** A stressed vowel with the consonants that can open its syllable, since the stress mark goes before them. */
const STRESSED_SYLLABLE =
  /(s?[ptk][ɹrwj]|s?[pk]l|[bdɡfθʃ][ɹr]|[bɡf]l|[bdfɡhmnsvzθ]j|s?tʃ|s[ptkmnlw]|dʒ|[bdfɡhjklmnpɹrstvwzðθʃʒ])?ˈ/g;

function spokenWordIpa(phones: Pronunciation, accent: Accent): string {
  const marksStress = phones.filter(({ stress }) => stress !== null).length > 1;
  return phones.map(({ phone, stress }) => (marksStress && stress === 1 ? 'ˈ' : '') + toIpa(phone, stress, accent))
    .join('').replace(STRESSED_SYLLABLE, 'ˈ$1');
}

/** A number or a date is several spoken words. */
function spell(phones: Pronunciation, accent: Accent): ExpectedWord['pronunciations'][number] {
  const starts = [...phones.keys()].filter((at) => at === 0 || phones[at].startsPart);
  return {
    accent,
    ipa: starts.map((start, part) => spokenWordIpa(phones.slice(start, starts[part + 1]), accent)).join(' '),
    arpabet: phones.map(({ phone, stress }) => `${phone}${stress ?? ''}`).join(' '),
  };
}

/**
 * For each word, a few of each accent's. Under `either`, the prompt leaves out those of the second accent that the
 * first has too, which are often its usual ones.
 */
function shownPronunciations(text: string, prompt: PromptWord[], reference: Reference):
ExpectedWord['pronunciations'][] {
  const accents = accentsOf(reference);
  const prompts = accents.map((accent, place) => (place === 0 ? prompt : parsePrompt(text, accent)));
  return prompt.map((_, word) => accents.flatMap((accent, place) => prompts[place][word].pronunciations
    .filter(([first]) => (first.accent ?? accent) === accent).slice(0, SHOWN_PRONUNCIATIONS / accents.length)
    .map((phones) => spell(phones, accent))));
}

/** In its usual pronunciation. The sounds of a guessed or optional word are not judged. */
const soundsTested = ({ source, optional, pronunciations: [usual] }: PromptWord, reference: Reference): Phone[] =>
  (source === 'guessed' || optional ? [] : usual.map(({ phone }) => targetOf(phone, reference)));

/** What the engine will expect to hear, with each word's place in the text so that the editor can fix it there. */
export function describePrompt(typed: string, reference: Reference): CheckedPrompt {
  const text = asSeen(typed);
  const question = questionIn(text);
  if (question) return wordless(text, faultInQuestion(question) ?? null);
  try {
    const placed = placePrompt(text, reference);
    const prompt = placed.map(({ word }) => word);
    const shown = shownPronunciations(text, prompt, reference);
    // Several words in one pair of braces can only be rewritten together.
    const words = [...groupBy(placed, ({ start }) => String(start)).values()].map((together): ExpectedWord => {
      const [{ word, written, ...place }] = together;
      return {
        ...place,
        text: written,
        source: word.source,
        optional: word.optional,
        open: word.open === true,
        marked: Object.assign({}, ...together.map((each) => each.word.marked)),
        pronunciations: shown[prompt.indexOf(word)],
      };
    });
    const tested = [...prompt.flatMap((word) => soundsTested(word, reference)), ...skillsTested(prompt).flat()];
    return { text, words, tested, unreadMarks: unreadMarks(text), problem: null };
  } catch (error) {
    if (!(error instanceof AccentorError)) throw error;
    return wordless(text, error.message);
  }
}

const remembered = new LRUCache<string, CheckedPrompt, [text: string, reference: Reference]>({
  maxSize: REMEMBERED_CHARACTERS, sizeCalculation: (_, key) => key.length,
  memoMethod: (_key, _stale, { context }) => describePrompt(...context),
  fetchMethod: (_key, _stale, { context }) =>
    nextTurn().then(() => apartIfLong('lti/assignments/prompts.js', describePrompt, ...context)),
  ignoreFetchAbort: true,
});

/** Other requests are served meanwhile, since a long text can take a second. */
export async function checkPrompts(texts: string[], reference: Reference): Promise<CheckedPrompt[]> {
  const checked: CheckedPrompt[] = [];
  for (const text of texts) {
    checked.push(await remembered.forceFetch(`${reference} ${text}`, { context: [text, reference] }));
  }
  return checked;
}

/** For where nothing can be awaited. It costs nothing after `checkPrompts`. */
export const checkPrompt = (text: string, reference: Reference): CheckedPrompt =>
  remembered.memo(`${reference} ${text}`, { context: [text, reference] });
