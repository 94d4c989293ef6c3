// Format 1 stored bare networks, and left their inputs' order and the rules to the code. This is what that code had.
import { z } from 'zod';
import type { Senses } from '../../../core/acoustic/model.js';
import type { Judges } from '../../../core/model.js';
import { layoutOf } from '../../../core/math/scorer.js';
import { offeredInputs } from '../../../core/scoring/offered.js';
import { paperModelSchema } from '../../../core/paper/scores.js';
import { NO_PRIORS, UNCHANGED, type Rules } from '../../../core/scoring/rules.js';
import { SCORER_NAMES, type ScorerName, type Scorers } from '../../../core/scoring/scorers.js';
import { eachScorer, ensembleSchema, tableSchema } from './schemas.js';

const SOUND = `rival runnerUp dropped rivalPerFrame rivalLead gop fit stretch stretchInWord loudness addedBeside
  atWordEdges wordLength weakOrStressed before after expectedPhone rivalPhone networkRating`;

const INPUTS: Record<ScorerName, string> = {
  detector: SOUND,
  additions: 'rival runnerUp rivalLead atWordEdges addedBeside before after rivalPhone',
  rater: `${SOUND} wordErrors wordFits wordRivals wordStretches wordPauses wordSizes wordTraits nearbyErrors nearbyFits
    nearbyRivals nearbyStretches nearbyPauses nearbySizes nearbyTraits worstError pauseAfter traits error errorsBeside`,
  word: 'meanShortfall worstShortfall',
  phrase: `pace pauses unevenness pitchRange loudnessSteps stumbles lengthSteps reduction traits size wordRatings
    poorWords soundRatings errors fit gop rivals extras`,
  stress: 'prominence vowelLength atWordEdges inLongWord',
  otherText: 'fits stretches explained jumps coverage size isOneWord',
};

const RULES: Omit<Rules, 'accent'> = {
  priors: NO_PRIORS,
  ratingRanges: { good: [0.5, 1], accented: [0.35, 0.8], wrong: [0, 0.5], missing: [0, 0.5] },
  doubtShare: 0,
  earShare: 0,
  excuses: false,
  nearMisses: false,
  fullVowels: false,
  extraSoundShare: 0.15,
  failingWord: null,
  flagCost: 0,
  perceptualCost: 0,
  soundCost: 0.25,
  wordCost: [[0, 0]],
  sentenceWords: 4,
  scale: 'raters',
  gradeCurve: UNCHANGED,
  accentGrade: { curve: UNCHANGED, share: 0, halfAtWords: 1 },
};
const THRESHOLDS = { decoded: null, disturbed: 0, certain: 0.93, certainExtra: 1 };

// Format 1 had no accent score and no `sounds`. These give it both, and change none of its grades.
const NEURAL_ACCENT: Rules['accent'] = { weights: { prosodyShortfall: -1 }, curve: [[1.2, 0], [3.1, 1]] };
const GMM_ACCENT: Rules['accent'] = { weights: { wfst: 1.12, prosodyShortfall: -0.22 }, curve: UNCHANGED };
/** About the share of errors among the sounds that its detector learnt from. */
const EVEN_ODDS = 0.1;

const storedSchema = z.object({
  table: tableSchema,
  paper: paperModelSchema,
  scorers: z.object({
    ...eachScorer(ensembleSchema),
    thresholds: z.record(z.enum(['flagged', 'wrong', 'extra', 'stress', 'otherText']), z.number()),
  }),
});

export const formatOneJudges = (senses: Senses): z.ZodType<Judges> => storedSchema.transform((stored) => {
  const { scorers, ...judges } = stored;
  const offered = offeredInputs(senses);
  const named = SCORER_NAMES
    .map((name) => [name, { inputs: layoutOf(offered[name], INPUTS[name].split(/\s+/)), networks: scorers[name] }]);
  return {
    ...judges,
    scorers: {
      ...Object.fromEntries(named),
      thresholds: { ...scorers.thresholds, ...THRESHOLDS },
      evenOdds: EVEN_ODDS,
    } as Scorers,
    rules: structuredClone({ ...RULES, accent: senses.ratings ? NEURAL_ACCENT : GMM_ACCENT }),
  };
});
