import type { FileHandle } from 'node:fs/promises';
import { worded } from '../../../core/feedback/messages/worded.js';
import type { Say } from '../../../core/language/say.js';
import { readResult } from '../../../core/stored-result.js';
import { questionIn } from '../../../core/transcript/question.js';
import { decodeAudio } from '../../engine/audio/decode.js';
import { encodeWav } from '../../engine/audio/wav.js';
import { digest } from '../secrets.js';
import type { Service } from '../service.js';
import { migrate } from '../storage/migrate.js';
import type { Database } from '../storage/schema.js';
import { startExpiry } from './expiry.js';
import { TAKE_MIGRATIONS } from './migrations/index.js';
import type { TakeRow, TakeTables } from './schema.js';
import { SCORE_JOB, scoreTakes, turnOf, type ScoreListener } from './scoring.js';
import type { TakeStatus, TakeView } from '../../../core/take.js';

export interface NewTake extends Pick<TakeRow, 'owner' | 'item' | 'text' | 'model' | 'reference'> {
  /** Chosen by the sender, so that sending again after a dropped connection makes no second take. */
  uploadId: string;
  bytes: Uint8Array;
  keepMs: number;
  /** Who sent it, where the owner stands for many people, or for one person's part. */
  sender?: string;
  /** False for a recording that is only kept, to be played. */
  isScored?: boolean;
}

export const takeId = ({ owner, item, text, reference, uploadId }: Omit<NewTake, 'bytes' | 'keepMs'>): string =>
  digest(JSON.stringify([owner, item, text, reference, uploadId])).slice(0, 32);

/** What has been handed in, which keeps its result, stays as it was handed in. */
export const mayCorrect = ({ text, status, has_audio, keeps_result }: TakeRow): boolean =>
  questionIn(text) !== undefined && status === 'scored' && has_audio === 1 && keeps_result === 0;

/** For an answer over HTTP. Pages word a result themselves, but other clients read its sentences. */
export const wordedView = (view: TakeView, say: Say): TakeView =>
  ({ ...view, result: view.result && worded(view.result, say) });

export function takeView(take: TakeRow): TakeView {
  const { id, item, text, reference, status, score, result, has_audio } = take;
  return {
    id, item, text, reference, status: status as TakeStatus, score,
    // While a correction waits, the row holds the result before it.
    result: result === null || status === 'waiting' ? null : readResult(result),
    hasAudio: has_audio === 1,
    ...(mayCorrect(take) && { mayCorrect: true }),
  };
}

export async function storedTakeIds(db: Database<TakeTables>): Promise<string[]> {
  const rows = await db.selectFrom('takes').select('id').where('has_audio', '=', 1).where('status', '!=', 'receiving')
    .execute();
  return rows.map(({ id }) => id);
}

/** The road from a page's upload to a stored result. */
export class Takes {
  private readonly listeners: ScoreListener[] = [];

  private constructor(private readonly service: Service, private readonly db: Database<TakeTables>) {}

  static async start(service: Service): Promise<Takes> {
    const db = await migrate<TakeTables>(service.db, 'takes', TAKE_MIGRATIONS);
    const takes = new Takes(service, db);
    scoreTakes(service, db, takes.listeners);
    startExpiry(service, db);
    return takes;
  }

  onScored(listener: ScoreListener): void {
    this.listeners.push(listener);
  }

  /** For a recording that is still arriving. */
  newSpool(expectedBytes: number): Promise<FileHandle> {
    return this.service.scratch.nameless(expectedBytes);
  }

  /** When this resolves, the recording and the job that scores it are both stored. */
  async receive({ uploadId, bytes, keepMs, sender, isScored = true, ...take }: NewTake): Promise<TakeRow> {
    const id = takeId({ ...take, uploadId });
    const received = await this.find(id);
    if (received) return received;
    // The row comes first, so that no audio is ever stored without a date for its deletion.
    const now = Date.now();
    await this.db.insertInto('takes').values({
      ...take, id, status: 'receiving', created_at: now,
      has_audio: 1, expires_at: now + keepMs, keeps_result: 0,
    }).onConflict((conflict) => conflict.column('id').doUpdateSet({ expires_at: now + keepMs })).execute();
    await this.service.recordings.save(id, bytes);
    await this.db.transaction().execute(async (transaction) => {
      await transaction.updateTable('takes').set({ status: isScored ? 'waiting' : 'kept' })
        .where('id', '=', id).where('status', '=', 'receiving').execute();
      const turn = turnOf(this.listeners, take, sender);
      if (isScored) await this.service.jobs.add(transaction, SCORE_JOB, id, { id, ...turn });
    });
    return (await this.find(id))!;
  }

  /** Queues a take that `mayCorrect` to be scored against the learner's own words. False if it has moved on. */
  async correct(transaction: Database<TakeTables>, id: string, meant: string, sender?: string): Promise<boolean> {
    const queued = await transaction.updateTable('takes').set({ meant, status: 'waiting', score: null })
      .where('id', '=', id).where('status', '=', 'scored').where('has_audio', '=', 1).where('keeps_result', '=', 0)
      .where('expires_at', '>', Date.now()).returning('owner').executeTakeFirst();
    if (queued) await this.service.jobs.add(transaction, SCORE_JOB, id, turnOf(this.listeners, queued, sender));
    return queued !== undefined;
  }

  find(id: string): Promise<TakeRow | undefined> {
    return this.db.selectFrom('takes').selectAll().where('id', '=', id).where('status', '!=', 'receiving')
      .executeTakeFirst();
  }

  /** What the engine heard, so that word times fit, any format plays, and no upload is ever served as it came. */
  async playback(id: string): Promise<Buffer> {
    return encodeWav(await this.service.recordings.withFile(id, decodeAudio));
  }
}
