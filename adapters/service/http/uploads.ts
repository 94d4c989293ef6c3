import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import pLimit from 'p-limit';
import { z } from 'zod';
import { coded } from '../../../core/language/types.js';
import type { RateLimits } from '../storage/rate-limits.js';
import type { Database } from '../storage/schema.js';
import type { TakeRow, TakeTables } from '../takes/schema.js';
import { mayCorrect, takeView, type NewTake, type Takes } from '../takes/takes.js';
import { MAX_TEXT_CHARACTERS } from '../../../core/take.js';
import { MAX_TRANSCRIPT_CHARACTERS } from '../../../core/transcript/changes.js';
import { checked, HttpError } from './errors.js';
import { countUse } from './limits.js';
import { checkSize, spool, type BodyLimits } from './spool.js';

export interface UploadLimits extends BodyLimits {
  uploadsPerMinute: number;
}

export type Described = Omit<NewTake, 'uploadId' | 'bytes'>;

/** A day's allowance, in minutes at the full rate. It bounds what one person can put on the disk. */
const MINUTES_A_DAY = 20;
const PLAYBACKS_PER_UPLOAD = 10;
const DAY_SECONDS = 86_400;
/** For each sender, in each process. A page sends one at a time, and may have left others to time out. */
const OPEN_AT_ONCE = 8;
/** Only a recording that has all arrived is ever in memory, on its way into the store. */
const whileStoring = pLimit(4);

export const promptText = z.string().trim().min(1, 'pages.error.no-text')
  .max(MAX_TEXT_CHARACTERS, 'pages.error.long-text');

const correctionSchema = z.object({
  meant: z.string().trim().min(1, 'pages.error.no-words')
    .max(MAX_TRANSCRIPT_CHARACTERS, 'pages.error.long-text')
    .transform((text) => text.replace(/\p{Cc}/gu, ' ')),
});

/** The HTTP side of takes. `sender` names whom a rate limit counts. */
export class Uploads {
  private readonly open = new Map<string, number>();

  constructor(
    private readonly takes: Takes,
    private readonly rates: RateLimits,
    private readonly limits: UploadLimits,
  ) {}

  /**
   * Stores the body of a PUT to `…/:uploadId`, and answers only once it is on disk. `describe` is asked first, so that
   * it can refuse early, and again once the body is in, since a text can be corrected during a slow upload.
   */
  async accept(request: Request, sender: string, describe: () => Promise<Described> | Described): Promise<void> {
    await describe();
    const response = request.res!;
    const { uploadsPerMinute } = this.limits;
    const uploadId = checked(z.string().max(100), request.params.uploadId);
    const declaredBytes = Number(request.get('Content-Length') ?? 0);
    checkSize(declaredBytes, this.limits);
    await this.count(response, `upload/${sender}`, uploadsPerMinute, 60);
    await this.count(response, `upload-day/${sender}`, MINUTES_A_DAY * uploadsPerMinute, DAY_SECONDS);
    const { id, item, status } = await this.whileOpen(response, sender, async () => {
      const file = await this.takes.newSpool(declaredBytes);
      try {
        const length = await spool(request, file, this.limits);
        if (length === 0) throw new HttpError(400, 'empty', coded('pages.error.empty'));
        return await whileStoring(async () => {
          const bytes = await buffer(file.createReadStream({ start: 0 }));
          return this.takes.receive({ ...await describe(), uploadId, bytes, sender });
        });
      } finally {
        await file.close();
      }
    });
    // Never its result, which one that is sent again may have, and its sender may not be allowed yet.
    response.status(202).json({ id, item, status });
  }

  /**
   * Takes `{ meant }` as the correction of a take's transcript. `guard` runs first in the transaction that queues it,
   * and refuses by throwing.
   */
  async correct<Tables>(
    request: Request, sender: string, take: TakeRow, db: Database<Tables>, guard?: (db: Database<Tables>) => unknown,
  ): Promise<void> {
    const response = request.res!;
    await this.count(response, `upload/${sender}`, this.limits.uploadsPerMinute, 60);
    await promisify(express.json({ limit: '100kb' }))(request, response);
    const { meant } = checked(correctionSchema, request.body);
    const isQueued = mayCorrect(take) && await db.transaction().execute(async (transaction) => {
      await guard?.(transaction);
      return this.takes.correct(transaction as unknown as Database<TakeTables>, take.id, meant, sender);
    });
    if (!isQueued) throw new HttpError(409, 'settled', coded('pages.error.settled'));
    response.status(202).json(takeView({ ...take, status: 'waiting', score: null, result: null }));
  }

  async play(response: Response, sender: string, take: TakeRow): Promise<void> {
    if (!take.has_audio) throw new HttpError(410, 'deleted', coded('pages.recording.deleted'));
    await this.count(response, `play/${sender}`, PLAYBACKS_PER_UPLOAD * this.limits.uploadsPerMinute, 60);
    response.type('audio/wav').send(await this.takes.playback(take.id));
  }

  private async whileOpen<T>(response: Response, sender: string, receive: () => Promise<T>): Promise<T> {
    const others = this.open.get(sender) ?? 0;
    if (others >= OPEN_AT_ONCE) {
      response.set('Retry-After', '10');
      throw new HttpError(429, 'too-many', coded('pages.error.many-uploads'));
    }
    this.open.set(sender, others + 1);
    return receive().finally(() => {
      const left = this.open.get(sender)! - 1;
      if (left > 0) this.open.set(sender, left);
      else this.open.delete(sender);
    });
  }

  private count(response: Response, key: string, most: number, windowSeconds: number): Promise<void> {
    return countUse(this.rates, response, { key, most, windowSeconds });
  }
}
