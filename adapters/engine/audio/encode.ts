import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { AccentorError } from '../../../core/errors.js';
import { convertStream, lastComplaint } from './ffmpeg.js';
import { encodeWav } from './wav.js';

const CODECS = { mp3: 'libmp3lame', ogg: 'libopus', m4a: 'aac', flac: 'flac' };
export type AudioFormat = 'wav' | keyof typeof CODECS;

export async function encodeAudio(samples: Float32Array, sampleRate: number, format: AudioFormat): Promise<Buffer> {
  const wav = encodeWav(samples, sampleRate);
  if (format === 'wav') return wav;
  const folder = await mkdtemp(join(resolve(tmpdir()), 'accentor-'));
  const output = join(folder, `output.${format}`);
  try {
    const conversion = await convertStream(wav, ['-c:a', CODECS[format], '-b:a', '64k'], output);
    if (!conversion.succeeded) throw new Error(`ffmpeg could not write ${format}. ${lastComplaint(conversion)}`);
    return await readFile(output);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Lets a command refuse a bad destination before it spends time on the audio. */
export async function checkAudioPath(path: string): Promise<AudioFormat> {
  const format = extname(path).slice(1).toLowerCase();
  if (format !== 'wav' && !Object.hasOwn(CODECS, format)) {
    throw new AccentorError('usage', `The name must end in .wav, .mp3, .ogg, .m4a or .flac, and ${path} does not.`);
  }
  if (!await stat(dirname(path)).then((found) => found.isDirectory(), () => false)) {
    throw new AccentorError('usage', `The audio cannot be saved: there is no folder ${dirname(path)}.`);
  }
  return format as AudioFormat;
}

/** The extension of `path` chooses the format. */
export async function writeAudio(samples: Float32Array, sampleRate: number, path: string): Promise<void> {
  await writeFile(path, await encodeAudio(samples, sampleRate, await checkAudioPath(path))).catch((cause: Error) => {
    throw new AccentorError('usage', `The audio cannot be saved: ${cause.message}`, { cause });
  });
}
