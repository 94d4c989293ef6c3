import type { FileHandle } from 'node:fs/promises';
import type { Request } from 'express';
import { megabytes } from '../../../core/files.js';
import { coded } from '../../../core/language/types.js';
import { HttpError } from './errors.js';

/** As long as common proxies wait. */
const IDLE_MS = 60_000;

export interface BodyLimits {
  maxUploadBytes: number;
  uploadIdleMs?: number;
}

export function checkSize(bytes: number, { maxUploadBytes }: BodyLimits): void {
  if (bytes <= maxUploadBytes) return;
  throw new HttpError(413, 'too-large', coded('pages.error.too-large', { limit: megabytes(maxUploadBytes) }));
}

/** Writes a request's body to `file` as it arrives, and returns its length. A refusal leaves the request answerable. */
export async function spool(request: Request, file: FileHandle, limits: BodyLimits): Promise<number> {
  const chunks = request.iterator({ destroyOnReturn: false }) as AsyncGenerator<Buffer>;
  function next(): Promise<IteratorResult<Buffer>> {
    return new Promise((resolve, reject) => {
      const idle = setTimeout(() => {
        request.res!.set('Connection', 'close');
        reject(new HttpError(408, 'stalled', coded('pages.error.stalled')));
      }, limits.uploadIdleMs ?? IDLE_MS);
      chunks.next().finally(() => clearTimeout(idle))
        .then(resolve, (cause: unknown) =>
          reject(new HttpError(400, 'cut-off', coded('pages.error.stalled'), { cause })));
    });
  }
  try {
    let length = 0;
    for (let chunk = await next(); !chunk.done; chunk = await next()) {
      checkSize(length += chunk.value.length, limits);
      await file.appendFile(chunk.value);
    }
    return length;
  } finally {
    // A browser reads no answer until it has sent everything.
    chunks.return(undefined).then(() => request.resume(), () => {});
  }
}
