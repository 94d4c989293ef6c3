import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { decodeAudio, decodeShortFiles } from '../../../../adapters/engine/audio/decode.js';
import { FfmpegStopped } from '../../../../adapters/engine/audio/ffmpeg.js';
import { AccentorError } from '../../../../core/errors.js';
import { MAX_AUDIO_BYTES, MAX_SECONDS, SAMPLE_RATE } from '../../../../core/limits.js';
import { dataPath, describeWithData } from '../../../helpers/data.js';
import { ffmpegFile, synthesise, transcode } from '../../../helpers/speech.js';
import { tempDir, tempFile } from '../../../helpers/temp.js';

const VIDEO = ['-f', 'lavfi', '-i', 'color=size=32x32:rate=5:duration=2'];

let wav: string;
let reference: Float32Array;

beforeAll(async () => {
  wav = synthesise('Think of three things');
  reference = await decodeAudio(wav);
});
afterEach(() => vi.unstubAllEnvs());

const energy = (samples: Float32Array) => samples.reduce((sum, value) => sum + value * value, 0);
const digest = (samples: Float32Array) => createHash('sha256').update(samples).digest('hex');

/** Codecs shift and pad, so loudness and length are compared instead of samples. */
function expectSameSpeech(samples: Float32Array) {
  expect(Math.abs(samples.length - reference.length) / SAMPLE_RATE).toBeLessThan(0.25);
  expect(energy(samples) / energy(reference)).toBeGreaterThan(0.4);
  expect(energy(samples) / energy(reference)).toBeLessThan(2.2);
}

const expectRefusal = (path: string, code: string, message: RegExp) =>
  expect(decodeAudio(path)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

const silence = (seconds: number, name: string, layout = 'mono') =>
  ffmpegFile(name, '-f', 'lavfi', '-i', `anullsrc=r=8000:cl=${layout}`, '-t', String(seconds));

describe('formats', () => {
  it.each([
    ['note.ogg', '-c:a libopus'],
    ['streamed.webm', '-c:a libopus -live 1'],
    ['memo.m4a', '-ar 44100'],
    ['lossless.m4a', '-c:a alac'],
    ['raw.aac', '-ar 32000'],
    ['stereo.mp3', '-ar 44100 -ac 2'],
    ['bare.mp3', '-id3v2_version 0 -write_xing 0'],
    ['phone.wav', '-ar 8000 -c:a pcm_mulaw'],
    ['studio.wav', '-ar 48000 -ac 2 -c:a pcm_s24le'],
    ['surround.wav', '-ac 6'],
    ['take.flac', '-ar 11025'],
    ['take.aiff', '-ar 48000'],
    ['take.caf', '-ar 48000'],
    ['take.wma', '-ar 44100'],
  ])('reads %s (%s)', async (name, options) => {
    expectSameSpeech(await decodeAudio(transcode(wav, name, ...options.split(' '))));
  });

  it.each(['clip.mp4', 'clip.avi'])('reads the sound of %s', async (name) => {
    expectSameSpeech(await decodeAudio(ffmpegFile(name, ...VIDEO, '-i', wav, '-c:v', 'mpeg4')));
  });

  it('gives 16 kHz samples unchanged', async () => {
    const path = transcode(wav, 'plain.wav', '-ar', '16000');
    const raw = new Float32Array(new Uint8Array(readFileSync(transcode(path, 'raw', '-f', 'f32le'))).buffer);
    expect(digest(await decodeAudio(path))).toBe(digest(raw));
  });

  it('reads a large m4a whose index comes last', async () => {
    const path = ffmpegFile('long.m4a', '-f', 'lavfi', '-i', 'anoisesrc=d=10:seed=1', '-c:a', 'alac');
    expect(readFileSync(path).lastIndexOf('moov')).toBeGreaterThan(500_000);
    expect(await decodeAudio(path)).toHaveLength(10 * SAMPLE_RATE);
  });

  it('takes the sound track that is marked as the default, alone and among other files', async () => {
    const tracks = ['-map', '0', '-map', '1', '-disposition:a:0', '0', '-disposition:a:1', 'default'];
    const file = ffmpegFile('screen.mkv', '-i', silence(2, 'mute.wav'), '-i', wav, ...tracks, '-c:a', 'flac');
    expectSameSpeech(await decodeAudio(file));
    expect((await decodeShortFiles([file, wav]))[0]).toBeUndefined();
  });

  it('takes the first sound track, not the one with most channels', async () => {
    const inputs = ['-i', wav, '-i', silence(5, 'quiet.wav', 'stereo')];
    expectSameSpeech(await decodeAudio(ffmpegFile('two.mka', ...inputs, '-map', '0', '-map', '1', '-c:a', 'flac')));
  });

  it('keeps what follows a long pause of the recorder', async () => {
    const path = transcode(wav, 'paused.mka', '-af', "asetpts='PTS+gte(T,0.5)*900/TB'", '-c:a', 'flac');
    expectSameSpeech(await decodeAudio(path));
  });

  it.each(['note.mp3', 'note.txt', 'note.png', '-y.ogg', 'concat:note.ogg', 'take %03d.jpg', 'señal 音.m3u8'])(
    'reads Ogg that is named %s',
    async (name) => {
      expectSameSpeech(await decodeAudio(tempFile(name, readFileSync(transcode(wav, 'note.opus')))));
    },
  );

  it('gives the same samples every time', async () => {
    const path = transcode(wav, 'note.opus', '-ac', '2');
    const runs = await Promise.all([1, 2, 3].map(() => decodeAudio(path)));
    expect(new Set(runs.map(digest)).size).toBe(1);
  });
});

describe('channels and levels', () => {
  it('takes the voice alone when the other channel is loud hiss', async () => {
    const hiss = ['-f', 'lavfi', '-i', 'anoisesrc=a=0.4:r=16000:seed=1', '-filter_complex'];
    const merged = '[0]aresample=16000[voice];[1][voice]join=inputs=2:channel_layout=stereo';
    const samples = await decodeAudio(ffmpegFile('hiss.wav', '-i', wav, ...hiss, merged));
    expect(energy(samples) / energy(reference)).toBeCloseTo(1, 1);
  });

  it.each([
    ['on the left only', 'c0=c0|c1=0*c0'],
    ['on the right only', 'c0=0*c0|c1=c0'],
    ['in opposite phase', 'c0=c0|c1=-1*c0'],
  ])('keeps a voice that is %s', async (_, mix) => {
    const samples = await decodeAudio(transcode(wav, 'stereo.wav', '-af', `pan=stereo|${mix}`));
    expect(energy(samples) / energy(reference)).toBeCloseTo(1, 2);
  });

  it('scales a float file that is out of range, without clipping it', async () => {
    const samples = await decodeAudio(transcode(wav, 'loud.wav', '-af', 'volume=32768', '-c:a', 'pcm_f32le'));
    const peak = reference.reduce((most, value) => Math.max(most, Math.abs(value)));
    expect(samples.every((value, i) => Math.abs(value - reference[i] / peak) < 1e-3)).toBe(true);
  });

  it.each([[NaN, 1], [Infinity, 1], [NaN, 2]])('refuses a sample of %d in %i channels', async (value, channels) => {
    const bytes = readFileSync(transcode(wav, 'float.wav', '-c:a', 'pcm_f32le', '-ac', String(channels)));
    bytes.writeFloatLE(value, bytes.length - 4000);
    await expectRefusal(tempFile('float.wav', bytes), 'audio', /not numbers/);
  });
});

describe('unreadable input', () => {
  it.each<[string, () => string, RegExp]>([
    ['a missing file', () => join(tempDir(), 'gone.ogg'), /gone\.ogg was not found/],
    ['a folder', tempDir, /is a folder/],
    ['an empty file', () => tempFile('note.ogg', ''), /empty/],
    ['a web page', () => tempFile('note.mp3', '<!doctype html><p>Sign in</p>'), /not a recording/],
    ['a format off the list', () => transcode(wav, 'sound.voc'), /supported format/],
    ['a picture', () => ffmpegFile('photo.png', ...VIDEO, '-frames:v', '1'), /not a recording/],
    ['a header without samples', () => silence(0, 'blank.wav'), /no sound/],
    ['video without sound', () => ffmpegFile('mute.mp4', ...VIDEO, '-c:v', 'mpeg4'), /no sound track/],
    ['half an m4a', () => tempFile('memo.m4a', readFileSync(transcode(wav, 'a.m4a')).subarray(0, 5000)), /completely/],
    ['a concat list', () => tempFile('note.ogg', `ffconcat version 1.0\nfile '${wav}'\n`), /playlist/],
    ['an HLS playlist', () => tempFile('a.m3u8', `#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n${wav}\n`), /playlist/],
  ])('refuses %s', (_, make, message) => expectRefusal(make(), 'audio', message));

  it('refuses a named pipe instead of waiting on it', async () => {
    const path = join(tempDir(), 'pipe');
    execFileSync('mkfifo', [path]);
    await expectRefusal(path, 'audio', /not a file/);
  });

  it('gives valid samples or a clear error for any damage', async () => {
    const files = ['a.opus', 'a.m4a', 'a.flac', 'a.wav'].map((name) => readFileSync(transcode(wav, name)));
    const damage = fc.tuple(fc.constantFrom(...files), fc.nat(400), fc.uint8Array({ minLength: 1, maxLength: 200 }));
    const property = fc.asyncProperty(damage, async ([file, offset, bytes]) => {
      const damaged = Buffer.from(file);
      damaged.set(bytes, offset);
      const outcome = await decodeAudio(tempFile('damaged', damaged)).catch((error: Error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(AccentorError);
      else expect(outcome.length > 0 && outcome.every((value) => Math.abs(value) <= 1)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('limits', () => {
  it('reads a recording of exactly the longest length in full', async () => {
    const samples = await decodeAudio(silence(MAX_SECONDS, 'long.flac', 'stereo'));
    expect(samples.length).toBe(MAX_SECONDS * SAMPLE_RATE);
  });

  it.each(['mono', 'stereo'])('refuses a slightly longer one in %s', (layout) =>
    expectRefusal(silence(MAX_SECONDS + 0.1, 'long.flac', layout), 'limit', /10 minutes/));

  it('refuses a file that is too large', async () => {
    const path = tempFile('big.wav', readFileSync(wav));
    truncateSync(path, MAX_AUDIO_BYTES + 1);
    await expectRefusal(path, 'limit', /101 MB, over the limit of 100 MB/);
  });
});

describe('several files in one run', () => {
  it('gives the samples that each gives alone, and leaves out those that are long or in doubt', async () => {
    const good = [['a.opus'], ['a.m4a', '-ac', '2'], ['a.mp3'], ['a.webm'], ['a.flac', '-ar', '8000']]
      .map(([name, ...options]) => transcode(wav, name, ...options));
    const together = await decodeShortFiles([join(tempDir(), 'gone'), silence(31, 'long.flac'), ...good]);
    expect(together.map((samples) => samples && digest(samples)))
      .toEqual([undefined, undefined, ...await Promise.all(good.map(async (path) => digest(await decodeAudio(path))))]);

    const damaged = tempFile('damaged', readFileSync(good[4]).fill(7, 9000, 12_000));
    expect(await decodeShortFiles([good[0], damaged])).toEqual([undefined, undefined]);
  });
});

describe("the machine's faults", () => {
  /** Puts a script in ffmpeg's place. `first` is true in its first run only. */
  function standIn(script: string) {
    const mark = join(tempDir(), 'ran');
    const real = process.env.FFMPEG_PATH ?? 'ffmpeg';
    const path = tempFile('ffmpeg', `#!/bin/sh\nfirst() { mkdir '${mark}'; }\n${script}\nexec '${real}' "$@"`);
    chmodSync(path, 0o755);
    vi.stubEnv('FFMPEG_PATH', path);
  }

  it('says how to install ffmpeg when it is missing', async () => {
    vi.stubEnv('FFMPEG_PATH', '');
    vi.stubEnv('PATH', dirname(tempFile('brew', '')));
    await expectRefusal(wav, 'setup', /\nbrew install ffmpeg$/);
  });

  it('treats an ffmpeg that cannot be started as missing', async () => {
    vi.stubEnv('FFMPEG_PATH', tempFile('ffmpeg', ''));
    await expectRefusal(wav, 'setup', /not found/);
  });

  it('does not blame a file for an ffmpeg that reads nothing, whatever it says', async () => {
    standIn('echo "moov atom not found" >&2; exit 1');
    await expectRefusal(wav, 'setup', /cannot read the bundled sample/);
  });

  it('reads a file that ffmpeg failed on once', async () => {
    standIn('first && exit 1');
    expect(digest(await decodeAudio(wav))).toBe(digest(reference));
  });

  it.each(['TERM', 'INT', 'KILL'])('neither blames nor cuts short a file when SIG%s reaches ffmpeg', async (name) => {
    const long = silence(60, 'long.flac');
    // At the recording's own pace, so that the signal finds it half read.
    standIn(`(sleep 1.5; kill -${name} $$) >&- 2>&- & set -- -re "$@"`);
    await expect(decodeAudio(long)).rejects.toThrow(FfmpegStopped);
  });

  it('starts ffmpeg once, and without our secrets', async () => {
    const log = join(tempDir(), 'log');
    standIn(`echo "token=$BOT_TOKEN" >> '${log}'`);
    vi.stubEnv('BOT_TOKEN', 'made-up');
    await decodeAudio(wav);
    expect(readFileSync(log, 'utf8')).toBe('token=\n');
  });

  it('needs no temporary folder, and no room on any disk', async () => {
    standIn('ulimit -f 0');
    vi.stubEnv('TMPDIR', join(tempDir(), 'missing'));
    expect(digest(await decodeAudio(wav))).toBe(digest(reference));
  });
});

describeWithData('recordings from real devices', () => {
  it.each([
    ['amr-nb.amr', 0.84],
    ['amr-nb-with-video.3gp', 9.67],
    ['chrome-no-duration.webm', 25.5],
    ['iphone-voice-memo.m4a', 1.02],
  ])('reads %s', async (name, seconds) => {
    const samples = await decodeAudio(dataPath('containers', name));
    expect(Math.abs(samples.length / SAMPLE_RATE - seconds)).toBeLessThan(0.1);
    expect(energy(samples)).toBeGreaterThan(0);
  });
});
