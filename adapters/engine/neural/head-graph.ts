import { asProduct, withNeighbours } from './convolution.js';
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
  /** In eight bits, which is several times quicker. `matrix` is [outputs, inputs]. */
  const linear = (name: string, input: string, matrix = weights(`${name}.weight`)): string => {
    const { integers, scales } = quantise(matrix);
    return graph.apply('DynamicQuantizeMatMul',
      [input, graph.constant(integers, matrix.shape.toReversed()), graph.constant(scales), '', floats(`${name}.bias`)]);
  };
  const normalise = (name: string, input: string): string =>
    graph.apply('LayerNormalization', [input, floats(`${name}.weight`), floats(`${name}.bias`)]);

  const standardised = graph.apply('Mul', [graph.apply('Sub', ['hidden', floats('centres')]), floats('scales')]);
  const input = graph.apply('Clip', [standardised, scalar(-INPUT_DEVIATIONS), scalar(INPUT_DEVIATIONS)]);
  const prefixes = names
    .filter((name) => name.endsWith('input.weight'))
    .map((name) => name.replace('input.weight', ''));
  const run = (member: string): string => {
    const [[first], [, width]] = [weights(`${member}first`).values, weights(`${member}input.weight`).shape];
    const read = graph.apply('Slice', [input, ...[first, first + width, 2].map((value) => graph.integers(value))]);
    let state = linear(`${member}input`, read);
    for (let block = 0; names.includes(`${member}convolutions.${block}.weight`); block++) {
      const [name, normalised] = [`${member}convolutions.${block}`, normalise(`${member}norms.${block}`, state)];
      const mixed = linear(name, withNeighbours(graph, normalised), asProduct(weights(`${name}.weight`)));
      state = graph.apply('Add', [state, graph.apply('Gelu', [mixed])]);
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
