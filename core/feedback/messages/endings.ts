// The rules for -ed and -s.
import { coded, type Coded } from '../../language/types.js';
import type { WordResult } from '../../result.js';
import { isSyllable, type Ending } from '../skills.js';
import { expectedIn } from './names.js';

/** The text decides, since “bed” and “bus” have none. */
export const endingOf = ({ skills }: WordResult): Ending | undefined =>
  (['ed', 's'] as const).find((ending) => skills?.[ending] !== undefined);

/** The rule that this word's ending follows. */
export function endingTip(word: WordResult, ending: Ending, easier = false): Coded {
  const isVoiceless = ['T', 'S'].includes(expectedIn(word).at(-1)!);
  const rule = isSyllable(word, ending) ? 'syllable' : isVoiceless ? 'voiceless' : 'voiced';
  return coded(easier ? `easy.${ending}.${rule}` : `tip.${ending}.${rule}`);
}
