import { derive, splitCompound } from './affixes.js';
import { createAnalogy } from './analogy.js';
import type { Phones } from './arpabet.js';
import { plainHeadwords } from './cmudict.js';

const MAX_REMEMBERED = 2_000;

let analogy: ((word: string) => Phones) | undefined;
const remembered = new Map<string, Phones>();

function byAnalogy(word: string): Phones {
  // Built on first use: most prompts have no unknown word.
  analogy ??= createAnalogy(plainHeadwords());
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  if (!remembered.has(word)) remembered.set(word, analogy(word));
  return remembered.get(word)!;
}

/** Likely pronunciations of a word of the letters a to z that is not in the dictionary. Never empty. */
export function guess(word: string): Phones[] {
  const derived = derive(word);
  return derived.length > 0 ? derived : [...splitCompound(word), byAnalogy(word)];
}
