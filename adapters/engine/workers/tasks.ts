// What a worker process can be asked to do. Each task takes and gives what `structuredClone` can copy.
import { pathToFileURL } from 'node:url';
import type { Assessment, Failed } from '../../../core/result.js';
import { assessRecording, inputFault, type ScoreRequest } from '../assess-recording.js';
import { decodeAudio } from '../audio/decode.js';
import { openModel, type PreparedModel } from '../models/prepare.js';
import type { EncoderOptions } from '../neural/encoder-cache.js';
import { packageFile } from '../package-files.js';
import { prepareRecogniser, type PreparedRecogniser } from '../recogniser/files.js';
import { openTranscriber } from '../recogniser/open.js';
import { loaded } from './loaded.js';

export interface ScoreJob extends ScoreRequest {
  /** A recording's path, or its samples. */
  audio: string | Float32Array;
  model: PreparedModel;
  /** Free speech needs it. */
  recogniser?: PreparedRecogniser;
}

export const TASKS = {
  async assess({ audio, model, recogniser, ...request }: ScoreJob): Promise<Assessment> {
    const opened = await loaded('model', model.id, () => openModel(model));
    const transcribe = recogniser && await loaded('recogniser', recogniser.decoder, () => openTranscriber(recogniser));
    return assessRecording(audio, request, opened, transcribe);
  },

  /** Its first run converts the weights, which would hold up a server's requests for seconds. */
  prepareRecogniser: (options: Pick<EncoderOptions, 'encoderDir'>): Promise<PreparedRecogniser> =>
    prepareRecogniser(options),

  /** What is wrong with a file, if anything, for when there is no text to score it against yet. */
  checkAudio: ({ audio, maxSeconds }: { audio: string; maxSeconds?: number }):
  Promise<Pick<Failed, 'cause' | 'why'> | undefined> =>
    decodeAudio(audio, maxSeconds).then(() => undefined, inputFault),

  /** See `apart`. */
  async call({ module, name, inputs }: { module: string; name: string; inputs: unknown[] }): Promise<unknown> {
    const exported = await import(pathToFileURL(packageFile('dist', module)).href) as Record<string, CallableFunction>;
    return exported[name](...inputs);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
