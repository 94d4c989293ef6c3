import type { Service } from './service.js';

export interface Sweep {
  everyMs: number;
  /** Logged with the error. The next sweep tries again. */
  failure: string;
  run(stopping: AbortSignal): Promise<unknown>;
}

/** Runs one sweep at a time until the service stops, which waits for it. Returns how to run one now. */
export function startSweeping({ log, onStop }: Pick<Service, 'log' | 'onStop'>, { everyMs, failure, run }: Sweep):
() => void {
  const stopping = new AbortController();
  let sweeping: Promise<unknown> = Promise.resolve();
  const sweep = (): void => {
    sweeping = sweeping.then(() => run(stopping.signal)).catch((err: unknown) => log.error({ err }, failure));
  };
  const timer = setInterval(sweep, everyMs);
  onStop(() => {
    clearInterval(timer);
    stopping.abort();
    return sweeping;
  });
  return sweep;
}
