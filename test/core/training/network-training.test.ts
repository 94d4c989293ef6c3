import { expect, it } from 'vitest';
import { fromRows } from '../../../core/math/matrix.js';
import { activations, predict } from '../../../core/math/network.js';
import { Random } from '../../../core/math/random.js';
import { range, sum } from '../../../core/math/statistics.js';
import { gradients, trainEnsemble } from '../../../core/training/network-training.js';

it('computes the gradients that finite differences give, leaving out unknown targets', () => {
  const random = new Random(2);
  const matrix = (rows, columns) => fromRows(range(rows).map(() => range(columns).map(() => random.normal())));
  const layers = [[3, 4], [4, 2]].map(([from, to]) => ({ weights: matrix(from, to), biases: matrix(1, to).data }));
  const inputs = matrix(2, 3);
  const batch = [{ targets: [0.2, NaN], offset: -2 }, { targets: [1, 0], offset: 0 }];
  const loss = () => sum([...activations(layers, inputs).at(-1).data].map((logit, i) => {
    const { targets, offset } = batch[i >> 1];
    return Math.log1p(Math.exp(logit + offset)) - targets[i % 2] * (logit + offset) || 0;
  }));
  const flatten = (some) => some.flatMap(({ weights, biases }) => [weights.data, biases]);
  const computed = flatten(gradients(layers, inputs, batch));
  flatten(layers).forEach((values, part) => values.forEach((value, i) => {
    const [above, below] = [0.002, -0.002, 0].map((nudge) => ((values[i] = value + nudge), loss()));
    expect(computed[part][i]).toBeCloseTo((above - below) / 0.004, 2);
  }));
});

it('learns exclusive or, and the same weights from the same seed', () => {
  const rows = [[0, 0], [0, 1], [1, 0], [1, 1]];
  const examples = rows.map((inputs) => ({ inputs, targets: [inputs[0] ^ inputs[1]], weight: 1 }));
  const train = () => trainEnsemble(examples, { hidden: [12], members: 2, steps: 600, decay: 0 }, 1);
  expect(predict(train(), rows).flat().map(Math.round)).toEqual([0, 1, 1, 0]);
  expect(train()).toEqual(train());
});
