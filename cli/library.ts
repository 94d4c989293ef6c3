import { assessRecording } from '../adapters/engine/assess-recording.js';
import { openModel, prepareModel, type ModelOptions } from '../adapters/engine/models/prepare.js';
import type { Assessment } from '../core/result.js';

export type { ModelOptions };
export type * from '../core/result.js';
export type { Phone } from '../core/phones.js';
export type { PromptWord } from '../core/text/types.js';
export { AccentorError } from '../core/errors.js';
export { parsePrompt } from '../core/text/prompt.js';
export { averagePaperScores } from '../core/scoring/paper.js';
export { renderSvg } from '../adapters/render/picture.js';
export { svgToPng } from '../adapters/render/png.js';

export interface Assessor {
  /** The name and version that its results carry. */
  readonly model: string;
  /** `audio` is a file's path, or mono 16 kHz samples in [-1, 1]. Unreadable input gives an `error` result. */
  assess(audio: string | Float32Array, text: string): Promise<Assessment>;
}

/** Loads a model, once, for any number of recordings. Scoring runs on the calling thread. */
export async function createAssessor(options: ModelOptions = {}): Promise<Assessor> {
  const model = await openModel(
    await prepareModel({ onNotice: (message) => process.emitWarning(message), ...options }),
  );
  return { model: model.id, assess: (audio, text) => assessRecording(audio, text, model) };
}
