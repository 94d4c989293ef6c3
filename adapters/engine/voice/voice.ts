import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { MINUTE_MS } from '../../../core/durations.js';
import { MEGABYTE } from '../../../core/files.js';
import { accentsOf } from '../../../core/reference.js';
import { VOICES, type Speech } from '../../../core/speech.js';
import { apartIfLong } from '../workers/apart.js';
import { ensureVoiceFile, ensureVoiceModel, voiceNamed, type VoiceOptions } from './files.js';
import { scriptOf } from './script.js';
import { Speaker } from './speaker.js';
import type { SpeechJob } from './worker.js';

/** Of the voice's own, which is brisk for a learner. */
export const SPEEDS = { normal: 0.9, slow: 0.65 };
/** About 17 minutes of speech. It is kept in memory alone, since a text may be a learner's own. */
const CACHE_BYTES = 96 * MEGABYTE;
const MOST_WAITING = 100;
const RETRY_AFTER_MS = MINUTE_MS;
const FIRST_CHECK_MS = 5_000;

export interface ModelVoiceOptions extends VoiceOptions {
  cacheBytes?: number;
}

export interface Listener {
  /** Listeners take turns, a sentence each, so one long passage keeps nobody waiting for a word. */
  who?: string;
  /** Called once, unless all of the speech is cached. It refuses by throwing. */
  beforeWork?: () => Promise<void>;
  /** What is not yet made is given up. */
  signal?: AbortSignal;
}

export class VoiceBusy extends Error {
  override readonly name = 'VoiceBusy';
}

type Line = Pick<SpeechJob, 'words' | 'voice' | 'speed' | 'accent'>;

export function joinSamples(parts: Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Says prompts, in a process of its own. Nothing is fetched or loaded until something is to be said. */
export class ModelVoice {
  private readonly speaker = new Speaker();
  private readonly cache: LRUCache<string, Float32Array>;
  private readonly inTurn = pLimit(1);
  private readonly lanes = new Map<string, LimitFunction>();
  private readonly files = new Map<string, Promise<string>>();
  private waiting = 0;
  private closed = false;
  private wasAvailable?: boolean;

  constructor(private readonly options: ModelVoiceOptions = {}) {
    const maxSize = options.cacheBytes ?? CACHE_BYTES;
    this.cache = new LRUCache({ maxSize, sizeCalculation: (samples) => Math.max(1, samples.byteLength) });
  }

  /** Whether the voices' own small files can be had, as last known: a hub that hangs must delay no answer. */
  async isAvailable(): Promise<boolean> {
    const check = Promise.all(VOICES.map((name) => this.voiceFile(voiceNamed(name, 'us'))))
      .then(() => true, () => false).then((found) => (this.wasAvailable = found));
    return (this.wasAvailable ??= await Promise.race([check, sleep(FIRST_CHECK_MS, false, { ref: false })]));
  }

  /**
   * Samples at `VOICE_SAMPLE_RATE`. `voice` may also name a file in the folder of voices. Throws an `AccentorError`:
   * `text` or `limit` for the text, and another code when there is no voice.
   */
  async speak({ text, word, voice: name = 'woman', slow, reference = 'us' }: Speech<string>, listener: Listener = {}):
  Promise<Float32Array> {
    const [accent] = accentsOf(reference);
    const [voice, speed] = [voiceNamed(name, accent), SPEEDS[slow ? 'slow' : 'normal']];
    const script = await apartIfLong('adapters/engine/voice/script.js', scriptOf, text, word, accent);
    const lines = script.map((words): Line => ({ words, voice, speed, accent }));
    await this.voiceFile(voice);
    if (!lines.every((line) => this.cache.has(JSON.stringify(line)))) await listener.beforeWork?.();
    const parts: Float32Array[] = [];
    for (const line of lines) parts.push(this.cache.get(JSON.stringify(line)) ?? await this.queue(line, listener));
    return joinSamples(parts);
  }

  close(): void {
    this.closed = true;
    this.speaker.end();
  }

  private voiceFile(voice: string): Promise<string> {
    return this.fetchOnce(`voice ${voice}`, () => ensureVoiceFile(voice, { ...this.options, onDownload: undefined }));
  }

  /** A failure is remembered for a while, so that a hub which refuses is not asked again for each word. */
  private fetchOnce(what: string, fetch: () => Promise<string>): Promise<string> {
    if (!this.files.has(what)) {
      const fetched = fetch();
      fetched.catch(() => setTimeout(() => this.files.delete(what), RETRY_AFTER_MS).unref());
      this.files.set(what, fetched);
    }
    return this.files.get(what)!;
  }

  private async queue(line: Line, { who = '', signal }: Listener): Promise<Float32Array> {
    if (this.waiting >= MOST_WAITING) throw new VoiceBusy('The model voice is busy. Try again in a minute.');
    const lane = this.lanes.get(who) ?? pLimit(1);
    this.lanes.set(who, lane);
    this.waiting++;
    try {
      return await lane(() => this.inTurn(() => this.make(line, signal)));
    } finally {
      if (--this.waiting === 0) this.lanes.clear();
    }
  }

  private async make(line: Line, signal?: AbortSignal): Promise<Float32Array> {
    // A class asks for the same sentence at once.
    const cached = this.cache.get(JSON.stringify(line));
    if (cached) return cached;
    const modelFile = await this.fetchOnce('model', () => ensureVoiceModel(this.options));
    signal?.throwIfAborted();
    if (this.closed) throw new VoiceBusy('The model voice has been shut down.');
    const { voicesDir, cacheDir, hub } = this.options;
    const samples = await this.speaker.say({ ...line, modelFile, options: { voicesDir, cacheDir, hub } });
    this.cache.set(JSON.stringify(line), samples);
    return samples;
  }
}
