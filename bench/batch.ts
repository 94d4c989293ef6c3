// CPU time of the whole of `accentor batch`, against soundswallower aligning the same files' phones.
// The target counts our start-up and decoding, and neither of theirs. It reads the children's time from Linux's /proc.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../adapters/engine/package-files.js';
import { SAMPLE_RATE } from '../core/limits.js';
import { round } from '../core/math/statistics.js';
import type { Utterance } from '../core/training/corpus.js';
import { openAligner, type Aligner } from './aligner.js';
import { corpusSample, cpuSeconds } from './corpus-sample.js';

const FILES = 300;
const TARGET = 1.5;
const TICKS_A_SECOND = 100;

function childSeconds(): number {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)!.split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

async function withChildren(work: () => unknown): Promise<number> {
  const before = childSeconds();
  return await cpuSeconds(work) + childSeconds() - before;
}

function decode(file: string): Float32Array {
  const output = ['-ac', '1', '-ar', String(SAMPLE_RATE), '-f', 'f32le', '-'];
  const bytes = execFileSync('ffmpeg', ['-v', 'error', '-i', file, ...output], { maxBuffer: Infinity });
  return new Float32Array(new Uint8Array(bytes).buffer);
}

const { utterances, model } = await corpusSample(FILES);
let aligner!: Aligner;
const theirs = { starting: await cpuSeconds(async () => (aligner = await openAligner())), decoding: 0, aligning: 0 };
const aligned: Utterance[] = [];
let seconds = 0;
for (const utterance of utterances.filter(aligner.knows)) {
  let samples!: Float32Array;
  const decoding = await withChildren(() => (samples = decode(utterance.audio)));
  // A recording that it gives up on counts for neither side.
  const aligning = await cpuSeconds(() => {
    aligner.alignWords(samples, utterance.text);
    aligner.alignPhones();
  }).catch(() => undefined);
  if (aligning === undefined) continue;
  aligned.push(utterance);
  seconds += samples.length / SAMPLE_RATE;
  theirs.decoding += decoding;
  theirs.aligning += aligning;
}

const folder = mkdtempSync(join(tmpdir(), 'accentor-bench-'));
try {
  const manifest = join(folder, 'manifest.jsonl');
  writeFileSync(manifest, aligned.map(({ id, audio, text }) => JSON.stringify({ id, audio, text })).join('\n'));
  const command = [packageFile('dist/cli/main.js'), 'batch', manifest, '--model', model, '--workers', '1'];
  const ours = await withChildren(() => execFileSync(process.execPath, command, { stdio: ['ignore', 'ignore', 2] }));
  const whole = theirs.starting + theirs.decoding + theirs.aligning;
  const line = (cpu: number): object => ({ 'CPU seconds': round(cpu, 1), 'ours ÷ this': round(ours / cpu, 2) });
  console.log(`${aligned.length} of ${utterances.length} files, ${round(seconds)} seconds. Target: ${TARGET} times.`);
  console.table({
    [`accentor batch, ${model}`]: line(ours),
    'soundswallower, aligning alone': line(theirs.aligning),
    'soundswallower, starting, with ffmpeg for each file': line(whole),
  });
  process.exitCode = ours / theirs.aligning > TARGET ? 1 : 0;
} finally {
  rmSync(folder, { recursive: true });
}
