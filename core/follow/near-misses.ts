// In a short word said alone, one wrong sound is much of the word. "Ship, ship" for "sheep, ship" then looks like a
// word left out and another said twice, and "she" for "see" like another text. Both are just what a drill must judge.
import type { Hearing } from '../acoustic/model.js';
import { replacementsOf } from '../contrasts.js';
import { phoneIndex } from '../phones.js';
import { expectedWords } from '../text/optional.js';
import type { PromptPhone, PromptWord } from '../text/types.js';
import { followReading, type Reading } from './reading.js';

/** A longer word is found in spite of one wrong sound. */
const MOST_SOUNDS = 5;

export interface NearReading {
  /** With the sounds that were said, for telling whether this is the text at all. */
  said: Reading;
  /** At the same times, with those that should have been. */
  meant: Reading;
}

function standsAlone(word: PromptWord, words: PromptWord[], place: number): boolean {
  const isApart = word.pauseAfter && (place === 0 || words[place - 1].pauseAfter);
  return (isApart || words.length <= 2) && word.pronunciations[0].length <= MOST_SOUNDS;
}

/** Follows a reader who may put one usual replacement in each word that stands alone. Null if no word does. */
export function followNearMisses(prompt: PromptWord[], hearing: Hearing): NearReading | null {
  const expected = expectedWords(prompt);
  const alone = new Set(expected.filter((word, place) => standsAlone(word, expected, place)));
  if (alone.size === 0) return null;
  const meantBy = new Map<PromptPhone, PromptPhone>();
  const withMisses = (word: PromptWord): PromptWord => {
    const [usual] = word.pronunciations;
    const misses = usual.flatMap((sound, at) => replacementsOf(sound.phone, sound.accent).map((phone) => {
      const wrong = { ...sound, phone, accepted: [] };
      meantBy.set(wrong, sound);
      return usual.with(at, wrong);
    }));
    return { ...word, pronunciations: [...word.pronunciations, ...misses] };
  };
  const said = followReading(prompt.map((word) => (alone.has(word) ? withMisses(word) : word)), hearing);
  const words = said.words.map((word) => ({
    ...word,
    phones: word.phones.map((aligned) => {
      const meant = meantBy.get(aligned.expected);
      return meant ? { ...aligned, expected: meant, unit: phoneIndex(meant.phone) } : aligned;
    }),
  }));
  return { said, meant: { ...said, words } };
}
