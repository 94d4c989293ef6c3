import { useEffect, useState } from 'preact/hooks';
import { MAX_TEXT_CHARACTERS } from '../../../core/take.js';
import { MAX_ITEMS, type CheckedPrompt } from '../../assignments/views.js';
import { useSession } from '../context.js';

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3_000;

const refused = (text: string, problem: string): CheckedPrompt => ({ text, words: [], problem });

/** For each text, what the engine expects to hear, once the server has said. */
export function useCheckedPrompts(texts: string[]): (CheckedPrompt | undefined)[] {
  const { api } = useSession();
  const [known, setKnown] = useState(new Map<string, CheckedPrompt>());
  const [failures, setFailures] = useState(0);
  const prompts = texts.map((text, index) => {
    if (index >= MAX_ITEMS) return refused(text, `An assignment may have at most ${MAX_ITEMS} items.`);
    if (text.length > MAX_TEXT_CHARACTERS)
      return refused(text, `Split this: the limit is ${MAX_TEXT_CHARACTERS} characters.`);
    return text.trim() ? known.get(text) : refused(text, 'Type the text to read.');
  });
  const unknown = texts.filter((_, index) => !prompts[index]);

  useEffect(() => {
    if (unknown.length === 0) return undefined;
    const timer = setTimeout(() => void api.json<CheckedPrompt[]>('/prompts', 'POST', { texts: unknown }).then(
      (checked) => setKnown((before) => new Map([...before, ...checked.map((each, i) => [unknown[i], each] as const)])),
      () => setTimeout(() => setFailures((count) => count + 1), RETRY_MS),
    ), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(unknown), failures]);
  return prompts;
}
