// Samples are kept in WORK as 16-bit files: every step hears them, and the made speech exists nowhere else.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { inOrder } from '../../adapters/engine/in-order.js';
import { progressReporter } from '../../cli/terminal.js';
import { clamp } from '../../core/math/statistics.js';
import type { Utterance } from '../../core/training/corpus.js';
import type { Material } from '../../core/training/material.js';

const FULL_SCALE = 32_767;
const DECODED_AHEAD = 4;
export const SEED = 1;

const clipFile = (work: string, id: string): string => join(work, 'clips', `${encodeURIComponent(id)}.pcm`);

/** A step that is interrupted leaves no file that the next run would take for finished. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}

export function writeClip(work: string, id: string, samples: Float32Array): void {
  const whole = new Int16Array(samples.map((value) => Math.round(clamp(value, -1, 1) * FULL_SCALE)));
  writeWhole(clipFile(work, id), new Uint8Array(whole.buffer));
}

export async function readClip(work: string, { id, audio }: Utterance): Promise<Float32Array> {
  if (!existsSync(clipFile(work, id))) writeClip(work, id, await decodeAudio(audio));
  const whole = new Int16Array(new Uint8Array(readFileSync(clipFile(work, id))).buffer);
  return new Float32Array(whole).map((value) => value / FULL_SCALE);
}

export const keptMaterial = (utterances: Utterance[], work: string): Material => ({
  utterances,
  seed: SEED,
  report: progressReporter(),
  listen: (some) =>
    inOrder(some, DECODED_AHEAD, async (one): Promise<[Utterance, Float32Array]> => [one, await readClip(work, one)]),
});
