// Kokoro as published takes a string of sounds and decides all else. This opens what a teacher needs to set: the time,
// pitch and loudness of each sound, and the levels by which it normalises.
import { OnnxGraph } from '../neural/onnx.js';

/** Which token each 25 ms frame belongs to. */
const ALIGNMENT = '/encoder/Cast_4_output_0';
/** In hertz, two for each frame. */
const PITCH = '/encoder/F0_proj/Conv_output_0';
const LOUDNESS = '/encoder/N_proj/Conv_output_0';
const TWO = '/decoder/decoder/generator/Constant_18_output_0';
/** About an eighth of a second, over which one token's pitch glides into the next one's. */
const GLIDE = 9;

/**
 * Each layer scales its channels by their mean and variance over the utterance. Over one word those are nothing like
 * what it learnt on, and it fills the gap with hisses and vowels. So they are pulled this far towards a sentence's.
 * Pulled all the way, the layers that plan the loudness let a word's last consonant fade to nothing.
 */
const PULL = { planning: 0.6, sounding: 1 };

function steadyLevels(graph: OnnxGraph): { inputs: string[]; outputs: string[] } {
  const means = graph.nodes.filter(({ operator }) => operator === 'ReduceMean').map(({ outputs }) => outputs[0]);
  means.forEach((mean, at) => graph.intercept(mean, `level${at}`, (own) => {
    const pull = graph.constant(Float32Array.of(mean.includes('/generator/') ? PULL.sounding : PULL.planning));
    const gap = graph.apply('Sub', [`usual-${own}`, own]);
    return graph.apply('Add', [own, graph.apply('Mul', [gap, graph.apply('Mul', [pull, 'steadied'])])]);
  }));
  const outputs = means.map((_, at) => `level${at}`);
  return { inputs: ['steadied', ...outputs.map((level) => `usual-${level}`)], outputs };
}

function steerMelody(graph: OnnxGraph): void {
  const overTime = (byToken: string): string => {
    const frames = graph.apply('MatMul', [byToken, ALIGNMENT]);
    const halves = graph.apply('Resize', [frames, '', graph.constant(Float32Array.of(1, 1, 2))]);
    return graph.apply('AveragePool', [halves], { kernel_shape: [GLIDE], pads: [GLIDE >> 1, GLIDE >> 1] });
  };
  graph.intercept(PITCH, 'pitch', (own) =>
    graph.apply('Add', [graph.apply('Mul', [own, overTime('pitchKept')]), overTime('pitchAdded')]));
  graph.intercept(LOUDNESS, 'loudness', (own) => graph.apply('Add', [own, overTime('louder')]));
}

/**
 * `speed`, `pitchKept`, `pitchAdded` and `louder` have a number for each token. A run gives each `level`; given back
 * as `usual-level`, with `steadied` at 1, they steady another run.
 */
export function buildVoice(published: Uint8Array): Uint8Array {
  const graph = new OnnxGraph(published);
  const levels = steadyLevels(graph);
  steerMelody(graph);
  // The runtime's general power is several times slower than a product.
  for (const node of graph.nodes.filter(({ operator, inputs }) => operator === 'Pow' && inputs[1] === TWO)) {
    Object.assign(node, { operator: 'Mul', inputs: [node.inputs[0], node.inputs[0]] });
  }
  return graph.encode(['speed', 'pitchKept', 'pitchAdded', 'louder', ...levels.inputs], ['pitch', ...levels.outputs]);
}
