// The rules for -ed and -s.
import { coded, type Coded } from '../../language/types.js';
import type { WordResult } from '../../result.js';
import { expectedIn } from './names.js';

export type Ending = 'ed' | 's';

/** The last sounds of a stem after which each ending is a syllable. */
const TAKES_A_SYLLABLE: Record<Ending, RegExp> = { ed: /^[TD]$/, s: /^(?:[SZ]H?|CH|JH)$/ };

/** The text decides, since “bed” and “bus” have none. */
export const endingOf = ({ skills }: WordResult): Ending | undefined =>
  (['ed', 's'] as const).find((ending) => skills?.[ending] !== undefined);

function isSyllable(word: WordResult, ending: Ending): boolean {
  const [stem, vowel] = [-3, -2].map((back) => expectedIn(word).at(back));
  return (vowel === 'IH' || vowel === 'AH') && TAKES_A_SYLLABLE[ending].test(stem ?? '');
}

/** The place in `word.phones` just after the stem, so that a sound added before the ending is part of it. */
export function startOfEnding(word: WordResult, ending: Ending): number {
  const places = word.phones.flatMap(({ expected }, place) => (expected ? [place] : []));
  return (places.at(isSyllable(word, ending) ? -3 : -2) ?? -1) + 1;
}

/** The rule that this word's ending follows. */
export function endingTip(word: WordResult, ending: Ending, easier = false): Coded {
  const isVoiceless = ['T', 'S'].includes(expectedIn(word).at(-1)!);
  const rule = isSyllable(word, ending) ? 'syllable' : isVoiceless ? 'voiceless' : 'voiced';
  return coded(easier ? `easy.${ending}.${rule}` : `tip.${ending}.${rule}`);
}
