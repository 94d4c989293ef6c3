import ffmpeg from 'fluent-ffmpeg';
import { AccentorError } from '../../../core/errors.js';
import { SAMPLE_RATE } from '../../../core/limits.js';
import { installLine } from '../system-packages.mjs';

const DEADLINE_SECONDS = 120;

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

const SUPPORTED = 'Ogg/Opus, WebM, m4a, mp3, wav, flac or amr';

interface Log {
  get(): string;
}
type OnExit = (error: Error | null, stdout?: Log, stderr?: Log) => void;
const NO_LOG: Log = { get: () => '' };

interface CommandInternals {
  _getArguments(): string[];
  _prepare(done: (error: null, args: string[]) => void): void;
  _spawnFfmpeg(args: string[], options: object, onStart: unknown, onExit: OnExit): void;
}

/**
 * fluent-ffmpeg has no option for the child's environment, nor for skipping the two extra ffmpeg runs that list
 * formats and encoders. It is archived and pinned, so its private methods will not move.
 */
function leanCommand(): ffmpeg.FfmpegCommand {
  const command = ffmpeg({ stdoutLines: 200 });
  const internals = command as unknown as CommandInternals;
  const spawn = internals._spawnFfmpeg.bind(command);
  const env = Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]]));
  internals._spawnFfmpeg = (args, options, onStart, onExit) =>
    // When ffmpeg fails to start there are no logs, and the library would crash reading them.
    spawn(args, { ...options, env }, onStart, (error, out = NO_LOG, log = NO_LOG) => onExit(error, out, log));
  internals._prepare = (done) => done(null, internals._getArguments());
  return command;
}

function explain(error: NodeJS.ErrnoException, log: string): Error {
  const unreadable = (message: string): Error => new AccentorError('audio', message, { cause: error });
  if (error.message === 'Cannot find ffmpeg' || error.code === 'ENOENT' || error.code === 'EACCES') {
    const message = 'ffmpeg is needed to read recordings, and was not found. Install it with:';
    return new AccentorError('setup', `${message}\n${installLine(['ffmpeg'])}`, { cause: error });
  }
  // The machine's faults must not be reported to a learner as a bad recording.
  if (!error.message.includes('exited with code') || /No space left|error while loading shared/.test(log)) return error;
  if (/matches no streams/.test(log)) {
    return unreadable('The file has no sound track. Check that the microphone is on, and record again.');
  }
  if (/moov atom not found/.test(log)) {
    return unreadable('The recording is damaged or was not saved completely. Record it again.');
  }
  return unreadable(`The file is damaged, or is not a recording in a supported format (${SUPPORTED}).`);
}

/** The first audio stream of `input`, and nothing else. */
const firstAudioStream = (input: string): ffmpeg.FfmpegCommand =>
  leanCommand()
    .input(input)
    .inputOptions('-nostdin', '-hide_banner', '-nostats', '-threads', '1', '-filter_threads', '1')
    .inputOptions('-protocol_whitelist', 'file', '-format_whitelist', FORMATS.join())
    .inputOptions('-codec_whitelist', DECODERS.join())
    .outputOptions('-map', '0:a:0', '-map_metadata', '-1', '-bitexact');

const toWav = (input: string, maxFrames: number): ffmpeg.FfmpegCommand =>
  firstAudioStream(input)
    // Samples are counted, not timestamps, which jump where a recorder was paused.
    .audioFilters([
      `aformat=sample_fmts=flt:sample_rates=${SAMPLE_RATE}:channel_layouts=mono|stereo`,
      `atrim=end_sample=${maxFrames}`,
    ])
    .audioCodec('pcm_f32le')
    // The count restarts when a stream changes format midway, so the size has a cap of its own.
    .outputOptions('-fs', String(maxFrames * 8 + 4096))
    .format('wav');

/**
 * Writes the first audio stream as a 32-bit float WAV at the engine's rate, in one or two channels. Stops soon after
 * `maxFrames`. File to file, since an m4a with its index last cannot be read from a pipe.
 */
export async function convertToWav(input: string, output: string, maxFrames: number): Promise<void> {
  let [isMp4, isAmr] = [false, false];
  const command = toWav(input, maxFrames).on('stderr', (line) => {
    isMp4 ||= line.startsWith('Input #0, mov');
    isAmr ||= /^ {2}Stream #0:\d+ -> #0:0 \(amr_/.test(line);
  });
  await run(command, output);
  if (!isMp4 || !isAmr) return;
  // Phones pack several AMR frames into each 3GP packet, and ffmpeg 5 silently decodes only the first of them.
  const bareStream = `${output}.amr`;
  await run(firstAudioStream(input).audioCodec('copy').format('amr'), bareStream);
  await run(toWav(bareStream, maxFrames), output);
}

/** For a WAV of our own. The extension of `output` chooses the container. */
export const convertWav = (input: string, output: string, codec: string): Promise<void> =>
  run(firstAudioStream(input).audioCodec(codec).audioBitrate(64), output);

function run(command: ffmpeg.FfmpegCommand, output: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let overdue = false;
    const deadline = setTimeout(() => {
      overdue = true;
      command.kill('SIGKILL');
    }, DEADLINE_SECONDS * 1000);
    command.on('end', () => {
      clearTimeout(deadline);
      resolve();
    });
    command.on('error', (error, _stdout, log) => {
      clearTimeout(deadline);
      if (!overdue) return reject(explain(error, log ?? ''));
      reject(new AccentorError('audio', 'Reading the recording took too long. It may be damaged: record it again.'));
    });
    command.save(output);
  });
}
