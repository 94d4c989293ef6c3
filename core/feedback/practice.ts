import type { Practice, WordResult } from '../result.js';
import { weakSounds, type WeakSound } from './evidence.js';
import { tipFor } from './tips.js';

const MOST_PRACTICE = 3;

export function adviceOn({ expected, heard, examples }: WeakSound): Practice {
  const { expectedIpa, heardIpa } = examples[0].phone;
  const words = examples.filter(({ phone }) => phone.heard === heard).map(({ word }) => word.text);
  return { expected, heard, expectedIpa, heardIpa, tip: tipFor(expected, heard), words: [...new Set(words)] };
}

export const choosePractice = (words: WordResult[]): Practice[] =>
  weakSounds([{ words }]).slice(0, MOST_PRACTICE).map(adviceOn);
