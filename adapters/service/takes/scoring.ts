import type { Scored } from '../../../core/result.js';
import { readResult } from '../../../core/stored-result.js';
import { questionIn } from '../../../core/transcript/question.js';
import type { ScoreRequest } from '../../engine/assess-recording.js';
import { PRIORITY, type JobOptions } from '../jobs/types.js';
import { handleScoring } from '../scoring.js';
import type { Service } from '../service.js';
import type { Database } from '../storage/schema.js';
import type { TakeRow, TakeTables } from './schema.js';

export const SCORE_JOB = 'takes.score';

/** `before` and `after` run in the transaction that stores the result, so a crash cannot come between them. */
export interface ScoreListener {
  /** Whether this owner's takes can be handed in for a grade. */
  isGraded(owner: string): boolean;
  /** Before the take's row is locked, for locks that other transactions take first. */
  before(transaction: Database<TakeTables>, owner: string): Promise<void>;
  after(transaction: Database<TakeTables>, takeId: string): Promise<void>;
}

/** What the engine is asked about a take, the first time and in any rescore. */
export function requestOf({ text, meant, reference }: TakeRow, isGraded: boolean): ScoreRequest {
  const question = questionIn(text);
  const asked = { text, reference, isGraded };
  return question ? { ...asked, free: true, text: meant ?? '', time: question.time } : asked;
}

const isGraded = (listeners: ScoreListener[], { owner }: Pick<TakeRow, 'owner'>): boolean =>
  listeners.some((listener) => listener.isGraded(owner));

/** Where the job of a take that `person` waits for goes in the queue. */
export const turnOf = (listeners: ScoreListener[], take: Pick<TakeRow, 'owner'>, person = take.owner): JobOptions =>
  ({ priority: PRIORITY[isGraded(listeners, take) ? 'homework' : 'practice'], person });

/** The correction that a result stands on, which after a refused one is the one before. */
const meantIn = ({ transcript, firstTranscript }: Scored): string | null =>
  (firstTranscript === undefined ? null : transcript!);

export function scoreTakes(service: Service, db: Database<TakeTables>, listeners: ScoreListener[]): void {
  handleScoring(service, SCORE_JOB, {
    async find(id: string) {
      const take = await db.selectFrom('takes').selectAll().where('id', '=', id).executeTakeFirst();
      if (take?.status !== 'waiting') return undefined;
      const arrival = { source: 'page', at: take.created_at } as const;
      const earlier = take.result === null ? undefined : readResult<Scored>(take.result);
      const request = { ...requestOf(take, isGraded(listeners, take)), earlier };
      return { recording: id, model: take.model, request, arrival, take };
    },
    deliver: ({ take }, result) => db.transaction().execute(async (transaction) => {
      for (const listener of listeners) await listener.before(transaction, take.owner);
      const score = result.status === 'scored' ? result.score : null;
      const meant = result.status === 'scored' && result.whyUncorrected ? meantIn(result) : take.meant;
      const stored = await transaction.updateTable('takes')
        .set({ status: result.status, score, meant, result: JSON.stringify(result) })
        // The first result stands, should two processes both have had the job.
        .where('id', '=', take.id).where('status', '=', 'waiting')
        // Whoever corrects a text, or changes the reference, queues the take again.
        .where('text', '=', take.text).where('reference', '=', take.reference)
        .where('meant', take.meant === null ? 'is' : '=', take.meant)
        .returning('id').executeTakeFirst();
      if (stored) for (const listener of listeners) await listener.after(transaction, take.id);
    }),
  });
}
