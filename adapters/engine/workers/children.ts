// Starting a process that cannot outlive this one.
import { fork, type ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package-files.js';

const NICEST = 19;

export interface ChildOptions {
  /** Added to this process's own. At 10, the child gets a tenth of a core that others want. */
  niceness?: number;
  heapMegabytes?: number;
}

/** `script` is a path in `dist`, and must call `endWithParent`. The child keeps no program alive. */
export function startChild(script: string, { niceness = 0, heapMegabytes }: ChildOptions = {}): ChildProcess {
  const child = fork(packageFile('dist', script), {
    execArgv: heapMegabytes ? [`--max-old-space-size=${heapMegabytes}`] : [],
    serialization: 'advanced', stdio: ['pipe', 'ignore', 'inherit', 'ipc'],
  });
  if (child.pid && niceness > 0) setPriority(child.pid, Math.min(NICEST, getPriority() + niceness));
  child.unref();
  child.channel?.unref();
  return child;
}

/**
 * Standard input closes when the parent ends, however it does. A thread watches it, since the main one may compute
 * for minutes without seeing an event.
 */
export function endWithParent(): void {
  new Worker(`new (require('node:net').Socket)({ fd: 0, writable: false }).on('error', () => {})
    .on('close', () => process.kill(process.pid, 'SIGKILL')).resume()`, { eval: true }).unref();
}
