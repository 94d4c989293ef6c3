import type { Phone } from '../phones.js';
import type { Practice, WordResult } from '../result.js';
import { flaggedSounds, weakSounds, type WeakSound } from './evidence.js';
import { GOOD_SCORE } from './findings.js';

const MOST_PRACTICE = 3;

function adviceOn({ expected, heard, examples }: WeakSound): Practice {
  const { expectedIpa, heardIpa } = examples[0].phone;
  const words = examples.filter(({ phone }) => phone.heard === heard).map(({ word }) => word.text);
  return { expected, heard, expectedIpa, heardIpa, words: [...new Set(words)] };
}

/**
 * With a `focus`, only among those sounds. A `score` that is not good always gets advice if any sound was flagged,
 * however unsure it is that the fault is a habit.
 */
export function choosePractice(words: WordResult[], focus?: Phone[], score = 100): Practice[] {
  const inFocus = ({ expected }: WeakSound): boolean => !focus || (!!expected && focus.includes(expected));
  const sure = weakSounds([{ words }]).filter(inFocus);
  const chosen = sure.length > 0 || score >= GOOD_SCORE ? sure : flaggedSounds([{ words }]).filter(inFocus).slice(0, 1);
  return chosen.slice(0, MOST_PRACTICE).map(adviceOn);
}
