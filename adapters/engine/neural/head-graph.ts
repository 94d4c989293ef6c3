import { transpose } from '../../../core/math/matrix.js';
import { OnnxGraph } from './onnx.js';
import { safetensors } from './safetensors.js';
import { quantise } from './whisper-layers.js';

/** Training stored the encoder's output in 8 bits, which end this many deviations out. */
export const INPUT_DEVIATIONS = 5;

/**
 * The networks of `recipes/neural/network.py`. It takes the encoder's `hidden` [1, n, width] and gives `output`
 * [2n, columns], a row for each 10 ms: the mean of the heads, and beside it the mean of the ears.
 */
export function buildHead(file: Uint8Array): Uint8Array {
  const { names, weights } = safetensors((start, length) => file.subarray(start, start + length));
  const graph = new OnnxGraph();
  const floats = (name: string): string => graph.constant(weights(name).values, weights(name).shape);
  const scalar = (value: number): string => graph.constant(Float32Array.of(value), []);
  const linear = (name: string, input: string): string => {
    const { shape: [rows, columns], values } = weights(`${name}.weight`);
    const matrix = graph.constant(transpose({ rows, columns, data: values }).data, [columns, rows]);
    return graph.apply('Add', [graph.apply('MatMul', [input, matrix]), floats(`${name}.bias`)]);
  };
  const normalise = (name: string, input: string): string =>
    graph.apply('LayerNormalization', [input, floats(`${name}.weight`), floats(`${name}.bias`)]);
  const swapAxes = (input: string): string => graph.apply('Transpose', [input], { perm: [0, 2, 1] });

  const standardised = graph.apply('Mul', [graph.apply('Sub', ['hidden', floats('centres')]), floats('scales')]);
  const input = graph.apply('Clip', [standardised, scalar(-INPUT_DEVIATIONS), scalar(INPUT_DEVIATIONS)]);
  const prefixes = names
    .filter((name) => name.endsWith('input.weight'))
    .map((name) => name.replace('input.weight', ''));
  /** The widest product by far, and its input was stored in 8 bits for training anyway. */
  const quantisedInput = (member: string): string => {
    const [matrix, [first]] = [weights(`${member}input.weight`), weights(`${member}first`).values];
    const { integers, scales } = quantise(matrix);
    return graph.apply('DynamicQuantizeMatMul', [
      graph.apply('Slice', [input, ...[first, first + matrix.shape[1], 2].map((value) => graph.integers(value))]),
      graph.constant(integers, matrix.shape.toReversed()), graph.constant(scales), '', floats(`${member}input.bias`),
    ]);
  };
  const run = (member: string): string => {
    let state = quantisedInput(member);
    for (let block = 0; names.includes(`${member}convolutions.${block}.weight`); block++) {
      const filters = ['weight', 'bias'].map((part) => floats(`${member}convolutions.${block}.${part}`));
      const normalised = swapAxes(normalise(`${member}norms.${block}`, state));
      const mixed = graph.apply('Conv', [normalised, ...filters], { pads: [1, 1] });
      state = graph.apply('Add', [state, swapAxes(graph.apply('Gelu', [mixed]))]);
    }
    return linear(`${member}output`, normalise(`${member}output_norm`, state));
  };
  const means = [false, true].map((isEar) => prefixes.filter((member) => member.startsWith('ear') === isEar))
    .map((members) => graph.apply('Reshape', [
      graph.apply('Mean', members.map(run)),
      graph.integers(-1, weights(`${members[0]}output.bias`).shape[0] / 2),
    ]));
  return graph.encode(['hidden'], [graph.apply('Concat', means, { axis: 1 }, 'output')]);
}
