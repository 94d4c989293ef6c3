import type { Accent } from '../../../core/reference.js';
import { VOICE_SAMPLE_RATE } from '../../../core/speech.js';
import { endWithParent } from '../workers/children.js';
import type { VoiceOptions } from './files.js';
import { openKokoro, type Synthesise } from './kokoro.js';
import type { Utterance } from './script.js';
import { withWatermark } from './watermark.js';

export interface SpeechJob {
  words: Utterance;
  voice: string;
  speed: number;
  accent: Accent;
  modelFile: string;
  options: VoiceOptions;
}

export type SpeechReply = { samples: Float32Array; usage: NodeJS.ResourceUsage } | { fault: string };

/** 54 dB under full scale, where the voice's weakest consonants begin. */
const SILENT = 0.002;
const MARGIN_SAMPLES = 0.2 * VOICE_SAMPLE_RATE;

/** The model starts with a third of a second of silence. What it leaves at the end is the pause before the next. */
const trimmed = (samples: Float32Array): Float32Array =>
  samples.subarray(Math.max(0, samples.findIndex((sample) => Math.abs(sample) > SILENT) - MARGIN_SAMPLES));

let synthesise: Synthesise | undefined;

async function answer({ words, voice, speed, accent, modelFile, options }: SpeechJob): Promise<SpeechReply> {
  try {
    synthesise ??= await openKokoro(options, modelFile);
    const marked = withWatermark(trimmed(await synthesise(words, voice, speed, accent)), VOICE_SAMPLE_RATE);
    return { samples: marked.map((sample) => Math.max(-1, Math.min(1, sample))), usage: process.resourceUsage() };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

process.on('message', (job: SpeechJob) => void answer(job).then((reply) => process.connected && process.send!(reply)));
endWithParent();
