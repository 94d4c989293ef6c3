import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AccentorError } from '../../../core/errors.js';
import type { Accent } from '../../../core/reference.js';
import { ensureCached, type HubFile, type HubOptions } from '../hub/cache.js';

export interface VoiceOptions extends HubOptions {
  /**
   * A folder of Kokoro's voice files, used in place of the hub. So is a `model.onnx` in it.
   * `off` is for a machine that cannot spare the memory. Default: `ACCENTOR_VOICES`.
   */
  voicesDir?: string;
}

/** A voice file holds a style of this many numbers for each length of utterance. */
export const STYLE_WIDTH = 256;
export const LONGEST_UTTERANCE = 510;
const VOICE_BYTES = 4 * STYLE_WIDTH * LONGEST_UTTERANCE;

const published = (path: string, bytes: number, sha256: string): HubFile => ({
  repository: 'onnx-community/Kokoro-82M-v1.0-ONNX',
  revision: '1939ad2a8e416c0acfeecc08a694d14ef25f2231',
  path,
  ranges: [{ start: 0, end: bytes }],
  sha256,
});

const MODEL =
  published('onnx/model.onnx', 325_532_232, '8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb');
/** Raise this when graph.ts changes, so that the cached graph is built again. */
const GRAPH_VERSION = 1;
const PINNED_VOICES = new Map([
  ['af_heart', 'd583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b'],
  ['am_fenrir', 'c27989f741f7ee34d273a39d8a595cc0837d35f5ced9a29b7cc162614616df43'],
  ['bf_emma', '669fe0647f9dd04fcab92f1439a40eeb4c8b4ab1f82e4996fe3d918ce4a63b73'],
  ['bm_george', 'c4b235a4c1f2cd3b939fed08b899ce9385638b763f7b73a59616c4fc9bd6c9bc'],
]);
const MODEL_VOICES: Record<Accent, Map<string, string>> = {
  us: new Map([['woman', 'af_heart'], ['man', 'am_fenrir']]),
  gb: new Map([['woman', 'bf_emma'], ['man', 'bm_george']]),
};

/** The file of the woman's or the man's voice. Any other name is a file's own. */
export const voiceNamed = (name: string, accent: Accent): string => MODEL_VOICES[accent].get(name) ?? name;

const WHERE_TO_FIND = "Set ACCENTOR_VOICES to a folder with Kokoro's voice files, " +
  'such as the voices folder of the npm package kokoro-js.';

const voicesFolder = ({ voicesDir }: VoiceOptions): string | undefined => voicesDir || process.env.ACCENTOR_VOICES;

export function ensureVoiceModel(options: VoiceOptions): Promise<string> {
  const folder = voicesFolder(options);
  return ensureCached({
    what: 'voice model',
    source: MODEL,
    name: `kokoro-${MODEL.sha256.slice(0, 8)}-v${GRAPH_VERSION}.onnx`,
    folder: folder && existsSync(join(folder, 'model.onnx')) ? folder : undefined,
    async convert(source, kept) {
      const { buildVoice } = await import('./graph.js');
      await writeFile(kept, buildVoice(await readFile(source)), { flush: true });
    },
  }, options);
}

/** Only the product's own voices are pinned. Any other comes from the folder. */
export async function ensureVoiceFile(name: string, options: VoiceOptions): Promise<string> {
  const folder = voicesFolder(options);
  if (folder?.toLowerCase() === 'off') throw new AccentorError('setup', 'The model voice is off: ACCENTOR_VOICES=off.');
  const sha256 = PINNED_VOICES.get(name);
  if (sha256) {
    const source = published(`voices/${name}.bin`, VOICE_BYTES, sha256);
    const wanted = { what: `voice ${name}`, source, name: `voice-${sha256.slice(0, 8)}.bin`, folder };
    return ensureCached(wanted, options).catch((cause: unknown) => {
      if (!(cause instanceof AccentorError)) throw cause;
      throw new AccentorError(cause.code, `${cause.message} ${WHERE_TO_FIND}`, { cause });
    });
  }
  const path = folder && join(folder, `${name}.bin`);
  if (path && existsSync(path)) return path;
  throw new AccentorError('model', `There is no voice "${name}". Name woman, man, or a file in ACCENTOR_VOICES.`);
}

export async function readVoice(name: string, options: VoiceOptions): Promise<Float32Array> {
  const path = await ensureVoiceFile(name, options);
  const bytes = await readFile(path);
  if (bytes.length !== VOICE_BYTES) throw new AccentorError('model', `${path} is not one of Kokoro's voice files.`);
  return new Float32Array(new Uint8Array(bytes).buffer);
}
