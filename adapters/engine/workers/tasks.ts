// What a worker process can be asked to do. Each task takes and gives what `structuredClone` can copy.
import type { Assessment, Failed } from '../../../core/result.js';
import { assessRecording, inputFault, type ScoreRequest } from '../assess-recording.js';
import { decodeAudio } from '../audio/decode.js';
import { openModel, type PreparedModel } from '../models/prepare.js';
import { loaded } from './loaded.js';

export interface ScoreJob extends ScoreRequest {
  /** A recording's path, or its samples. */
  audio: string | Float32Array;
  model: PreparedModel;
}

export const TASKS = {
  async assess({ audio, model, ...request }: ScoreJob): Promise<Assessment> {
    return assessRecording(audio, request, await loaded('model', model.id, () => openModel(model)));
  },

  /** What is wrong with a file, if anything, for when there is no text to score it against yet. */
  checkAudio: ({ audio, maxSeconds }: { audio: string; maxSeconds?: number }):
  Promise<Pick<Failed, 'cause' | 'reason'> | undefined> =>
    decodeAudio(audio, maxSeconds).then(() => undefined, inputFault),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
