import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { codedError } from '../../../core/coded-error.js';
import { AccentorError } from '../../../core/errors.js';
import { MEGABYTE, megabytes, sizeOfFile } from '../../../core/files.js';
import type { Key } from '../../../core/language/types.js';
import { MAX_AUDIO_BYTES, MAX_SECONDS, SAMPLE_RATE } from '../../../core/limits.js';
import { SAMPLE } from '../sample.js';
import { AS_BARE_AMR, asWav, convertFiles, convertStream, lastComplaint, type Conversion } from './ffmpeg.js';
import { mixToMono } from './mono.js';

const SUPPORTED = 'Ogg/Opus, WebM, m4a, mp3, wav, flac or amr';
/** For longer recordings, starting ffmpeg is a small part of the cost. */
const SHORT = { seconds: 30, bytes: 6 * MEGABYTE };
const inTurn = pLimit(availableParallelism());

/** Past the limit, so that a long recording is refused and not cut short. */
const upTo = (seconds: number): string[] => asWav((seconds + 1) * SAMPLE_RATE);

/**
 * Reads a recording as mono 16 kHz samples in [-1, 1]. The content decides the format, never the name.
 * Throws an `AccentorError`: `audio` for an unreadable file, `limit` for too large a one, `setup` without ffmpeg.
 * Any other error is a passing fault of this machine.
 */
export function decodeAudio(path: string, maxSeconds = MAX_SECONDS): Promise<Float32Array> {
  return inTurn(async () => {
    await checkFile(path, MAX_AUDIO_BYTES);
    let conversion = await convert(path, maxSeconds);
    // A file is blamed only if it fails twice, and ffmpeg reads another in between.
    if (!conversion.succeeded) conversion = await checkFfmpeg().then(() => convert(path, maxSeconds));
    if (!conversion.succeeded) throw codedError('audio', damageIn(conversion.log), { formats: SUPPORTED });
    return samplesOf(conversion.outputs[0], maxSeconds);
  });
}

/**
 * The samples that `decodeAudio` would give, from one run of ffmpeg: starting it costs far more than decoding a
 * sentence. A file that is long, or in any doubt, gets `undefined`, and is left for `decodeAudio`.
 */
export async function decodeShortFiles(paths: string[]): Promise<(Float32Array | undefined)[]> {
  const isShort = await Promise.all(paths.map((path) => checkFile(path, SHORT.bytes).then(() => true, () => false)));
  const short = paths.filter((_, index) => isShort[index]);
  const run = short.length > 1 && await inTurn(() => convertFiles(short, upTo(SHORT.seconds))).catch(() => undefined);
  // ffmpeg judges errors by their share of the whole run, so good files would hide a damaged one.
  const isSound = run && run.succeeded && !/\[(error|fatal)\]/.test(run.log);
  const wavs = isSound && !hasPackedAmr(run) && tracksOf(run).length === short.length ? run.outputs : [];
  return isShort.map((wasRead) => {
    const wav = wasRead ? wavs.shift() : undefined;
    try {
      return wav && samplesOf(wav, SHORT.seconds);
    } catch {
      return undefined;
    }
  });
}

async function checkFile(path: string, maxBytes: number): Promise<void> {
  const bytes = await sizeOfFile(access(path, constants.R_OK).then(() => stat(path)), 'audio', `recording ${path}`);
  if (bytes === 0) throw codedError('audio', 'error.audio.empty');
  if (bytes > maxBytes) {
    throw codedError('limit', 'error.audio.tooLarge', { size: megabytes(bytes), limit: megabytes(maxBytes) });
  }
  let start: string | undefined;
  // To its end, since ffmpeg would take a failing disk for the end of the recording.
  for await (const chunk of createReadStream(path)) start ??= (chunk as Buffer).toString('latin1', 0, 16);
  // Only for a better message: ffmpeg's format whitelist is what keeps playlists out.
  if (/^\s*(#EXTM3U|ffconcat|\[playlist\])/.test(start ?? '')) {
    throw codedError('audio', 'error.audio.playlist');
  }
}

/** Phones pack several AMR frames into each 3GP packet, and ffmpeg 5 silently decodes only the first of them. */
const hasPackedAmr = ({ log }: Conversion): boolean =>
  /Input #\d+, mov/.test(log) && /Stream #\d+:\d+ -> #\d+:0 \(amr_/.test(log);

/** The log's line for each audio stream of the inputs. */
const tracksOf = ({ log }: Conversion): string[] =>
  log.split('Stream mapping:')[0].match(/^\[info\] +Stream #\d+:\d+\S*: Audio: .*/gm) ?? [];

async function convert(path: string, maxSeconds: number): Promise<Conversion> {
  const first = await convertFiles([path], upTo(maxSeconds));
  // A screen recorder keeps several tracks, and a player plays the one that is marked.
  const track = Math.max(0, tracksOf(first).findIndex((line) => line.includes('(default)')));
  const direct = track > 0 ? await convertFiles([path], upTo(maxSeconds), track) : first;
  if (!direct.succeeded || !hasPackedAmr(direct)) return direct;
  const bare = await convertFiles([path], AS_BARE_AMR, track);
  return bare.succeeded ? convertStream(bare.outputs[0], upTo(maxSeconds)) : bare;
}

async function checkFfmpeg(): Promise<void> {
  const conversion = await convert(SAMPLE.file, MAX_SECONDS);
  if (conversion.succeeded) return;
  throw new AccentorError('setup', `ffmpeg cannot read the bundled sample. ${lastComplaint(conversion)}`);
}

/** The log only chooses the words, once the file is known to be at fault. */
function damageIn(log: string): Key {
  if (/matches no streams/.test(log)) return 'error.audio.noTrack';
  return /moov atom not found/.test(log) ? 'error.audio.unfinished' : 'error.audio.format';
}

/** Only for what `asWav` writes: no metadata precedes the samples. */
function samplesOf(wav: Buffer, maxSeconds: number): Float32Array {
  const dataChunk = wav.indexOf('data');
  const data = wav.subarray(dataChunk < 0 ? wav.length : dataChunk + 8);
  if (data.length === 0) throw codedError('audio', 'error.audio.silent');
  // Copied, since a typed array must begin at a multiple of its width.
  const samples = new Float32Array(data.length >> 2);
  data.copy(new Uint8Array(samples.buffer));
  const channels = wav.readUInt16LE(22);
  if (samples.length > maxSeconds * SAMPLE_RATE * channels) {
    throw maxSeconds < 120 || maxSeconds % 60
      ? codedError('limit', 'error.audio.overSeconds', { seconds: maxSeconds })
      : codedError('limit', 'error.audio.overMinutes', { minutes: maxSeconds / 60 });
  }
  return fitToRange(channels === 1 ? samples : mixToMono(samples));
}

/** Lossy codecs overshoot and float files have any scale. Scaling keeps the sound; clipping would distort it. */
function fitToRange(samples: Float32Array): Float32Array {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  if (!Number.isFinite(peak)) {
    throw codedError('audio', 'error.audio.notNumbers');
  }
  if (peak > 1) for (let i = 0; i < samples.length; i++) samples[i] /= peak;
  return samples;
}
