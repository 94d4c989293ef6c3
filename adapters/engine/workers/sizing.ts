// How many workers a machine has room for.
import { availableParallelism, totalmem } from 'node:os';
import { MINUTE_MS } from '../../../core/durations.js';
import { MEGABYTE } from '../../../core/files.js';
import type { PoolOptions } from './pool.js';

/** A reading up to this long goes to the workers that never load the recogniser, and so stay small and free. */
export const BRIEF_SECONDS = 45;

/** They yield the processor to the others, and are large enough to be worth ending. */
export const LONG_WORKERS: PoolOptions = { niceness: 15, idleMs: 10 * MINUTE_MS };

/** The most that each process takes, in megabytes. The service's own includes its parsers and its cache of speech. */
const MEGABYTES = { service: 600, voice: 1_000, brief: 700, longReading: 1_200, freeSpeech: 2_200 };

export interface Machine {
  cores: number;
  megabytes: number;
}

export interface Load {
  workers: number;
  longWorkers: number;
  freeSpeech: boolean;
  hasVoice: boolean;
}

/** A container's limit counts, where it is the lower. */
export const thisMachine = (): Machine => ({
  cores: availableParallelism(),
  megabytes: Math.floor(Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEGABYTE),
});

const longWorkerSize = (freeSpeech: boolean): number => MEGABYTES[freeSpeech ? 'freeSpeech' : 'longReading'];

/** What is needed when everything is in use at once: each part, and its megabytes. */
export const memoryFor = ({ workers, longWorkers, freeSpeech, hasVoice }: Load): [string, number][] => [
  ['the service', MEGABYTES.service],
  [`workers for short readings (${workers})`, workers * MEGABYTES.brief],
  [`workers for long recordings (${longWorkers})`, longWorkers * longWorkerSize(freeSpeech)],
  ['the model voice', hasVoice ? MEGABYTES.voice : 0],
];

const fitting = (megabytes: number, each: number, most: number): number =>
  Math.max(1, Math.min(most, Math.floor(megabytes / each)));

/** One of each kind for each core, as far as they fit, those for short readings first. Never fewer than one. */
export function sized(wanted: Omit<Load, 'workers' | 'longWorkers'> & Partial<Load>, machine = thisMachine()): Load {
  const room = machine.megabytes - MEGABYTES.service - (wanted.hasVoice ? MEGABYTES.voice : 0);
  const long = longWorkerSize(wanted.freeSpeech);
  const workers = wanted.workers ?? fitting(room - (wanted.longWorkers ?? 1) * long, MEGABYTES.brief, machine.cores);
  const longWorkers = workers === 0 ? 0
    : wanted.longWorkers ?? fitting(room - workers * MEGABYTES.brief, long, workers);
  return { ...wanted, workers, longWorkers };
}

/** For `batch`, where any worker may get any recording. */
export const batchWorkers = (freeSpeech: boolean, { cores, megabytes } = thisMachine()): number =>
  fitting(megabytes - MEGABYTES.service, longWorkerSize(freeSpeech), cores);
