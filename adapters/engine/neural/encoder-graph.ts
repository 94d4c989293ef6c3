import { range } from '../../../core/math/statistics.js';
import { OnnxGraph } from './onnx.js';
import type { WeightSource } from './safetensors.js';
import { HEAD_WIDTH, WhisperLayers } from './whisper-layers.js';

const LEAST_VARIANCE = 1e-5;

/** Over many rows, the runtime's own normalisation is several times slower than its parts. */
function standardised(graph: OnnxGraph, rows: string): string {
  const centred = graph.apply('Sub', [rows, graph.apply('ReduceMean', [rows], { axes: [2] })]);
  const squares = graph.apply('ReduceMean', [graph.apply('Mul', [centred, centred])], { axes: [2] });
  const variance = graph.apply('Add', [squares, graph.constant(Float32Array.of(LEAST_VARIANCE))]);
  return graph.apply('Mul', [centred, graph.apply('Reciprocal', [graph.apply('Sqrt', [variance])])]);
}

class EncoderLayers extends WhisperLayers {
  override normalise(name: string, input: string): string {
    const scaled = this.graph.apply('Mul', [standardised(this.graph, input), this.floats(`${name}.weight`)]);
    return this.graph.apply('Add', [scaled, this.floats(`${name}.bias`)]);
  }
}

/**
 * Whisper's encoder up to the deepest of `taps` (layers count from 1), for input of any length.
 * It takes `mel` [1, 80, 2n] and gives `hidden` [1, n, taps × width]: the tapped layers, normalised, side by side.
 */
export function buildEncoder(weights: WeightSource, taps: number[]): Uint8Array {
  const graph = new OnnxGraph();
  const layers = new EncoderLayers(graph, weights);
  const [width] = weights('conv1.bias').shape;

  let hidden = layers.convolutions('mel');
  const frames = graph.apply('Shape', [hidden], { start: 1, end: 2 });
  hidden = graph.apply('Add', [
    hidden,
    graph.apply('Slice', [layers.floats('embed_positions.weight'), graph.integers(0), frames]),
  ]);
  const tapped = range(Math.max(...taps)).flatMap((depth) => {
    const layer = `layers.${depth}`;
    const projections = layers.projections(layer, hidden);
    const attended = graph.apply('MultiHeadAttention', projections, { num_heads: width / HEAD_WIDTH });
    hidden = graph.apply('Add', [hidden, layers.linear(`${layer}.self_attn.out_proj`, attended)]);
    hidden = layers.feedForward(layer, hidden);
    return taps.includes(depth + 1) ? [standardised(graph, hidden)] : [];
  });
  return graph.encode(['mel'], [graph.apply('Concat', tapped, { axis: 2 }, 'hidden')]);
}
