import { range } from '../../../core/math/statistics.js';
import { OnnxGraph } from './onnx.js';
import type { Weights, WeightSource } from './safetensors.js';

const HEAD_WIDTH = 64;
/** Seven bits, since processors without VNNI overflow on eight and would then give other scores. */
const LARGEST_WEIGHT = 63;

/** Whole numbers with a scale for each output, transposed for MatMul. */
function quantise({ shape: [outputs, inputs], values }: Weights): { integers: Int8Array; scales: Float32Array } {
  const integers = new Int8Array(values.length);
  const scales = Float32Array.from(range(outputs), (output) => {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    let largest = 1e-12;
    for (let i = 0; i < inputs; i++) largest = Math.max(largest, Math.abs(row[i]));
    for (let i = 0; i < inputs; i++) integers[i * outputs + output] = Math.round((row[i] * LARGEST_WEIGHT) / largest);
    return largest / LARGEST_WEIGHT;
  });
  return { integers, scales };
}

/**
 * Whisper's encoder up to the deepest of `taps` (layers count from 1), for input of any length.
 * `weights` answers to names such as `layers.0.fc1.weight`.
 * It takes `mel` [1, 80, 2n] and gives `hidden` [1, n, taps × width]: the tapped layers, normalised, side by side.
 */
export function buildEncoder(weights: WeightSource, taps: number[]): Uint8Array {
  const graph = new OnnxGraph();
  const floats = (name: string): string => graph.constant(weights(name).values, weights(name).shape);
  const [width] = weights('conv1.bias').shape;
  const linear = (name: string, input: string, hasBias = true): string => {
    const matrix = weights(`${name}.weight`);
    const { integers, scales } = quantise(matrix);
    const constants = [graph.constant(integers, matrix.shape.toReversed()), graph.constant(scales)];
    return graph.apply('DynamicQuantizeMatMul', [
      input,
      ...constants,
      ...(hasBias ? ['', floats(`${name}.bias`)] : []),
    ]);
  };
  const normalise = (name: string, input: string): string =>
    graph.apply('LayerNormalization', [input, floats(`${name}.weight`), floats(`${name}.bias`)]);
  const convolve = (name: string, input: string, stride: number): string => graph.apply('Gelu', [
    graph.apply('Conv', [input, floats(`${name}.weight`), floats(`${name}.bias`)], { pads: [1, 1], strides: [stride] }),
  ]);

  let hidden = graph.apply('Transpose', [convolve('conv2', convolve('conv1', 'mel', 1), 2)], { perm: [0, 2, 1] });
  const frames = graph.apply('Shape', [hidden], { start: 1, end: 2 });
  hidden = graph.apply('Add', [
    hidden,
    graph.apply('Slice', [floats('embed_positions.weight'), graph.integers(0), frames]),
  ]);
  const ones = graph.constant(new Float32Array(width).fill(1));
  const tapped = range(Math.max(...taps)).flatMap((depth) => {
    const layer = `layers.${depth}`;
    const normalised = normalise(`${layer}.self_attn_layer_norm`, hidden);
    const projections = ['q', 'k', 'v'].map((part) =>
      linear(`${layer}.self_attn.${part}_proj`, normalised, part !== 'k'),
    );
    const attended = graph.apply('MultiHeadAttention', projections, { num_heads: width / HEAD_WIDTH });
    hidden = graph.apply('Add', [hidden, linear(`${layer}.self_attn.out_proj`, attended)]);
    const expanded = graph.apply('Gelu', [linear(`${layer}.fc1`, normalise(`${layer}.final_layer_norm`, hidden))]);
    // A few frames grow a hundred times larger than the rest here, and would leave them no precision.
    const peaks = graph.apply('Max', [
      graph.apply('ReduceMax', [expanded], { axes: [2] }),
      graph.constant(Float32Array.of(1)),
    ]);
    const contracted = graph.apply('Mul', [
      linear(`${layer}.fc2`, graph.apply('Div', [expanded, peaks]), false),
      peaks,
    ]);
    hidden = graph.apply('Add', [hidden, graph.apply('Add', [contracted, floats(`${layer}.fc2.bias`)])]);
    return taps.includes(depth + 1) ? [graph.apply('LayerNormalization', [hidden, ones])] : [];
  });
  return graph.encode(['mel'], [graph.apply('Concat', tapped, { axis: 2 }, 'hidden')]);
}
