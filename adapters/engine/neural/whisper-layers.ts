import { range } from '../../../core/math/statistics.js';
import type { OnnxGraph } from './onnx.js';
import type { Weights, WeightSource } from './safetensors.js';

export const HEAD_WIDTH = 64;
/** Seven bits, since processors without VNNI overflow on eight and would then give other scores. */
const LARGEST_WEIGHT = 63;

/** Whole numbers with a scale for each output, transposed for MatMul. */
export function quantise({ shape: [outputs, inputs], values }: Weights): { integers: Int8Array; scales: Float32Array } {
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

/** Adds the parts of Whisper's encoder or decoder to a graph. `weights` answers to names like `layers.0.fc1.weight`. */
export class WhisperLayers {
  constructor(readonly graph: OnnxGraph, private readonly weights: WeightSource) {}

  floats(name: string): string {
    const { values, shape } = this.weights(name);
    return this.graph.constant(values, shape);
  }

  /** A matrix as whole numbers [inputs, outputs], and each output's scale. */
  quantised(name: string): [integers: string, scales: string] {
    const matrix = this.weights(`${name}.weight`);
    const { integers, scales } = quantise(matrix);
    return [this.graph.constant(integers, matrix.shape.toReversed()), this.graph.constant(scales)];
  }

  linear(name: string, input: string, hasBias = true): string {
    const constants = this.quantised(name);
    const bias = hasBias ? ['', this.floats(`${name}.bias`)] : [];
    return this.graph.apply('DynamicQuantizeMatMul', [input, ...constants, ...bias]);
  }

  normalise(name: string, input: string): string {
    return this.graph.apply('LayerNormalization', [input, this.floats(`${name}.weight`), this.floats(`${name}.bias`)]);
  }

  /** The queries, keys and values of a layer's attention to its own input. */
  projections(layer: string, hidden: string): string[] {
    const normalised = this.normalise(`${layer}.self_attn_layer_norm`, hidden);
    return ['q', 'k', 'v'].map((part) => this.linear(`${layer}.self_attn.${part}_proj`, normalised, part !== 'k'));
  }

  /** The second half of a layer, added to `hidden` [1, rows, width]. */
  feedForward(layer: string, hidden: string): string {
    const { graph } = this;
    const expanded = graph.apply('Gelu', [
      this.linear(`${layer}.fc1`, this.normalise(`${layer}.final_layer_norm`, hidden)),
    ]);
    // A few rows grow a hundred times larger than the rest here, and would leave them no precision.
    const peaks = graph.apply('Max', [
      graph.apply('ReduceMax', [expanded], { axes: [2] }),
      graph.constant(Float32Array.of(1)),
    ]);
    const contracted = graph.apply('Mul', [
      this.linear(`${layer}.fc2`, graph.apply('Div', [expanded, peaks]), false),
      peaks,
    ]);
    return graph.apply('Add', [hidden, graph.apply('Add', [contracted, this.floats(`${layer}.fc2.bias`)])]);
  }

  /** The encoder's first step: from [1, 80, 2n] to [1, n, width]. */
  convolutions(mel: string): string {
    const { graph } = this;
    const convolve = (name: string, input: string, stride: number): string => {
      const filters = [this.floats(`${name}.weight`), this.floats(`${name}.bias`)];
      return graph.apply('Gelu', [graph.apply('Conv', [input, ...filters], { pads: [1, 1], strides: [stride] })]);
    };
    return graph.apply('Transpose', [convolve('conv2', convolve('conv1', mel, 1), 2)], { perm: [0, 2, 1] });
  }
}
