// What the model voice costs, and how its mark fares: npm run bench:voice -- [CORPUS...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { encodeWav } from '../adapters/engine/audio/wav.js';
import { ensureVoiceModel } from '../adapters/engine/voice/files.js';
import { scriptOf } from '../adapters/engine/voice/script.js';
import { Speaker } from '../adapters/engine/voice/speaker.js';
import { SPEEDS } from '../adapters/engine/voice/voice.js';
import { isModelVoice } from '../adapters/engine/voice/watermark.js';
import { readCorpora } from '../adapters/formats/corpus.js';
import { SAMPLE_RATE } from '../core/limits.js';
import { range } from '../core/math/statistics.js';
import { VOICE_SAMPLE_RATE } from '../core/speech.js';
import installVoices, { VOICES_FOLDER } from '../scripts/test-voices.mjs';

const MOST_CPU_SECONDS_A_SECOND = 0.5;
const MOST_MEGABYTES = 1_024;
const PEOPLE = 200;
const TEXTS = [
  'Ship.', 'Pool.', 'Thorough.', 'Light, right.', 'My mom makes warm milk.', 'Is that your brother?',
  // Long enough to fill the longest breath.
  'The audience applauded the lawyer who had fought for the cause all autumn and the scientist who tried five times ' +
    'to describe the design of her tiny device',
];
const ECHOES = 'highpass=300,aecho=0.8:0.6:7|19|31|53|87:0.5|0.4|0.3|0.25|0.2';
const COPIES: Record<string, string[]> = {
  'as made.wav': [], '32 kbit.opus': ['-b:a', '32k'], '16 kbit.opus': ['-b:a', '16k'], '32 kbit.mp3': ['-b:a', '32k'],
  '48 kbit.m4a': ['-b:a', '48k'], 'telephone.wav': ['-ar', '8000', '-c:a', 'pcm_mulaw'],
  'with echoes.opus': ['-af', ECHOES, '-b:a', '32k'],
};

/** From the first loud sample to the last, as a result's words would be. */
function isMarked(samples: Float32Array): boolean {
  const peak = samples.reduce((most, sample) => Math.max(most, sample), 0);
  const isLoud = (sample: number): boolean => sample > peak / 30;
  const [start, end] = [samples.findIndex(isLoud), samples.findLastIndex(isLoud)].map((at) => at / SAMPLE_RATE);
  return isModelVoice(samples, [{ start, end }]);
}

installVoices();
const options = { voicesDir: VOICES_FOLDER };
const [speaker, modelFile] = [new Speaker(), await ensureVoiceModel(options)];
const cpuSeconds = (): number => (speaker.usage!.userCPUTime + speaker.usage!.systemCPUTime) / 1e6;
const speeches: Float32Array[] = [];
let [cpu, megabytes] = [0, 0];
for (const [voice, speed] of [['af_heart', SPEEDS.normal], ['am_fenrir', SPEEDS.slow]] as const) {
  // Loading the model and a voice happens once in a process's life.
  await speaker.say({ words: ['HH AY1.'], voice, speed, accent: 'us' as const, modelFile, options });
  for (const words of TEXTS.flatMap((text) => scriptOf(text))) {
    const before = cpuSeconds();
    speeches.push(await speaker.say({ words, voice, speed, accent: 'us' as const, modelFile, options }));
    // A process that was replaced counts from nothing, and its loading counts too.
    cpu += cpuSeconds() - (cpuSeconds() > before ? before : 0);
    megabytes = Math.max(megabytes, speaker.usage!.maxRSS / 1_024);
  }
}
speaker.end();
const seconds = speeches.reduce((total, { length }) => total + length, 0) / VOICE_SAMPLE_RATE;
const cost = cpu / seconds;
console.log(`${seconds.toFixed(0)} s of speech: ${cost.toFixed(2)} CPU seconds a second, ${megabytes.toFixed(0)} MB`);
if (cost > MOST_CPU_SECONDS_A_SECOND || megabytes > MOST_MEGABYTES) process.exitCode = 1;

const folder = mkdtempSync(join(tmpdir(), 'accentor-'));
const found = Object.fromEntries(Object.keys(COPIES).map((name) => [name, 0]));
for (const speech of speeches) {
  writeFileSync(join(folder, 'speech.wav'), encodeWav(speech, VOICE_SAMPLE_RATE));
  const outputs = Object.entries(COPIES).flatMap(([name, options]) => [...options, name]);
  execFileSync('ffmpeg', ['-nostdin', '-y', '-loglevel', 'error', '-i', 'speech.wav', ...outputs], { cwd: folder });
  for (const name of Object.keys(COPIES)) found[name] += Number(isMarked(await decodeAudio(join(folder, name))));
}
rmSync(folder, { recursive: true });
console.log(`Of ${speeches.length} utterances, the mark was found in:`, found);

const corpus = process.argv.length > 2 ? await readCorpora(process.argv.slice(2)) : [];
const people = range(Math.min(PEOPLE, corpus.length))
  .map((i, _, all) => corpus[Math.floor(i * corpus.length / all.length)]);
let mistaken = 0;
for (const { audio } of people) mistaken += Number(isMarked(await decodeAudio(audio)));
console.log(`Of ${people.length} recordings of people, it was found in ${mistaken}.`);
if (mistaken > 0) process.exitCode = 1;
