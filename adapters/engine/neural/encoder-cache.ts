import { createHash } from 'node:crypto';
import { closeSync, createReadStream, existsSync, openSync, readSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { AccentorError } from '../../../core/errors.js';
import { downloadRanges, type ByteRange } from './download.js';
import { safetensors } from './safetensors.js';

export interface EncoderSource {
  repository: string;
  revision: string;
  /** The parts of its `model.safetensors` that are needed: the header and the encoder. */
  ranges: ByteRange[];
  /** Of those parts, one after the other. */
  sha256: string;
}

export const WHISPER_SMALL: EncoderSource = {
  repository: 'openai/whisper-small',
  revision: '973afd24965f72e36ca33b3055d56a652f456b4d',
  ranges: [{ start: 0, end: 55_432 }, { start: 614_378_632, end: 966_995_080 }],
  sha256: 'ca60f0476bb0829ceeb8a76dafc6d918318cd2a08cbcdc0b6688df0e39e09c7c',
};

export interface EncoderOptions {
  /** A folder with the encoder's `model.safetensors`, used in place of the hub. Default: `ACCENTOR_ENCODER`. */
  encoderDir?: string;
  /** Default: `ACCENTOR_CACHE`, or `accentor` in the user's cache folder. */
  cacheDir?: string;
  /** Default: `HF_ENDPOINT`, or huggingface.co. */
  hub?: string;
  onDownload?: (doneBytes: number, totalBytes: number) => void;
}

const WEIGHTS_FILE = 'model.safetensors';
/** Raise this when `buildEncoder` changes, so that cached graphs are built again. */
const GRAPH_VERSION = 1;
const DRAFT_PREFIX = 'draft-';
const ABANDONED_MILLISECONDS = 60 * 60 * 1_000;

async function digest(path: string, ranges: ByteRange[] = [{ start: 0, end: Infinity }]): Promise<string> {
  const hash = createHash('sha256');
  for (const { start, end } of ranges) {
    for await (const chunk of createReadStream(path, { start, end: end - 1, highWaterMark: 1 << 20 }))
      hash.update(chunk as Buffer);
  }
  return hash.digest('hex');
}

/** A cached graph's name ends in its own digest, so damage on disk shows. */
async function findCached(cacheDir: string, stem: string): Promise<string | undefined> {
  for (const name of existsSync(cacheDir) ? await readdir(cacheDir) : []) {
    const path = join(cacheDir, name);
    if (name.startsWith(stem) && name === `${stem}${(await digest(path)).slice(0, 16)}.onnx`) return path;
  }
  return undefined;
}

/** A killed process cannot clear up after itself. */
async function removeAbandonedDrafts(cacheDir: string): Promise<void> {
  for (const name of (await readdir(cacheDir)).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
    const changed = await stat(join(cacheDir, name)).then(({ mtimeMs }) => mtimeMs, () => Infinity);
    if (Date.now() - changed > ABANDONED_MILLISECONDS) await rm(join(cacheDir, name), { recursive: true, force: true });
  }
}

async function convert(weightsFile: string, taps: number[], graphFile: string): Promise<void> {
  const { buildEncoder } = await import('./encoder-graph.js');
  const descriptor = openSync(weightsFile, 'r');
  try {
    const { weights } = safetensors((start, length) => {
      const bytes = new Uint8Array(length);
      readSync(descriptor, bytes, 0, length, start);
      return bytes;
    });
    await writeFile(graphFile, buildEncoder((name) => weights(`model.encoder.${name}`), taps), { flush: true });
  } finally {
    closeSync(descriptor);
  }
}

async function obtainWeights(
  source: EncoderSource,
  draft: string,
  { encoderDir, hub, onDownload }: EncoderOptions,
): Promise<string> {
  const path = join(encoderDir ?? draft, WEIGHTS_FILE);
  if (!encoderDir)
    await downloadRanges(
      `${hub}/${source.repository}/resolve/${source.revision}/${WEIGHTS_FILE}`,
      source.ranges,
      path,
      onDownload,
    );
  if (existsSync(path) && await digest(path, source.ranges) === source.sha256) return path;
  if (!encoderDir) throw new AccentorError('download', 'The downloaded speech encoder does not match its checksum.');
  throw new AccentorError(
    'model',
    `${encoderDir} does not hold the ${WEIGHTS_FILE} of ${source.repository} at revision ${source.revision}.`,
  );
}

/** The path of the encoder's ONNX graph, made from the published weights the first time and cached from then on. */
export async function ensureEncoder(
  taps: number[],
  options: EncoderOptions = {},
  source = WHISPER_SMALL,
): Promise<string> {
  const { env } = process;
  const cacheDir =
    options.cacheDir || env.ACCENTOR_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'accentor');
  const stem = `encoder-${source.sha256.slice(0, 8)}-${taps.join('.')}-v${GRAPH_VERSION}-`;
  const cached = await findCached(cacheDir, stem);
  if (cached) return cached;

  const draft = await mkdir(cacheDir, { recursive: true })
    .then(() => mkdtemp(join(cacheDir, DRAFT_PREFIX)))
    .catch((cause: Error) => {
      throw new AccentorError(
        'download',
        `The speech encoder cannot be kept in ${cacheDir} (${cause.message}). Set ACCENTOR_CACHE.`,
        { cause },
      );
    });
  const removeDraft = (): void => rmSync(draft, { recursive: true, force: true });
  process.once('exit', removeDraft);
  try {
    await removeAbandonedDrafts(cacheDir);
    const encoderDir = options.encoderDir || env.ACCENTOR_ENCODER || undefined;
    const hub = (options.hub || env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
    const graph = join(draft, 'encoder.onnx');
    await convert(await obtainWeights(source, draft, { ...options, encoderDir, hub }), taps, graph);
    const path = join(cacheDir, `${stem}${(await digest(graph)).slice(0, 16)}.onnx`);
    await rename(graph, path);
    return path;
  } finally {
    process.off('exit', removeDraft);
    removeDraft();
  }
}
