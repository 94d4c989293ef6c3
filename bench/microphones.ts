// How far the score moves when the same reading comes through another microphone or codec.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { Random } from '../core/math/random.js';
import { mean, round } from '../core/math/statistics.js';
import { withNoise } from '../core/training/degrade.js';
import { corpusSample, createAssessor } from './corpus-sample.js';

/** ffmpeg's options, by the name of the file that they make. */
const CHANGES = {
  'aac.m4a': ['-c:a', 'aac', '-b:a', '64k'],
  'opus-16k.ogg': ['-c:a', 'libopus', '-b:a', '16k'],
  '20-dB-quieter.wav': ['-af', 'volume=-20dB'],
  '2-s-of-silence.wav': ['-af', 'adelay=1000,apad=pad_dur=1'],
  '8-kHz.wav': ['-ar', '8000'],
};
const NOISE = 'white noise at 20 dB SNR';

const { utterances, model } = await corpusSample(80);
const { assess } = await createAssessor({ model });
const dir = mkdtempSync(join(tmpdir(), 'accentor-bench-'));
process.on('exit', () => rmSync(dir, { recursive: true }));

const moves = new Map([...Object.keys(CHANGES), NOISE].map((name): [string, number[]] => [name, []]));
for (const { id, audio, text } of utterances) {
  const scoreOf = async (heard: string | Float32Array): Promise<number> => {
    const result = await assess(heard, text);
    return result.status === 'scored' ? result.score : 0;
  };
  const samples = await decodeAudio(audio);
  const original = await scoreOf(samples);
  const outputs = Object.entries(CHANGES).flatMap(([name, options]) => [...options, join(dir, name)]);
  execFileSync('ffmpeg', ['-loglevel', 'error', '-y', '-i', audio, ...outputs]);
  for (const [name, own] of moves) {
    own.push(await scoreOf(name === NOISE ? withNoise(samples, 20, 0, new Random(id)) : join(dir, name)) - original);
  }
}
console.log(`${model}, ${utterances.length} recordings; a retake counts as 0`);
console.table(Object.fromEntries([...moves].map(([name, own]) =>
  [name, { 'mean size of move': round(mean(own.map(Math.abs)), 1), 'mean move': round(mean(own), 1) }])));
