import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { z } from 'zod';
import { megabytes } from '../../../core/files.js';
import type { RateLimits } from '../storage/rate-limits.js';
import type { TakeRow } from '../takes/schema.js';
import { type NewTake, type Takes } from '../takes/takes.js';
import { MAX_TEXT_CHARACTERS } from '../../../core/take.js';
import { checked, HttpError } from './errors.js';
import { countUse } from './limits.js';

export interface UploadLimits {
  maxUploadBytes: number;
  uploadsPerMinute: number;
}

export type Described = Omit<NewTake, 'uploadId' | 'bytes'>;

/** A day's allowance, in minutes at the full rate. It bounds what one person can put on the disk. */
const MINUTES_A_DAY = 20;
const PLAYBACKS_PER_UPLOAD = 10;
const DAY_SECONDS = 86_400;

export const promptText = z.string().trim().min(1, 'Type the text to read.')
  .max(MAX_TEXT_CHARACTERS, `A text may have at most ${MAX_TEXT_CHARACTERS} characters. Split it.`);

/** The HTTP side of takes. `sender` names whom a rate limit counts. */
export class Uploads {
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
    const { maxUploadBytes, uploadsPerMinute } = this.limits;
    const uploadId = checked(z.string().max(100), request.params.uploadId);
    const tooLarge = new HttpError(
      413,
      'too-large',
      `The recording is over the limit of ${megabytes(maxUploadBytes)}. ` +
        'Send a shorter one, or save it as mp3 or m4a.',
    );
    if (Number(request.get('Content-Length')) > maxUploadBytes) throw tooLarge;
    await this.count(response, `upload/${sender}`, uploadsPerMinute, 60);
    await this.count(response, `upload-day/${sender}`, MINUTES_A_DAY * uploadsPerMinute, DAY_SECONDS);
    await promisify(express.raw({ type: () => true, limit: maxUploadBytes, inflate: false }))(request, response).catch(
      (error: { status?: number }) => Promise.reject(error.status === 413 ? tooLarge : error),
    );
    const bytes = request.body as Buffer | undefined;
    if (!bytes?.length) throw new HttpError(400, 'empty', 'The recording is an empty file. Record it again.');
    const { id, item, status } = await this.takes.receive({ ...await describe(), uploadId, bytes });
    // Never its result, which one that is sent again may have, and its sender may not be allowed yet.
    response.status(202).json({ id, item, status });
  }

  async play(response: Response, sender: string, take: TakeRow): Promise<void> {
    if (!take.has_audio) throw new HttpError(410, 'deleted', 'This recording has been deleted.');
    await this.count(response, `play/${sender}`, PLAYBACKS_PER_UPLOAD * this.limits.uploadsPerMinute, 60);
    response.type('audio/wav').send(await this.takes.playback(take.id));
  }

  private count(response: Response, key: string, most: number, windowSeconds: number): Promise<void> {
    return countUse(this.rates, response, { of: 'recordings', key, most, windowSeconds });
  }
}
