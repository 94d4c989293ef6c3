// Runs ffmpeg from open files to pipes. Decoding writes nothing, so no full disk can cut a recording short, and no
// killed process leaves one behind.
import { spawn } from 'node:child_process';
import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { AccentorError } from '../../../core/errors.js';
import { SAMPLE_RATE } from '../../../core/limits.js';
import { installLine } from '../system-packages.mjs';

const DEADLINE_MS = 120_000;
/** How ffmpeg exits when it has caught a signal. */
const INTERRUPTED = 255;
/** A damaged file can draw a complaint for every frame. */
const LONGEST_LOG = 1_000_000;

// Playlists and concat lists are absent on purpose: they make ffmpeg open other files.
const FORMATS = ['ogg', 'matroska', 'mov', 'wav', 'w64', 'mp3', 'flac', 'aac', 'amr', 'aiff', 'caf', 'asf', 'avi'];

// Audio only, so that no video or image decoder ever sees an upload.
const DECODERS = [
  'opus', 'libopus', 'vorbis', 'libvorbis', 'speex', 'libspeex', 'flac', 'alac', 'aac', 'libfdk_aac', 'ac3', 'eac3',
  'mp3', 'mp3float', 'mp2', 'mp2float', 'amrnb', 'amrwb', 'wmav1', 'wmav2', 'wmapro', 'wmavoice', 'wmalossless',
  'gsm_ms', 'adpcm_ms', 'adpcm_ima_wav', 'adpcm_ima_qt', 'pcm_alaw', 'pcm_mulaw', 'pcm_u8', 'pcm_s8',
  ...['s16', 's24', 's32', 'f32', 'f64'].flatMap((width) => [`pcm_${width}le`, `pcm_${width}be`]),
];

/** What ffmpeg needs to find its libraries. Tokens and passwords stay behind. */
const INHERITED_VARIABLES = ['PATH', 'LD_LIBRARY_PATH', 'DYLD_LIBRARY_PATH', 'SystemRoot'];

/** ffmpeg was signalled, crashed or hung, which says nothing about the recording. */
export class FfmpegStopped extends Error {
  override readonly name = 'FfmpegStopped';
}

export interface Conversion {
  succeeded: boolean;
  /** One for each input. */
  outputs: Buffer[];
  /** Each line names its level, such as `[error]`. */
  log: string;
}

/** A 32-bit float WAV at the engine's rate, in one or two channels, that stops soon after `maxFrames`. */
export const asWav = (maxFrames: number): string[] => [
  // Samples are counted, not timestamps, which jump where a recorder was paused.
  '-af', `aformat=sample_fmts=flt:sample_rates=${SAMPLE_RATE}:channel_layouts=mono|stereo,`
    + `atrim=end_sample=${maxFrames}`,
  // The count restarts when a stream changes format midway, so the size has a cap of its own.
  '-fs', String(maxFrames * 8 + 4096), '-c:a', 'pcm_f32le', '-f', 'wav',
];

export const AS_BARE_AMR = ['-c:a', 'copy', '-f', 'amr'];

function notStarted(cause: NodeJS.ErrnoException): Error {
  if (cause.code !== 'ENOENT' && cause.code !== 'EACCES') return cause;
  const message = 'ffmpeg is needed to read recordings, and was not found. Install it with:';
  return new AccentorError('setup', `${message}\n${installLine(['ffmpeg'])}`, { cause });
}

async function* beginning(stream: Readable): AsyncGenerator<Buffer> {
  let length = 0;
  for await (const chunk of stream) if ((length += (chunk as Buffer).length) <= LONGEST_LOG) yield chunk as Buffer;
}

interface Ends {
  descriptors?: number[];
  stdin?: Buffer;
  /** In place of the first output's pipe. */
  file?: string;
  /** Which of each input's audio streams, from 0. */
  track?: number;
}

/** The child's descriptors are the usual three, then `descriptors`, then a pipe for each output but the first. */
async function run(addresses: string[], output: string[], { descriptors = [], stdin, file, track = 0 }: Ends = {}):
Promise<Conversion> {
  const pipes = addresses.map((_, index) => (index === 0 ? 1 : 2 + descriptors.length + index));
  const child = spawn(process.env.FFMPEG_PATH || 'ffmpeg', [
    '-nostdin', '-hide_banner', '-nostats', '-loglevel', 'level+info', '-filter_threads', '1',
    ...addresses.flatMap((address) => [
      '-threads', '1', '-protocol_whitelist', stdin ? 'pipe' : 'file', '-format_whitelist', FORMATS.join(),
      '-codec_whitelist', DECODERS.join(), '-i', address,
    ]),
    ...pipes.flatMap((pipe, index) => [
      '-map', `${index}:a:${track}`, '-map_metadata', '-1', '-bitexact', '-flush_packets', '0', ...output,
      file ? `file:${file}` : `pipe:${pipe}`,
    ]),
  ], {
    stdio: [stdin ? 'pipe' : 'ignore', 'pipe', 'pipe', ...descriptors, ...pipes.slice(1).map(() => 'pipe' as const)],
    env: Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]])),
    signal: AbortSignal.timeout(DEADLINE_MS), killSignal: 'SIGKILL',
  });
  const exit = new Promise<number>((done, fail) => child
    .on('error', (error) => fail(error.name === 'AbortError' ? new FfmpegStopped('ffmpeg hung.') : notStarted(error)))
    .on('exit', (code, signal) => (code === null || code === INTERRUPTED
      ? fail(new FfmpegStopped(`ffmpeg was stopped by ${signal ?? 'a signal'}.`)) : done(code))));
  // A child that could not be started may have no streams.
  if (child.pid === undefined) await exit;
  // ffmpeg stops reading once it has enough.
  child.stdin?.on('error', () => {}).end(stdin);
  const [code, log, ...outputs] = await Promise.all(
    [exit, text(beginning(child.stderr!)), ...pipes.map((pipe) => buffer(child.stdio[pipe] as Readable))]);
  return { succeeded: code === 0, outputs, log };
}

/**
 * Converts one audio stream of each file, in one run. ffmpeg gets descriptors, since it reads meaning into a name,
 * and not pipes, since it must seek in an m4a whose index comes last. Windows has no name for a descriptor.
 */
export async function convertFiles(paths: string[], output: string[], track = 0): Promise<Conversion> {
  if (process.platform === 'win32') return run(paths.map((path) => `file:${resolve(path)}`), output, { track });
  const files = [];
  try {
    for (const path of paths) files.push(await open(path));
    return await run(files.map((_, index) => `/dev/fd/${3 + index}`), output,
      { descriptors: files.map(({ fd }) => fd), track });
  } finally {
    await Promise.all(files.map((file) => file.close()));
  }
}

/** Into `file` if one is given, whose extension then chooses the container. */
export const convertStream = (stdin: Buffer, output: string[], file?: string): Promise<Conversion> =>
  run(['pipe:0'], output, { stdin, file });

export const lastComplaint = ({ log }: Conversion): string => log.trim().split('\n').at(-1)!;
