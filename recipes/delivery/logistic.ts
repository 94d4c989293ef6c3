import type { Cues } from '../../core/delivery/delivered.js';
import { round, sigmoid } from '../../core/math/statistics.js';
import { minimise } from '../../core/training/lbfgs.js';
import type { Example } from './examples.js';

/** Keeps the weight of a rare word or pair of classes near that of its kind. */
const DECAY = 0.5;

/** The weights that make the examples likeliest. */
export function fitLogistic(examples: Example[]): Cues {
  const names = ['bias', ...[...new Set(examples.flatMap(({ cues }) => Object.keys(cues)))].sort()];
  const rows = examples.map(({ cues }) =>
    Object.entries({ bias: 1, ...cues }).map(([name, value]) => ({ column: names.indexOf(name), value })));
  const best = minimise((weights, gradient) => {
    let loss = 0;
    weights.forEach((weight, column) => {
      gradient[column] = column > 0 ? DECAY * weight : 0;
      loss += (gradient[column] * weight) / 2;
    });
    examples.forEach(({ isFault, weight }, at) => {
      const chance = sigmoid(rows[at].reduce((logit, { column, value }) => logit + weights[column] * value, 0));
      loss -= weight * Math.log(1e-12 + (isFault ? chance : 1 - chance));
      for (const { column, value } of rows[at]) gradient[column] += weight * (chance - Number(isFault)) * value;
    });
    return loss;
  }, new Float64Array(names.length), 1e-3);
  return Object.fromEntries(names.map((name, column) => [name, round(best[column], 2)]));
}
