import { scoreRows, type Scorer } from '../math/scorer.js';
import { clamp, quantile } from '../math/statistics.js';
import type { Lesson } from './lessons.js';
import { trainScorer, type NetworkRecipe } from './network-training.js';

const OTHER_TEXT: NetworkRecipe = { hidden: [32], members: 3, steps: 6_000, decay: 0.05 };

/** `refused` is the share of learners' true readings that may be taken for another text. */
export function trainOtherText(lessons: Lesson[], refused: number, seed: number): { scorer: Scorer; most: number } {
  const examples = lessons.flatMap(({ matches }) => matches)
    .map(({ inputs, other }) => ({ inputs, targets: [Number(other)], weight: 1 }));
  const scorer = trainScorer(examples, OTHER_TEXT, `text ${seed}`);
  const genuine = lessons.filter(({ utterance, degraded }) => !utterance.native && !degraded)
    .flatMap(({ matches }) => matches.filter(({ whole }) => whole));
  const chances = scoreRows(scorer, genuine.map(({ inputs }) => inputs)).map(([chance]) => chance);
  return { scorer, most: clamp(quantile(chances, 1 - refused), 0.1, 0.9) };
}
