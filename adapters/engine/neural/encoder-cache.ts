import { closeSync, openSync, readSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { ensureCached, type HubFile, type HubOptions } from '../hub/cache.js';
import { safetensors, type WeightSource } from './safetensors.js';

/** The header and the encoder. */
export const WHISPER_SMALL: HubFile = {
  repository: 'openai/whisper-small',
  revision: '973afd24965f72e36ca33b3055d56a652f456b4d',
  path: 'model.safetensors',
  ranges: [{ start: 0, end: 55_432 }, { start: 614_378_632, end: 966_995_080 }],
  sha256: 'ca60f0476bb0829ceeb8a76dafc6d918318cd2a08cbcdc0b6688df0e39e09c7c',
};

export interface EncoderOptions extends HubOptions {
  /** A folder with the encoder's `model.safetensors`, used in place of the hub. Default: `ACCENTOR_ENCODER`. */
  encoderDir?: string;
}

/** Raise this when `buildEncoder` changes, so that cached graphs are built again. */
const GRAPH_VERSION = 2;

export const encoderFolder = ({ encoderDir }: EncoderOptions): string | undefined =>
  encoderDir || process.env.ACCENTOR_ENCODER;

/** Builds a graph from a safetensors file, reading one tensor at a time. */
export async function writeGraph(
  weightsFile: string,
  graphFile: string,
  build: (weights: WeightSource) => Uint8Array,
): Promise<void> {
  const descriptor = openSync(weightsFile, 'r');
  try {
    const { weights } = safetensors((start, length) => {
      const bytes = new Uint8Array(length);
      readSync(descriptor, bytes, 0, length, start);
      return bytes;
    });
    await writeFile(graphFile, build(weights), { flush: true });
  } finally {
    closeSync(descriptor);
  }
}

/** The path of the encoder's ONNX graph, made from the published weights the first time and cached from then on. */
export const ensureEncoder = (taps: number[], options: EncoderOptions = {}, source = WHISPER_SMALL): Promise<string> =>
  ensureCached({
    what: 'speech encoder',
    source,
    name: `encoder-${source.sha256.slice(0, 8)}-${taps.join('.')}-v${GRAPH_VERSION}.onnx`,
    folder: encoderFolder(options),
    async convert(weightsFile, graphFile) {
      const { buildEncoder } = await import('./encoder-graph.js');
      const build = (weights: WeightSource): Uint8Array =>
        buildEncoder((name) => weights(`model.encoder.${name}`), taps);
      await writeGraph(weightsFile, graphFile, build);
    },
  }, options);
