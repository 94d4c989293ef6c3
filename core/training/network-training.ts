import { multiply, transpose, zeros, type Matrix } from '../math/matrix.js';
import { activations, standardised, type Ensemble, type Layer, type Network } from '../math/network.js';
import { Random } from '../math/random.js';
import { mean, range, sigmoid } from '../math/statistics.js';
import { layOut, layoutOf, type Inputs, type Layout, type Scorer } from '../math/scorer.js';

export interface Example {
  inputs: ArrayLike<number>;
  /** Each from 0 to 1, or NaN where unknown. */
  targets: number[];
  weight: number;
  /** Added to the logits in training alone: the log-odds by which its source has more 1s than use should. */
  offset?: number;
}

export type NamedExample = Omit<Example, 'inputs'> & { inputs: Inputs };

export interface NetworkRecipe {
  hidden: number[];
  members: number;
  /** Batches that each member learns from; fewer if the examples would then be learnt by heart. */
  steps: number;
  /** The share by which weights shrink, for each unit of learning rate. */
  decay: number;
}

const BATCH = 128;
const MOST_PASSES = 100;
const LEAST_STEPS = 600;
const LEARNING_RATE = 0.004;
const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.995;

function standardisation(examples: Example[]): Pick<Network, 'centres' | 'scales'> {
  const width = examples[0].inputs.length;
  const [sums, squares, isFlag] = [new Float64Array(width), new Float64Array(width), new Uint8Array(width).fill(1)];
  for (const { inputs } of examples) {
    for (let k = 0; k < width; k++) {
      sums[k] += inputs[k] / examples.length;
      squares[k] += inputs[k] ** 2 / examples.length;
      if (inputs[k] !== 0 && inputs[k] !== 1) isFlag[k] = 0;
    }
  }
  return {
    centres: Float32Array.from(sums),
    // Scaling a rare flag to unit variance would let its few examples be learnt by heart.
    scales: Float32Array.from(sums, (centre, k) => (isFlag[k] ? 2 : 1 / Math.sqrt(squares[k] - centre ** 2 + 1e-6))),
  };
}

/** Gradients of the cross-entropy, summed over the batch. */
export function gradients(layers: Layer[], inputs: Matrix, batch: Pick<Example, 'targets' | 'offset'>[]): Layer[] {
  const outputs = activations(layers, inputs);
  let errors = outputs.at(-1)!;
  batch.forEach(({ targets, offset = 0 }, i) => targets.forEach((target, k) => {
    const at = i * targets.length + k;
    errors.data[at] = Number.isNaN(target) ? 0 : sigmoid(errors.data[at] + offset) - target;
  }));
  const result: Layer[] = [];
  for (let depth = layers.length - 1; depth >= 0; depth--) {
    const biases = new Float32Array(errors.columns);
    for (let row = 0; row < errors.data.length; row += errors.columns) {
      for (let k = 0; k < biases.length; k++) biases[k] += errors.data[row + k];
    }
    result[depth] = { weights: multiply(transpose(outputs[depth]), errors), biases };
    if (depth === 0) break;
    errors = multiply(errors, transpose(layers[depth].weights));
    const { data } = outputs[depth];
    for (let i = 0; i < data.length; i++) errors.data[i] *= Number(data[i] > 0);
  }
  return result;
}

/** Adam with decoupled weight decay. Returns a function that takes one step. */
function optimiser(values: Float32Array, decay: number): (gradient: Float32Array, rate: number, step: number) => void {
  const [average, square] = [new Float64Array(values.length), new Float64Array(values.length)];
  return (gradient, rate, step) => {
    const size = (rate * Math.sqrt(1 - SQUARE_MOMENTUM ** step)) / (1 - MOMENTUM ** step);
    for (let i = 0; i < values.length; i++) {
      // The tiny term keeps an unused weight's averages from decaying into slow, denormal numbers.
      average[i] += (1 - MOMENTUM) * (gradient[i] + 1e-20 - average[i]);
      square[i] += (1 - SQUARE_MOMENTUM) * (gradient[i] * gradient[i] + 1e-12 - square[i]);
      values[i] -= (size * average[i]) / Math.sqrt(square[i]) + rate * decay * values[i];
    }
  };
}

/** Drawing a heavy example more often is steadier than stepping further for it. */
function drawByWeight(examples: Example[]): (random: Random) => Example {
  const heaviest = examples.reduce((most, { weight }) => Math.max(most, weight), 0);
  return (random) => {
    for (;;) {
      const example = random.pick(examples);
      if (random.next() * heaviest < example.weight) return example;
    }
  };
}

export function trainEnsemble(examples: Example[], recipe: NetworkRecipe, seed: number | string): Ensemble {
  const scaling = standardisation(examples);
  const widths = [scaling.centres.length, ...recipe.hidden, examples[0].targets.length];
  const steps = Math.min(recipe.steps, Math.max(LEAST_STEPS, Math.ceil((MOST_PASSES * examples.length) / BATCH)));
  const draw = drawByWeight(examples);
  return range(recipe.members).map((member) => {
    const random = new Random(`${seed} ${member}`);
    const layers = widths.slice(1).map((width, depth) => {
      const weights = zeros(widths[depth], width);
      weights.data = weights.data.map(() => (0.7 * random.normal()) / Math.sqrt(widths[depth]));
      return { weights, biases: new Float32Array(width) };
    });
    layers.at(-1)!.biases.forEach((_, k, biases) => {
      const usual = mean(examples.map(({ targets }) => targets[k]).filter((target) => !Number.isNaN(target)));
      biases[k] = Math.log((usual + 0.01) / (1.01 - usual));
    });
    const optimisers = layers.map(({ weights, biases }) => [
      optimiser(weights.data, recipe.decay),
      optimiser(biases, 0),
    ]);
    for (let step = 1; step <= steps; step++) {
      const batch = range(BATCH).map(() => draw(random));
      const rate = LEARNING_RATE * Math.min(step / 30, 1 - step / (steps + 1));
      gradients(layers, standardised(scaling, batch.map(({ inputs }) => inputs)), batch).forEach((gradient, depth) => {
        optimisers[depth][0](gradient.weights.data, rate, step);
        optimisers[depth][1](gradient.biases, rate, step);
      });
    }
    return { ...scaling, layers };
  });
}

export const laidOut = (layout: Layout, examples: NamedExample[]): Example[] =>
  examples.map((example) => ({ ...example, inputs: layOut(layout, example.inputs) }));

/** A scorer that reads every input that the examples name. */
export function trainScorer(examples: NamedExample[], recipe: NetworkRecipe, seed: number | string): Scorer {
  const inputs = layoutOf(examples[0].inputs);
  return { inputs, networks: trainEnsemble(laidOut(inputs, examples), recipe, seed) };
}
