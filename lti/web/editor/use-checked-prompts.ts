import { useEffect, useState } from 'preact/hooks';
import type { Api } from '../../../adapters/web/api.js';
import type { Reference } from '../../../core/reference.js';
import { MAX_TEXT_CHARACTERS } from '../../../core/take.js';
import { MAX_ITEMS, wordless, type CheckedPrompt } from '../../assignments/views.js';
import { useSession } from '../context.js';

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3_000;

export const askAbout = (api: Api, texts: string[], reference: Reference): Promise<CheckedPrompt[]> =>
  api.json('/prompts', 'POST', { texts, reference });

/** For each text, what the engine expects to hear, once the server has said. */
export function useCheckedPrompts(texts: string[], reference: Reference): (CheckedPrompt | undefined)[] {
  const { api } = useSession();
  const [known, setKnown] = useState(new Map<string, CheckedPrompt>());
  const [failures, setFailures] = useState(0);
  const keyOf = (text: string): string => `${reference} ${text}`;
  const prompts = texts.map((text, index) => {
    if (index >= MAX_ITEMS) return wordless(text, `An assignment may have at most ${MAX_ITEMS} items.`);
    if (text.length > MAX_TEXT_CHARACTERS)
      return wordless(text, `Split this: the limit is ${MAX_TEXT_CHARACTERS} characters.`);
    return text.trim() ? known.get(keyOf(text)) : wordless(text, 'Type the text to read.');
  });
  const unknown = texts.filter((_, index) => !prompts[index]);

  useEffect(() => {
    if (unknown.length === 0) return undefined;
    const timer = setTimeout(() => void askAbout(api, unknown, reference).then(
      (checked) =>
        setKnown((before) => new Map([...before, ...checked.map((each, i) => [keyOf(unknown[i]), each] as const)])),
      () => setTimeout(() => setFailures((count) => count + 1), RETRY_MS),
    ), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(unknown), reference, failures]);
  return prompts;
}
