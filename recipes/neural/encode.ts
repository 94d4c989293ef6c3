import { appendFileSync, existsSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../adapters/engine/models/folder.js';
import { INPUT_DEVIATIONS } from '../../adapters/engine/neural/head-graph.js';
import { encoderInput, windows, type RunNetwork } from '../../core/acoustic/neural.js';
import { MEL_STEP } from '../../core/features/log-mel.js';
import { prepareSignal } from '../../core/features/signal.js';
import { fromRows, rowOf, rowsOf, zeros, type Matrix } from '../../core/math/matrix.js';
import { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { versionsOf } from '../../core/training/degrade.js';
import type { Material } from '../../core/training/material.js';
import { singleGaussian } from '../../core/training/mixture-training.js';

// The frozen encoder's output is kept as standardised bytes in `features.bin`. `takes.jsonl` has a line for each window
// that was encoded, and `scaling.json` the standardisation.

interface Take {
  id: string;
  /** Of the window's mel frames. */
  digest: string;
  degraded: boolean;
  speed: number;
  /** The window's start, in 10 ms frames from the recording's. */
  offset: number;
  row: number;
  rows: number;
}

type Scaling = Record<'centres' | 'scales', number[]>;

const SCALING_RECORDINGS = 40;
const MIDDLE_BYTE = 127.5;

const digestOf = ({ data }: Matrix): string => sha256(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
const readScaling = (work: string): Scaling => JSON.parse(readFileSync(join(work, 'scaling.json'), 'utf8')) as Scaling;

function readTakes(work: string): Map<string, Take> {
  const lines = readFileSync(join(work, 'takes.jsonl'), 'utf8').split('\n').filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line) as Take).map((take) => [take.digest, take]));
}

function melWindows(samples: Float32Array): { mel: Matrix; offset: number }[] {
  const signal = prepareSignal(samples);
  const { mel, margin } = encoderInput(signal.samples);
  const first = Math.round(signal.offset / MEL_STEP) - margin;
  return windows(mel.rows - (mel.rows % 2))
    .map(({ start, end }) => ({ mel: rowsOf(mel, start, end), offset: first + start }));
}

async function startStore(material: Material, encode: RunNetwork, work: string): Promise<void> {
  const chosen = new Random(material.seed).shuffled(material.utterances).slice(0, SCALING_RECORDINGS);
  const sample: Float32Array[] = [];
  for await (const [, samples] of material.listen(chosen)) {
    const frames = await encode(melWindows(samples)[0].mel);
    sample.push(...range(frames.rows).map((t) => rowOf(frames, t)));
  }
  const { means, variances } = singleGaussian(fromRows(sample));
  const scales = variances.data.map((variance) => 1 / Math.sqrt(variance));
  for (const file of ['features.bin', 'takes.jsonl']) writeFileSync(join(work, file), '');
  writeFileSync(join(work, 'scaling.json'), JSON.stringify({ centres: [...means.data], scales: [...scales] }));
}

/** Encodes every version of every recording. After an interruption it goes on where it stopped. */
export async function writeFeatures(material: Material, encode: RunNetwork, work: string): Promise<void> {
  if (!existsSync(join(work, 'scaling.json'))) await startStore(material, encode, work);
  const [{ centres, scales }, stored] = [readScaling(work), readTakes(work)];
  const features = join(work, 'features.bin');
  let done = 0;
  for await (const [utterance, samples] of material.listen(material.utterances)) {
    for (const { degraded, speed, samples: version } of versionsOf(utterance, samples, material.seed)) {
      for (const { mel, offset } of melWindows(version)) {
        const digest = digestOf(mel);
        if (stored.has(digest)) continue;
        const { rows, columns, data } = await encode(mel);
        const bytes = new Uint8ClampedArray(data.length);
        for (let at = 0; at < bytes.length; at += columns) {
          for (let k = 0; k < columns; k++) {
            bytes[at + k] = MIDDLE_BYTE * (1 + ((data[at + k] - centres[k]) * scales[k]) / INPUT_DEVIATIONS);
          }
        }
        const row = statSync(features).size / columns;
        const take: Take = { id: utterance.id, digest, degraded, speed, offset, row, rows };
        appendFileSync(features, new Uint8Array(bytes.buffer));
        appendFileSync(join(work, 'takes.jsonl'), `${JSON.stringify(take)}\n`);
      }
    }
    material.report('Encoding', ++done, material.utterances.length);
  }
}

/** Answers from what `writeFeatures` stored, and runs `encode` only on a window that is not there. */
export function storedEncoder(encode: RunNetwork, work: string): RunNetwork {
  const [{ centres, scales }, stored] = [readScaling(work), readTakes(work)];
  const features = openSync(join(work, 'features.bin'), 'r');
  const steps = scales.map((scale) => INPUT_DEVIATIONS / MIDDLE_BYTE / scale);
  return async (mel) => {
    const take = stored.get(digestOf(mel));
    if (!take) return encode(mel);
    const frames = zeros(take.rows, centres.length);
    const bytes = new Uint8Array(frames.data.length);
    readSync(features, bytes, 0, bytes.length, take.row * frames.columns);
    for (let at = 0; at < bytes.length; at += frames.columns) {
      for (let k = 0; k < frames.columns; k++) {
        frames.data[at + k] = centres[k] + (bytes[at + k] - MIDDLE_BYTE) * steps[k];
      }
    }
    return frames;
  };
}
