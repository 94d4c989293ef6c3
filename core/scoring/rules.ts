import { z } from 'zod';

const share = z.number().min(0).max(1);
const ratingRange = z.tuple([share, share]);

/** Points that rise from left to right, joined by straight lines, and level beyond the ends. */
const curveSchema = z.array(z.tuple([z.number(), share])).min(2)
  .refine((points) => points.every(([x, y], i) => i === 0 || (x > points[i - 1][0] && y >= points[i - 1][1])));
export type Curve = z.infer<typeof curveSchema>;

/** How a model turns its scorers' chances into grades. They are chosen rather than learnt, and are stored with it. */
export const rulesSchema = z.object({
  /** The ratings that go with each verdict, so that a number never contradicts the word beside it. */
  ratingRanges: z.object({ good: ratingRange, accented: ratingRange, wrong: ratingRange, missing: ratingRange }),
  /** How much of a sound's rating is lost when another sound was surely said. Raters forgive a good speaker much. */
  doubtShare: share,
  /** Whether guessed words and words that the recording cut off are left out of the grade. */
  excuses: z.boolean(),
  /** What one added sound takes off a word. The raters did not mark added sounds, so this is not learnt. */
  extraSoundShare: share,
  /** The most that a word can score with a sound or a stress that is clearly wrong. Null: no word is failed. */
  failingWord: share.nullable(),
  /** How much of what the perceptual model says a flagged word's mismatches cost is taken off that word. */
  perceptualShare: share,
  /** What a sound that is surely wrong takes off its phrase, as a part of that sound's share. */
  soundCost: share,
  /** What a word's loss takes off the grade, as a multiple of that word's share. */
  wordCost: z.number().min(0),
  /** The raters scored sentences. Below this many words, the grade leans on the words' own scores. */
  sentenceWords: z.int().min(2),
  scale: z.enum(['raters', 'teacher']),
  /** From the raters' scale, on which every fluent reader is near the top, to the teacher's. */
  gradeCurve: curveSchema,
  /** The accent score is `curve` of the weighted sum of these inputs of `describeAccent`. */
  accent: z.object({ weights: z.record(z.string(), z.number()), curve: curveSchema }),
  /** The grade that goes with an accent score, and its share in the grade, half of which it has at `halfAtWords`. */
  accentGrade: z.object({ curve: curveSchema, share, halfAtWords: z.number().positive() }),
});
export type Rules = z.infer<typeof rulesSchema>;

export function follow(curve: Curve, x: number): number {
  const next = curve.findIndex(([at]) => at > x);
  if (next <= 0) return curve.at(next)![1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
