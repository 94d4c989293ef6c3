import { assessSamples, type Model } from '../../core/assess.js';
import { AccentorError } from '../../core/errors.js';
import type { Assessment } from '../../core/result.js';
import { parsePrompt } from '../../core/text/prompt.js';
import { decodeAudio } from './audio/decode.js';

const INPUT_FAULTS = ['text', 'audio', 'limit'];

/**
 * Assesses a file, or mono 16 kHz samples, as a reading of `text`. A fault in either gives an `error` result.
 * A fault of this machine, such as a missing ffmpeg or a full disk, throws: trying again later may succeed.
 */
export async function assessRecording(audio: string | Float32Array, text: string, model: Model): Promise<Assessment> {
  try {
    const prompt = parsePrompt(text);
    return await assessSamples(typeof audio === 'string' ? await decodeAudio(audio) : audio, prompt, model);
  } catch (error) {
    if (!(error instanceof AccentorError && INPUT_FAULTS.includes(error.code))) throw error;
    return { status: 'error', model: model.id, reason: error.message };
  }
}
