// Under `either` a word must be right in one accent, as a whole. The search cannot say which: it has no ear, and to it
// an American "bird" and a British one are alike. So a word that differs is measured in both.
import type { Heard } from '../evidence/measures.js';
import { observeReading, observeWord, type ObservedWord } from '../evidence/sounds.js';
import { alignWithin, type Reading, type ReadWord } from '../follow/reading.js';
import { sum } from '../math/statistics.js';
import type { Accent } from '../reference.js';
import type { PromptWord } from '../text/types.js';
import { chancesOf, type Detectors, type WordChances } from './chances.js';

function inOtherAccent(read: ReadWord, word: PromptWord, { hearing }: Heard): ReadWord {
  const pronunciations = word.pronunciations.filter(([{ accent }]) => accent !== read.phones[0].expected.accent);
  const phones = pronunciations.length > 0 && alignWithin({ ...word, pronunciations }, read, hearing);
  return phones ? { ...read, phones } : read;
}

/** The negative log of the chance that nothing is wrong with the word. */
const doubtOf = ({ sounds, gaps, stress }: WordChances): number =>
  -sum([...sounds, ...gaps, stress?.chance ?? 0].map((chance) => Math.log(1 + 1e-6 - chance)));

/** `observeReading`, with each word in the accent in which it is likelier to be right. */
export function observeInBestAccent(reading: Reading, prompt: PromptWord[], heard: Heard, detectors: Detectors):
ObservedWord[] {
  const found = observeReading(reading, prompt, heard);
  const other = { ...reading, words: reading.words.map((read) => inOtherAccent(read, prompt[read.index], heard)) };
  const others = found.map((word, w) => (other.words[w] === word.read ? word : observeWord(other, w, prompt, heard)));
  if (others.every((word, w) => word === found[w])) return found;
  const [asFound, asOther] = [found, others].map((words) => chancesOf(words, detectors).map(doubtOf));
  return found.map((word, w) => (asOther[w] < asFound[w] ? others[w] : word));
}

/** Of the words that have a pronunciation in this accent, the share that was judged in it. 0 if there are none. */
export function shareIn(accent: Accent, words: ObservedWord[]): number {
  const offered = words.filter(({ written }) => written.pronunciations.some(([first]) => first.accent === accent));
  return offered.filter(({ read }) => read.phones[0].expected.accent === accent).length / Math.max(1, offered.length);
}
