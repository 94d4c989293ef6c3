import type { Assessment } from '../../../core/result.js';
import { GiveUp, PRIORITY } from '../jobs/types.js';
import { SAMPLE } from '../../engine/sample.js';
import type { Service } from '../service.js';
import type { Database } from '../storage/schema.js';
import { WorkerStopped } from '../../engine/workers/pool.js';
import type { TakeRow, TakeTables } from './schema.js';

export const SCORE_JOB = 'takes.score';
const MOST_WORKER_CRASHES = 3;
const NOT_SCORED = 'The server could not score this recording. Record it again.';

/** Both run in the transaction that stores the result, so a crash cannot come between them. */
export interface ScoreListener {
  /** Before the take's row is locked, for locks that other transactions take first. */
  before(transaction: Database<TakeTables>, owner: string): Promise<void>;
  after(transaction: Database<TakeTables>, takeId: string): Promise<void>;
}

export function handleScoring(service: Service, db: Database<TakeTables>, listeners: ScoreListener[]): void {
  const { jobs, metrics, models, pool, recordings } = service;

  async function assess({ id, text, model: modelId, worker_crashes }: TakeRow): Promise<Assessment> {
    const model = await models.byId(modelId);
    return recordings.withFile(id, (audio) => pool.assess({ audio, text, model })).catch(async (error: unknown) => {
      if (!(error instanceof WorkerStopped)) throw error;
      // If the sample stops a worker too, the fault is the machine's, and must not cost a class its recordings.
      await pool.assess({ audio: SAMPLE.file, text: SAMPLE.text, model });
      await db.updateTable('takes').set({ worker_crashes: worker_crashes + 1 }).where('id', '=', id).execute();
      throw worker_crashes + 1 < MOST_WORKER_CRASHES ? error
        : new GiveUp(`The recording keeps stopping its worker. ${error.message}`);
    });
  }

  /** The first result stands, should two processes both have had the job. */
  async function settle(id: string, resultOf: (take: TakeRow) => Promise<Assessment>, isAwaited = false):
  Promise<void> {
    const take = await db.selectFrom('takes').selectAll().where('id', '=', id).executeTakeFirst();
    if (take?.status !== 'waiting') return;
    const result = await resultOf(take);
    const score = result.status === 'scored' ? result.score : null;
    await db.transaction().execute(async (transaction) => {
      for (const listener of listeners) await listener.before(transaction, take.owner);
      const stored = await transaction.updateTable('takes')
        .set({ status: result.status, score, result: JSON.stringify(result) })
        .where('id', '=', id).where('status', '=', 'waiting')
        // Whoever corrects a text queues the take again.
        .where('text', '=', take.text).returning('id').executeTakeFirst();
      if (stored) for (const listener of listeners) await listener.after(transaction, id);
    });
    if (isAwaited) metrics.resultReady('page', take.created_at);
  }

  jobs.handle<string>(SCORE_JOB, {
    capacity: pool,
    // Any other failure is the machine's, such as a missing ffmpeg. The recording waits until that is put right.
    maxAttempts: Infinity,
    run: (id, _attempt, priority) => settle(id, assess, priority === PRIORITY.someoneWaiting),
    onSetAside: (id) => settle(id, async ({ model }) => ({ status: 'error', model, reason: NOT_SCORED })),
  });
}
