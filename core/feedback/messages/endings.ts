// The rules for -ed and -s.
import { coded, type Coded } from '../../language/types.js';
import { isVowel } from '../../phones.js';
import type { WordResult } from '../../result.js';
import { isSyllable, soundsOfEnding, type Ending } from '../skills.js';
import { expectedIn } from './names.js';

/** The text decides, since “bed” and “bus” have none. */
export const endingOf = ({ skills }: WordResult): Ending | undefined =>
  (['ed', 's'] as const).find((ending) => skills?.[ending] !== undefined);

/** The rule that this word's ending follows. Only one who added a vowel is told to add no syllable. */
export function endingTip(word: WordResult, ending: Ending, easier = false): Coded {
  const isVoiceless = ['T', 'S'].includes(expectedIn(word).at(-1)!);
  const rule = isSyllable(word, ending) ? 'syllable' : isVoiceless ? 'voiceless' : 'voiced';
  const isAdded = soundsOfEnding(word, ending).some(({ expected, heard }) => !expected && isVowel(heard!));
  return easier ? coded(`easy.${ending}.${rule}`) : coded(`tip.${ending}.${rule}`, { isAdded });
}
