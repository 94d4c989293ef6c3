import { AccentorError } from '../../../core/errors.js';
import { FfmpegStopped } from '../audio/ffmpeg.js';
import { endWithParent } from './children.js';
import { WorkerFull } from './loaded.js';
import type { Question, Reply } from './pool.js';
import { TASKS } from './tasks.js';

/** Unlike a missing file or a full disk, these may come from the recording itself, so they count as a crash. */
const CRASHES = [RangeError, TypeError, WebAssembly.RuntimeError, FfmpegStopped];

async function answer({ task, input }: Question): Promise<Reply> {
  try {
    return { output: await TASKS[task](input as never) };
  } catch (error) {
    if (error instanceof WorkerFull) return { isFull: true };
    const isCrash = CRASHES.some((kind) => error instanceof kind);
    const code = error instanceof AccentorError ? error.code : undefined;
    return { fault: { message: (error as Error).message, code, isCrash } };
  }
}

process.on('message', (question: Question) =>
  void answer(question).then((reply) => process.connected && process.send!(reply)));
endWithParent();
// Ctrl-C and systemd signal every process. The parent decides whether the work in hand is finished first.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
