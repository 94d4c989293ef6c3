// Audio for the chat: the model voice, and pieces of the learner's own recording beside it.
import { encodeAudio } from '../../adapters/engine/audio/encode.js';
import { joinSamples } from '../../adapters/engine/voice/voice.js';
import { SAMPLE_RATE } from '../../core/limits.js';
import { VOICE_SAMPLE_RATE, type Speech } from '../../core/speech.js';
import type { Bot } from '../bot.js';
import { digest } from '../store/digest.js';
import type { Clip, OwnAudio } from './message.js';
import type { OutgoingFile } from '../platforms/transport.js';

const NEW_SPEECHES_A_MINUTE = 30;
/** A word cut at its very edges loses the start of a stop, or its release. */
const MARGIN_SECONDS = 0.06;
const FADE_SAMPLES = 0.015 * SAMPLE_RATE;
const LONGEST_OWN_SECONDS = 8;
/** About the model voice's, so that neither sounds better for being louder. */
const PEAK = 0.5 * 32_767;
const LOBES = 6;
const PAUSE = new Float32Array(0.35 * VOICE_SAMPLE_RATE);

export function cutOwnAudio(recording: Float32Array, start: number, end: number): OwnAudio {
  const [from, to] = [Math.max(0, start - MARGIN_SECONDS), Math.min(end, start + LONGEST_OWN_SECONDS) + MARGIN_SECONDS];
  const piece = recording.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
  const gain = PEAK / piece.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0.01);
  const faded = Int16Array.from(piece, (sample, n) =>
    gain * sample * Math.min(1, n / FADE_SAMPLES, (piece.length - n) / FADE_SAMPLES));
  return { samples: Buffer.from(faded.buffer).toString('base64') };
}

const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));

/** By Lanczos interpolation, which keeps the hiss that tells one consonant from another. */
function atVoiceRate({ samples }: OwnAudio): Float32Array {
  const own = new Int16Array(new Uint8Array(Buffer.from(samples, 'base64')).buffer);
  return Float32Array.from({ length: (own.length * VOICE_SAMPLE_RATE) / SAMPLE_RATE }, (_, n) => {
    const at = (n * SAMPLE_RATE) / VOICE_SAMPLE_RATE;
    let sum = 0;
    for (let near = Math.floor(at) - LOBES + 1; near < at + LOBES; near++) {
      sum += (own[near] ?? 0) * sinc(at - near) * sinc((at - near) / LOBES);
    }
    return sum / 32_768;
  });
}

/** Within the learner's allowance. */
export function speakFor({ voice, limits }: Bot, learner: string, speech: Speech): Promise<Float32Array> {
  const who = digest(learner);
  const beforeWork = async (): Promise<void> => {
    if (await limits.use(`speech:${who}`, NEW_SPEECHES_A_MINUTE) > 0) throw new Error('Too much speech was asked for.');
  };
  return voice.speak(speech, { who, beforeWork });
}

/** As mp3, which both platforms play in the chat. */
export async function makeClip(bot: Bot, learner: string, { name, alt, parts }: Clip): Promise<OutgoingFile> {
  const pieces: Float32Array[] = [];
  for (const part of parts) {
    pieces.push('samples' in part ? atVoiceRate(part) : await speakFor(bot, learner, part), PAUSE);
  }
  return { name, alt, type: 'audio/mpeg', data: await encodeAudio(joinSamples(pieces), VOICE_SAMPLE_RATE, 'mp3') };
}
