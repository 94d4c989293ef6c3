import type { Phone } from '../phones.js';
import type { Practice, WordResult } from '../result.js';
import { weakSounds, type WeakSound } from './evidence.js';
import { tipFor } from './tips.js';

const MOST_PRACTICE = 3;

function adviceOn({ expected, heard, examples }: WeakSound): Practice {
  const { expectedIpa, heardIpa } = examples[0].phone;
  const words = examples.filter(({ phone }) => phone.heard === heard).map(({ word }) => word.text);
  return { expected, heard, expectedIpa, heardIpa, tip: tipFor(expected, heard), words: [...new Set(words)] };
}

/** With a `focus`, only among those sounds. */
export const choosePractice = (words: WordResult[], focus?: Phone[]): Practice[] => weakSounds([{ words }])
  .filter(({ expected }) => !focus || (expected && focus.includes(expected))).slice(0, MOST_PRACTICE).map(adviceOn);
