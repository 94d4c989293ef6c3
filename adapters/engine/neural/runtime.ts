import ort from 'onnxruntime-node';
import type { AcousticModel } from '../../../core/acoustic/model.js';
import { neuralModel, type RunNetwork } from '../../../core/acoustic/neural.js';
import { transpose, type Matrix } from '../../../core/math/matrix.js';
import { buildHead } from './head-graph.js';
import { sessionOptions } from './session-options.js';

// onnxruntime-node is pinned to 1.17.0, the last release whose installation downloads nothing: later ones fetch CUDA
// on Linux. It must be loaded by only one thread of a process, which is why scoring workers are processes.

async function openSession(
  model: string | Uint8Array,
  threads: number,
  input: string,
): Promise<(tensor: ort.Tensor) => Promise<Matrix>> {
  const options = sessionOptions(threads);
  const session = await (typeof model === 'string'
    ? ort.InferenceSession.create(model, options)
    : ort.InferenceSession.create(model, options));
  return async (tensor) => {
    const [{ dims, data }] = Object.values(await session.run({ [input]: tensor }));
    return { rows: dims.at(-2)!, columns: dims.at(-1)!, data: data as Float32Array };
  };
}

/** From mel frames to the tapped layers, a row for each two frames. */
export async function openEncoder(file: string, threads: number): Promise<RunNetwork> {
  const run = await openSession(file, threads, 'mel');
  return (mel) => run(new ort.Tensor(transpose(mel).data, [1, mel.columns, mel.rows]));
}

export async function withHead(encode: RunNetwork, head: Uint8Array, stay: Float32Array): Promise<AcousticModel> {
  const run = await openSession(buildHead(head), 1, 'hidden');
  return neuralModel(async (mel) => {
    const { rows, columns, data } = await encode(mel);
    return run(new ort.Tensor(data, [1, rows, columns]));
  }, stay);
}
