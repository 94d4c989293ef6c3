import type { ChildProcess } from 'node:child_process';
import pLimit, { type LimitFunction } from 'p-limit';
import { AccentorError, type ErrorCode } from '../../../core/errors.js';
import { MINUTE_MS } from '../../../core/durations.js';
import { startChild, type ChildOptions } from './children.js';
import type { TaskInput, TaskName, TaskOutput } from './tasks.js';

export interface Question {
  task: TaskName;
  input: unknown;
}

export type Reply =
  { output: unknown } | { isFull: true } | { fault: { message: string; code?: ErrorCode; isCrash: boolean } };

/** Many times what the longest recording takes. */
const DEADLINE_MS = 30 * MINUTE_MS;

export interface PoolOptions extends ChildOptions {
  deadlineMs?: number;
  /** A worker that has had no task for this long ends, and gives its memory back. */
  idleMs?: number;
}

/** The worker's process ended, hung or met a defect in the middle of a job. */
export class WorkerStopped extends Error {
  override readonly name = 'WorkerStopped';
}

/** Runs tasks in worker processes, one at a time in each. They start when needed, and again if they die. */
export class WorkerPool {
  private readonly inTurn: LimitFunction;
  private readonly workers = new Set<ChildProcess>();
  /** Each with the timer that ends it, the last used last. */
  private readonly idle = new Map<ChildProcess, NodeJS.Timeout | undefined>();
  private closed = false;

  /** A pool of size 0 is given no jobs by the queue. */
  constructor(readonly size: number, private readonly options: PoolOptions = {}) {
    this.inTurn = pLimit(Math.max(1, size));
  }

  /** Runs one of `TASKS`. Rejects with the task's `AccentorError`, or with `WorkerStopped` after a crash. */
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    return this.inTurn(async (): Promise<TaskOutput<Name>> => {
      for (;;) {
        if (this.closed) throw new WorkerStopped('The workers have been shut down.');
        const worker = [...this.idle.keys()].at(-1) ?? this.start();
        this.wake(worker);
        const reply = await this.ask(worker, { task, input });
        if ('isFull' in reply) {
          worker.kill('SIGKILL');
          continue;
        }
        if (this.workers.has(worker)) this.rest(worker);
        if ('output' in reply) return reply.output as TaskOutput<Name>;
        const { code, message, isCrash } = reply.fault;
        if (isCrash) throw new WorkerStopped(`The engine failed: ${message}`);
        throw code ? new AccentorError(code, message) : new Error(message);
      }
    });
  }

  /** Ends the workers now. Jobs that are running or waiting reject with `WorkerStopped`. */
  close(): void {
    this.closed = true;
    for (const worker of this.workers) {
      // Waited for, or its CPU time would be missing from this program's.
      worker.ref();
      worker.kill('SIGKILL');
    }
  }

  private wake(worker: ChildProcess): void {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
  }

  private rest(worker: ChildProcess): void {
    const end = (): void => {
      this.wake(worker);
      worker.kill('SIGKILL');
    };
    const { idleMs } = this.options;
    this.idle.set(worker, idleMs === undefined ? undefined : setTimeout(end, idleMs).unref());
  }

  private start(): ChildProcess {
    const worker = startChild('adapters/engine/workers/worker.js', this.options);
    const forget = (): void => {
      this.workers.delete(worker);
      this.wake(worker);
    };
    this.workers.add(worker);
    return worker.on('exit', forget).on('error', forget);
  }

  private ask(worker: ChildProcess, question: Question): Promise<Reply> {
    const deadline = setTimeout(() => worker.kill('SIGKILL'), this.options.deadlineMs ?? DEADLINE_MS);
    return new Promise<Reply>((resolve, reject) => {
      const stopped = (cause: unknown, signal?: string | null): void =>
        reject(new WorkerStopped(`The worker process stopped (${signal ?? cause}).`, { cause }));
      worker.once('exit', stopped).once('error', stopped).once('message', (reply: Reply) => {
        worker.off('exit', stopped).off('error', stopped);
        resolve(reply);
      });
      worker.send(question);
    }).finally(() => clearTimeout(deadline));
  }
}
