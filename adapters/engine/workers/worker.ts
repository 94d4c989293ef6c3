import type { Model } from '../../../core/assess.js';
import { AccentorError } from '../../../core/errors.js';
import { assessRecording } from '../assess-recording.js';
import { openModel } from '../models/prepare.js';
import type { Job, Reply } from './pool.js';

const DEFECTS = [RangeError, TypeError, WebAssembly.RuntimeError];
const models = new Map<string, Model>();

async function answer({ audio, text, model }: Job): Promise<Reply> {
  try {
    if (!models.has(model.id)) models.set(model.id, await openModel(model));
    return { result: await assessRecording(audio, text, models.get(model.id)!) };
  } catch (error) {
    // A defect, unlike a missing file or a full disk, will recur, so it counts as a crash.
    const isDefect = DEFECTS.some((kind) => error instanceof kind);
    const code = error instanceof AccentorError ? error.code : undefined;
    return { fault: { message: (error as Error).message, code, isDefect } };
  }
}

process.on('message', (job: Job) => void answer(job).then((reply) => process.connected && process.send!(reply)));
process.on('disconnect', () => process.exit());
// Ctrl-C and systemd signal every process. The parent decides whether the work in hand is finished first.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
