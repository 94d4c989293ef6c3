import { mean, sum } from '../math/statistics.js';
import type { PaperScores } from '../result.js';
import { logChance } from '../scoring/listener.js';
import { squash } from '../evidence/measures.js';
import { logShortfall } from '../delivery/phrase-inputs.js';
import { follow, type Rules } from '../scoring/rules.js';
import type { JudgedWord } from '../verdict/verdicts.js';

/** The measures of a whole reading from which an accent score can be made. `rated` is on the raters' scale. */
export function describeAccent(
  words: JudgedWord[],
  { pwfst, wfst }: PaperScores,
  rated: { total: number; prosody: number },
): Record<string, number> {
  const sounds = words.flatMap((word) => word.sounds);
  return {
    pwfst: pwfst / 100,
    wfst,
    totalShortfall: logShortfall(rated.total),
    prosodyShortfall: logShortfall(rated.prosody),
    errors: mean(sounds.map(({ error }) => logChance(error))),
    earDoubt: mean(sounds.map(({ sound }) => squash(sound.earDoubt))),
  };
}

/** From 0, a heavy foreign accent, to 1. */
export const accentScore = (measures: Record<string, number>, { weights, curve }: Rules['accent']): number =>
  follow(curve, sum(Object.entries(weights).map(([name, weight]) => weight * measures[name])));
