import type { ChildProcess } from 'node:child_process';
import { MINUTE_MS } from '../../../core/durations.js';
import { AccentorError } from '../../../core/errors.js';
import { startChild } from '../workers/children.js';
import type { SpeechJob, SpeechReply } from './worker.js';

/** The model takes 700 MB, and a few seconds to load again. */
const IDLE_MS = 10 * MINUTE_MS;
const DEADLINE_MS = 5 * MINUTE_MS;
/** When both want a core, scoring gets three quarters of it. */
const NICENESS = 5;
/** The runtime keeps the most memory that it ever needed, so a process that has grown this far is replaced. */
const MOST_KILOBYTES = 960 * 1_024;

/** The voice's process, for one job at a time. It starts when needed, and keeps no program alive while it is idle. */
export class Speaker {
  /** What the process had used when it last answered. */
  usage?: NodeJS.ResourceUsage;
  private worker?: ChildProcess;
  private timer?: NodeJS.Timeout;

  async say(job: SpeechJob): Promise<Float32Array> {
    const worker = (this.worker ??= this.start());
    this.endAfter(DEADLINE_MS);
    const reply = await new Promise<SpeechReply>((resolve) => {
      const settle = (answer: SpeechReply): void => {
        worker.off('exit', stopped).off('error', stopped).off('message', settle);
        resolve(answer);
      };
      const stopped = (cause: unknown, signal?: string | null): void =>
        settle({ fault: `Its process stopped (${signal ?? cause}).` });
      worker.on('exit', stopped).on('error', stopped).on('message', settle).send(job);
    });
    this.endAfter(IDLE_MS).unref();
    if ('fault' in reply) throw new AccentorError('model', `The model voice failed. ${reply.fault}`);
    this.usage = reply.usage;
    if (reply.usage.maxRSS > MOST_KILOBYTES) this.end();
    return reply.samples;
  }

  end(): void {
    this.worker?.kill('SIGKILL');
    this.worker = undefined;
  }

  private endAfter(ms: number): NodeJS.Timeout {
    clearTimeout(this.timer);
    return (this.timer = setTimeout(() => this.end(), ms));
  }

  private start(): ChildProcess {
    const worker = startChild('adapters/engine/voice/worker.js', { niceness: NICENESS });
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('exit', forget).on('error', forget);
  }
}
