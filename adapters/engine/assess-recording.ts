import { assessSamples, retake } from '../../core/assess.js';
import { AccentorError } from '../../core/errors.js';
import { focused } from '../../core/feedback/focus.js';
import type { Model } from '../../core/model.js';
import type { Reference } from '../../core/reference.js';
import type { Assessment, Failed, Scored } from '../../core/result.js';
import type { Target } from '../../core/skills.js';
import { parsePrompt } from '../../core/text/prompt.js';
import { assessCorrection, assessFreeSpeech } from '../../core/transcript/assess-free.js';
import type { SpeakingTime } from '../../core/transcript/question.js';
import type { Transcriber } from '../../core/transcript/transcribe.js';
import { decodeAudio } from './audio/decode.js';
import { isModelVoice } from './voice/watermark.js';

/** What is asked about a recording. Plain data, so it can be sent to a worker. */
export interface ScoreRequest {
  /** What was read. For free speech it is empty, or else the learner's correction of the transcript. */
  text: string;
  /** Default: `us`. A correction keeps that of its `earlier` result. */
  reference?: Reference;
  free?: boolean;
  /** The result that a correction is of. With it, the recording is not transcribed again. */
  earlier?: Scored;
  /** How long free speech must last. */
  time?: SpeakingTime;
  /** Grade these alone. */
  focus?: Target[];
  /** It may be handed in, so it must not be the model voice's own audio. */
  isGraded?: boolean;
  /** A surface's own limit on a file's length, below the engine's. */
  maxSeconds?: number;
}

/** A fault in the text or the recording becomes a result. Any other is this machine's, and is thrown again. */
export function inputFault(error: unknown): Pick<Failed, 'cause' | 'why'> {
  if (error instanceof AccentorError && (error.code === 'text' || error.code === 'audio' || error.code === 'limit')) {
    return { cause: error.code, why: error.why };
  }
  throw error;
}

/**
 * Assesses a file, or mono 16 kHz samples. A fault in it or in the text gives an `error` result.
 * A fault of this machine, such as a missing ffmpeg, throws: trying again later may succeed.
 * Only free speech needs `transcribe`.
 */
export async function assessRecording(
  audio: string | Float32Array,
  request: ScoreRequest,
  model: Model,
  transcribe?: Transcriber,
): Promise<Assessment> {
  try {
    const { text, reference, time } = request;
    const prompt = request.free ? undefined : parsePrompt(text, reference);
    const samples = typeof audio === 'string' ? await decodeAudio(audio, request.maxSeconds) : audio;
    const result = await (prompt ? assessSamples(samples, prompt, model)
      : request.earlier ? assessCorrection(samples, model, request.earlier, text)
        : assessFreeSpeech(samples, model, transcribe!, { meant: text || undefined, time, reference }));
    const isCopy = request.isGraded && result.status === 'scored' && isModelVoice(samples, result.words);
    if (isCopy) return retake('model-voice', model);
    return request.focus && result.status === 'scored' ? focused(result, request.focus) : result;
  } catch (error) {
    return { status: 'error', model: model.id, ...inputFault(error) };
  }
}
