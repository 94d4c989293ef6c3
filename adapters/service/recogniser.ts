import { setTimeout as delay } from 'node:timers/promises';
import { MINUTE_MS } from '../../core/durations.js';
import { AccentorError } from '../../core/errors.js';
import type { PreparedRecogniser } from '../engine/recogniser/files.js';
import { WorkerPool } from '../engine/workers/pool.js';
import { RetryLater } from './jobs/types.js';
import type { Logger } from './log.js';

/** Long enough to check files that are cached. A download must not keep a worker from other recordings. */
const PATIENCE_MS = 5_000;
const FAILURE_STANDS_MS = MINUTE_MS;

/** The recogniser's files, which are fetched when the first free speech arrives. */
export class RecogniserSupply {
  private preparing?: Promise<PreparedRecogniser>;
  private pool?: WorkerPool;

  constructor(readonly isOn: boolean, private readonly log: Logger, private readonly encoderDir?: string) {}

  /** Rejects with `RetryLater` while they are on their way, and with the cause if they cannot be had. */
  async files(): Promise<PreparedRecogniser> {
    if (!this.isOn) throw new AccentorError('setup', 'Free speech is turned off by ACCENTOR_FREE_SPEECH.');
    const files = await Promise.race([this.preparing ??= this.prepare(), delay(PATIENCE_MS, null, { ref: false })]);
    if (!files) throw new RetryLater('The speech recogniser is being fetched.', PATIENCE_MS);
    return files;
  }

  close(): void {
    this.pool?.close();
  }

  /** In a process of its own, whose memory goes with it. A slow line may need hours. */
  private prepare(): Promise<PreparedRecogniser> {
    const pool = this.pool = new WorkerPool(1, { deadlineMs: 12 * 60 * MINUTE_MS });
    const preparing = pool.run('prepareRecogniser', { encoderDir: this.encoderDir }).finally(() => pool.close());
    preparing.catch((err: unknown) => {
      this.log.error({ err }, 'Free speech cannot be scored, since the recogniser cannot be had');
      setTimeout(() => (this.preparing = undefined), FAILURE_STANDS_MS).unref();
    });
    return preparing;
  }
}
