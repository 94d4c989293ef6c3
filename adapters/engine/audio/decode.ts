import { access, constants, copyFile, mkdtemp, open, readFile, rm, stat } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { AccentorError } from '../../../core/errors.js';
import { megabytes, sizeOfFile } from '../../../core/files.js';
import { MAX_AUDIO_BYTES, MAX_SECONDS, SAMPLE_RATE } from '../../../core/limits.js';
import { convertToWav } from './ffmpeg.js';
import { mixToMono } from './mono.js';

const MAX_FRAMES = MAX_SECONDS * SAMPLE_RATE;
const inTurn = pLimit(availableParallelism());

/**
 * Reads a recording as mono 16 kHz samples in [-1, 1]. The content decides the format, never the name.
 * Throws an `AccentorError`: `audio` for an unreadable file, `limit` for too large a one, `setup` without ffmpeg.
 */
export function decodeAudio(path: string): Promise<Float32Array> {
  return inTurn(async () => {
    const bytes = await sizeOfFile(access(path, constants.R_OK).then(() => stat(path)), 'audio', `recording ${path}`);
    if (bytes === 0) throw new AccentorError('audio', 'The recording is an empty file. Record it again.');
    if (bytes > MAX_AUDIO_BYTES) {
      const message = `The recording is ${megabytes(bytes)}, over the limit of ${megabytes(MAX_AUDIO_BYTES)}.`;
      throw new AccentorError('limit', `${message} Send a shorter one, or save it as mp3, m4a or Ogg.`);
    }
    if (await isPlaylist(path)) {
      throw new AccentorError('audio', 'The file is a playlist, not a recording. Send the recording itself.');
    }
    const { channels, samples } = parseWav(await convertPrivately(path));
    if (samples.length === 0) throw new AccentorError('audio', 'The recording holds no sound. Record it again.');
    if (samples.length > MAX_FRAMES * channels) {
      const message = `The recording is longer than the limit of ${MAX_SECONDS / 60} minutes. Send a shorter one.`;
      throw new AccentorError('limit', message);
    }
    return fitToRange(channels === 1 ? samples : mixToMono(samples));
  });
}

/** Only for a better message: ffmpeg's format whitelist is what keeps playlists out. */
async function isPlaylist(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(16)).finally(() => file.close());
  return /^\s*(#EXTM3U|ffconcat|\[playlist\])/.test(buffer.toString());
}

/** ffmpeg gets a copy under a fixed name: it reads meaning into extensions, a leading '-', ':' and '%'. */
async function convertPrivately(path: string): Promise<Buffer> {
  const folder = await mkdtemp(join(resolve(tmpdir()), 'accentor-'));
  const [input, output] = [join(folder, 'input'), join(folder, 'output')];
  try {
    await copyFile(path, input, constants.COPYFILE_FICLONE);
    // Past the limit, so that a long recording is refused and not cut short.
    await convertToWav(input, output, MAX_FRAMES + SAMPLE_RATE);
    return await readFile(output);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Only for what `convertToWav` writes: no metadata precedes the samples. */
function parseWav(wav: Buffer): { channels: number; samples: Float32Array } {
  const dataChunk = wav.indexOf('data');
  if (dataChunk < 0) return { channels: 1, samples: new Float32Array() };
  const data = wav.subarray(dataChunk + 8);
  // Copied, so that the samples own their buffer and can be transferred to a worker.
  const samples = new Float32Array(data.length >> 2);
  data.copy(new Uint8Array(samples.buffer));
  return { channels: wav.readUInt16LE(22), samples };
}

/** Lossy codecs overshoot and float files have any scale. Scaling keeps the sound; clipping would distort it. */
function fitToRange(samples: Float32Array): Float32Array {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  if (!Number.isFinite(peak)) {
    throw new AccentorError('audio', 'The recording is damaged: some of its samples are not numbers. Record it again.');
  }
  if (peak > 1) for (let i = 0; i < samples.length; i++) samples[i] /= peak;
  return samples;
}
