import { z } from 'zod';
import { PHONES } from '../phones.js';

const share = z.number().min(0).max(1);
const ratingRange = z.tuple([share, share]);

/** Points from left to right, joined by straight lines, and level beyond the ends. */
const curveSchema = z.array(z.tuple([z.number(), z.number()])).min(1)
  .refine((points) => points.every(([x], i) => i === 0 || x > points[i - 1][0]));
const risingCurve = curveSchema
  .refine((points) => points.every(([, y], i) => y >= (points[i - 1]?.[1] ?? 0) && y <= 1));
export type Curve = z.infer<typeof curveSchema>;

const NONE: Curve = [[0, 0]];

/** How a model turns its scorers' chances into grades. They are chosen rather than learnt, and are stored with it. */
export const rulesSchema = z.object({
  /** By `fluencyOf` the voice: log-odds that are added to the detector's before each of its thresholds. */
  priors: z.object({
    flagged: curveSchema,
    certain: curveSchema,
    decoded: curveSchema,
    /** The same, before the chance that the sound was said, on which a drill is judged. */
    said: curveSchema.default(NONE),
    /** Not by fluency: see `withLostEndings`. */
    lostEnding: curveSchema.default(NONE),
    /** Added for flagging and decoding where the suspected change is one of `usualFaults`, as far as the ear agrees. */
    usualFault: curveSchema,
    usualFaults: z.partialRecord(z.enum(PHONES), z.array(z.enum(PHONES))),
  }),
  /** The ratings that go with each verdict, so that a number never contradicts the word beside it. */
  ratingRanges: z.object({ good: ratingRange, accented: ratingRange, wrong: ratingRange, missing: ratingRange }),
  /** How much of a sound's rating is lost when another sound was surely said. Raters forgive a good speaker much. */
  doubtShare: share,
  /** The same for the ear alone, which also hears the slighter differences that raters let pass. */
  earShare: share,
  /** Whether guessed words and words that the recording cut off are left out of the grade. */
  excuses: z.boolean(),
  /** Whether a word said alone is looked for with one wrong sound, before it is taken as left out or as another. */
  nearMisses: z.boolean().default(false),
  /** Whether a wrong vowel is named as that of the word's full form, though its weak form fitted better. */
  fullVowels: z.boolean().default(false),
  /** What one added sound takes off a word. The raters did not mark added sounds, so this is not learnt. */
  extraSoundShare: share,
  /** The most that a word can score with a sound or a stress that is clearly wrong. Null: no word is failed. */
  failingWord: share.nullable(),
  /** A flagged word loses this, and a multiple of what the perceptual model says that its mismatches cost. */
  flagCost: share,
  perceptualCost: z.number().min(0),
  /** What a sound that is surely wrong takes off its phrase, as a part of that sound's share. */
  soundCost: share,
  /** By fluency, what a word's loss takes off the grade, as a multiple of that word's share. */
  wordCost: curveSchema,
  /** The raters scored sentences. Below this many words, the grade leans on the words' own scores. */
  sentenceWords: z.int().min(2),
  scale: z.enum(['raters', 'teacher']),
  /** From the raters' scale, on which every fluent reader is near the top, to the teacher's. */
  gradeCurve: risingCurve,
  /** The accent score is `curve` of the weighted sum of these inputs of `describeAccent`. */
  accent: z.object({ weights: z.record(z.string(), z.number()), curve: risingCurve }),
  /** The grade that goes with an accent score, and its share in the grade, half of which it has at `halfAtWords`. */
  accentGrade: z.object({ curve: risingCurve, share, halfAtWords: z.number().positive() }),
});
export type Rules = z.infer<typeof rulesSchema>;

export const UNCHANGED: Curve = [[0, 0], [1, 1]];

export const NO_PRIORS: Rules['priors'] =
  { flagged: NONE, certain: NONE, decoded: NONE, said: NONE, lostEnding: NONE, usualFault: NONE, usualFaults: {} };

export function follow(curve: Curve, x: number): number {
  const next = curve.findIndex(([at]) => at > x);
  if (next <= 0) return curve.at(next)![1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
