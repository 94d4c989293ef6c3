// A convolution over three rows as one matrix product, which the runtime can do in eight bits.
import type { OnnxGraph } from './onnx.js';
import type { Weights } from './safetensors.js';

const WIDTH = 3;
const TO_THE_END = Number.MAX_SAFE_INTEGER;

/** From filters [outputs, inputs, 3] to a matrix [outputs, 3 × inputs], for what `withNeighbours` gives. */
export function asProduct({ shape: [outputs, inputs], values }: Weights): Weights {
  const matrix = new Float32Array(values.length);
  for (let output = 0, from = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) {
      for (let tap = 0; tap < WIDTH; tap++) matrix[(output * WIDTH + tap) * inputs + input] = values[from++];
    }
  }
  return { shape: [outputs, WIDTH * inputs], values: matrix };
}

/** Of `rows` [1, n, columns], each between the row before and the row after it. Beyond the ends are zeros. */
export function withNeighbours(graph: OnnxGraph, rows: string): string {
  const padded = graph.apply('Pad', [rows, graph.integers(0, 1, 0, 0, 1, 0)]);
  const shifted = [-2, -1, TO_THE_END].map((end, start) =>
    graph.apply('Slice', [padded, ...[start, end, 1].map((value) => graph.integers(value))]));
  return graph.apply('Concat', shifted, { axis: 2 });
}
