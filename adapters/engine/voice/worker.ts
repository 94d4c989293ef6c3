import { VOICE_SAMPLE_RATE } from '../../../core/speech.js';
import type { VoiceOptions } from './files.js';
import { openKokoro, type Synthesise } from './kokoro.js';
import type { Utterance } from './script.js';
import { withWatermark } from './watermark.js';

export interface SpeechJob {
  words: Utterance;
  voice: string;
  speed: number;
  modelFile: string;
  options: VoiceOptions;
}

export type SpeechReply = { samples: Float32Array; usage: NodeJS.ResourceUsage } | { fault: string };

/** 54 dB under full scale, where the voice's weakest consonants have ended. */
const SILENT = 0.002;
const MARGIN_SAMPLES = 0.2 * VOICE_SAMPLE_RATE;

/** The model leaves up to half a second of silence at each end, which would drag in a row of words. */
function trimmed(samples: Float32Array): Float32Array {
  const isSound = (sample: number): boolean => Math.abs(sample) > SILENT;
  const start = Math.max(0, samples.findIndex(isSound) - MARGIN_SAMPLES);
  return samples.subarray(start, samples.findLastIndex(isSound) + MARGIN_SAMPLES);
}

let synthesise: Synthesise | undefined;

async function answer({ words, voice, speed, modelFile, options }: SpeechJob): Promise<SpeechReply> {
  try {
    synthesise ??= await openKokoro(options, modelFile);
    const marked = withWatermark(trimmed(await synthesise(words, voice, speed)), VOICE_SAMPLE_RATE);
    return { samples: marked.map((sample) => Math.max(-1, Math.min(1, sample))), usage: process.resourceUsage() };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

process.on('message', (job: SpeechJob) => void answer(job).then((reply) => process.connected && process.send!(reply)));
process.on('disconnect', () => process.exit());
