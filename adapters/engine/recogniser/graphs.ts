import { range } from '../../../core/math/statistics.js';
import { OnnxGraph } from '../neural/onnx.js';
import type { WeightSource } from '../neural/safetensors.js';
import { HEAD_WIDTH, WhisperLayers } from '../neural/whisper-layers.js';

// Keys are [heads, 64, rows] and values [heads, rows, 64], so that a step of decoding rearranges neither.

export const LAYERS = 12;
export const HEADS = 12;
const [FLOAT, INT64] = [1, 7];

/** The names of each layer's keys and values: of the audio, of the tokens so far, or of those and the new ones. */
export const memoryNames = (kind: 'audio' | 'past' | 'present'): string[] =>
  range(LAYERS).flatMap((depth) => [`${kind}Keys${depth}`, `${kind}Values${depth}`]);

const whole = (graph: OnnxGraph, input: string): string => graph.apply('Cast', [input], { to: INT64 });

const byHead = (graph: OnnxGraph, rows: string, perm: number[], name?: string): string =>
  graph.apply('Transpose', [graph.apply('Reshape', [rows, graph.integers(-1, HEADS, HEAD_WIDTH)])], { perm }, name);
const asKeys = (graph: OnnxGraph, rows: string, name?: string): string => byHead(graph, rows, [1, 2, 0], name);
const asValues = (graph: OnnxGraph, rows: string, name?: string): string => byHead(graph, rows, [1, 0, 2], name);

/** `bias` is added to the logits of attention. */
function attend(graph: OnnxGraph, queries: string, keys: string, values: string, bias: string): string {
  const scaled = graph.apply('Mul', [asValues(graph, queries), graph.constant(Float32Array.of(HEAD_WIDTH ** -0.5))]);
  const shares = graph.apply('Softmax', [graph.apply('Add', [graph.apply('MatMul', [scaled, keys]), bias])]);
  const rows = graph.apply('Transpose', [graph.apply('MatMul', [shares, values])], { perm: [1, 0, 2] });
  return graph.apply('Reshape', [rows, graph.integers(1, -1, HEADS * HEAD_WIDTH)]);
}

const within = (weights: WeightSource, part: string): WeightSource => (name) => weights(`model.${part}.${name}`);

/**
 * The whole encoder, and the decoder's view of its output. It takes `mel` [1, 80, 2n] and, for each row to work on,
 * its frame of those n (`frames`), its place in Whisper's 30 seconds (`places`) and the logarithm of how many places
 * it stands for (`audioBias`). It gives the audio's keys and values.
 */
export function buildListener(weights: WeightSource): Uint8Array {
  const graph = new OnnxGraph();
  const [encoder, decoder] = ['encoder', 'decoder'].map((part) => new WhisperLayers(graph, within(weights, part)));
  let hidden = graph.apply('Add', [
    graph.apply('Gather', [encoder.convolutions('mel'), whole(graph, 'frames')], { axis: 1 }),
    graph.apply('Gather', [encoder.floats('embed_positions.weight'), whole(graph, 'places')]),
  ]);
  for (const depth of range(LAYERS)) {
    const layer = `layers.${depth}`;
    const [queries, keys, values] = encoder.projections(layer, hidden);
    const attended = attend(graph, queries, asKeys(graph, keys), asValues(graph, values), 'audioBias');
    hidden = graph.apply('Add', [hidden, encoder.linear(`${layer}.self_attn.out_proj`, attended)]);
    hidden = encoder.feedForward(layer, hidden);
  }
  const audio = encoder.normalise('layer_norm', hidden);
  const names = memoryNames('audio');
  for (const depth of range(LAYERS)) {
    asKeys(graph, decoder.linear(`layers.${depth}.encoder_attn.k_proj`, audio, false), names[2 * depth]);
    asValues(graph, decoder.linear(`layers.${depth}.encoder_attn.v_proj`, audio), names[2 * depth + 1]);
  }
  return graph.encode(['mel', 'frames', 'places', 'audioBias'], names);
}

/**
 * The decoder, for any number of new `tokens` at their `places`. `mask` [new, past + new] says which tokens each may
 * see, so that one run can try many continuations of one past. It gives `chances` [1, new, vocabulary], the
 * log-probabilities of the next token after `tokenBias` is added, and the present keys and values.
 */
export function buildDecoder(weights: WeightSource): Uint8Array {
  const graph = new OnnxGraph();
  const decoder = new WhisperLayers(graph, within(weights, 'decoder'));
  const [audio, past, present] = (['audio', 'past', 'present'] as const).map(memoryNames);
  const [embeddings, scales] = decoder.quantised('embed_tokens');
  const tokens = whole(graph, 'tokens');
  const columns = graph.apply('Mul', [
    graph.apply('Cast', [graph.apply('Gather', [embeddings, tokens], { axis: 1 })], { to: FLOAT }),
    graph.apply('Gather', [scales, tokens]),
  ]);
  let hidden = graph.apply('Add', [
    graph.apply('Unsqueeze', [graph.apply('Transpose', [columns], { perm: [1, 0] }), graph.integers(0)]),
    graph.apply('Gather', [decoder.floats('embed_positions.weight'), whole(graph, 'places')]),
  ]);
  for (const depth of range(LAYERS)) {
    const [layer, k, v] = [`layers.${depth}`, 2 * depth, 2 * depth + 1];
    const [queries, keys, values] = decoder.projections(layer, hidden);
    graph.apply('Concat', [past[k], asKeys(graph, keys)], { axis: 2 }, present[k]);
    graph.apply('Concat', [past[v], asValues(graph, values)], { axis: 1 }, present[v]);
    const recalled = attend(graph, queries, present[k], present[v], 'mask');
    hidden = graph.apply('Add', [hidden, decoder.linear(`${layer}.self_attn.out_proj`, recalled)]);

    const normalised = decoder.normalise(`${layer}.encoder_attn_layer_norm`, hidden);
    const asked = decoder.linear(`${layer}.encoder_attn.q_proj`, normalised);
    const heard = attend(graph, asked, audio[k], audio[v], 'audioBias');
    hidden = graph.apply('Add', [hidden, decoder.linear(`${layer}.encoder_attn.out_proj`, heard)]);
    hidden = decoder.feedForward(layer, hidden);
  }
  const logits = graph.apply('DynamicQuantizeMatMul', [decoder.normalise('layer_norm', hidden), embeddings, scales]);
  graph.apply('LogSoftmax', [graph.apply('Add', [logits, 'tokenBias'])], {}, 'chances');
  return graph.encode(['tokens', 'places', 'mask', 'tokenBias', 'audioBias', ...audio, ...past],
    ['chances', ...present]);
}
