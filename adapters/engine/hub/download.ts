import { constants, open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { AccentorError } from '../../../core/errors.js';
import { wayOut } from './proxy.js';

/** Bytes `start` up to `end`. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface DownloadOptions {
  onDownload?: (doneBytes: number, totalBytes: number) => void;
  /** The pause before each further try that brings nothing. */
  retryAfterMs?: number[];
}

const STALL_MILLISECONDS = 20_000;
const RETRY_AFTER_MS = [0, 1_000, 4_000, 15_000];

/** The hub, or something on the way, has answered, and would answer the same again. */
class Refused extends Error {}

async function* fetchRange(url: string, { start, end }: ByteRange): AsyncGenerator<Uint8Array> {
  const [{ fetch }, dispatcher] = await Promise.all([import('undici'), wayOut()]);
  const abort = new AbortController();
  const stall = setTimeout(
    () => abort.abort(new Error(`no data for ${STALL_MILLISECONDS / 1_000} seconds`)),
    STALL_MILLISECONDS,
  );
  try {
    const headers = { range: `bytes=${start}-${end - 1}` };
    const response = await fetch(url, { headers, dispatcher, signal: abort.signal });
    const { ok, status } = response;
    if (!ok) throw new (status === 429 || status >= 500 ? Error : Refused)(`status ${status}`);
    if (response.headers.get('content-type')?.startsWith('text/html')) {
      throw new Refused("a web page came in its place, such as a network's sign-in page");
    }
    // A proxy may ignore the range and send the whole file.
    let position = status === 206 ? start : 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      stall.refresh();
      yield chunk.subarray(Math.max(0, start - position), end - position);
      position += chunk.length;
      if (position >= end) return;
    }
    throw new Error('the connection closed early');
  } finally {
    clearTimeout(stall);
    abort.abort();
    await dispatcher.destroy();
  }
}

function innermost(error: Error): Error {
  return error.cause instanceof Error ? innermost(error.cause) : error;
}

/** The same bytes however often the connection breaks. A hub that has given nothing at all is not waited for. */
async function* persistently(
  what: string, url: string, ranges: ByteRange[], pauses: number[],
): AsyncGenerator<[position: number, bytes: Uint8Array]> {
  let failures = pauses.length - 1;
  for (const { start, end } of ranges) {
    for (let position = start; position < end;) {
      try {
        for await (const chunk of fetchRange(url, { start: position, end })) {
          if (chunk.length > 0) failures = -1;
          yield [position, chunk];
          position += chunk.length;
        }
      } catch (cause) {
        if (cause instanceof Refused || ++failures >= pauses.length) {
          const fault = `The ${what} could not be downloaded from ${new URL(url).host}`;
          throw new AccentorError('download', `${fault} (${innermost(cause as Error).message}).`, { cause });
        }
        await sleep(pauses[failures]);
      }
    }
  }
}

/**
 * Writes the given ranges of a remote file, in order, to the same places in `path`, leaving holes between them. So
 * the length of a file that is already there says where to go on from.
 */
export async function downloadRanges(
  what: string, url: string, ranges: ByteRange[], path: string,
  { onDownload, retryAfterMs = RETRY_AFTER_MS }: DownloadOptions = {},
): Promise<void> {
  const bytesIn = (some: ByteRange[]): number => some.reduce((bytes, { start, end }) => bytes + end - start, 0);
  const file = await open(path, constants.O_WRONLY | constants.O_CREAT);
  try {
    const { size } = await file.stat();
    const left = ranges.filter(({ end }) => end > size).map(({ start, end }) => ({ start: Math.max(start, size), end }))
      .sort((a, b) => a.start - b.start);
    let done = bytesIn(ranges) - bytesIn(left);
    for await (const [position, chunk] of persistently(what, url, left, retryAfterMs)) {
      await file.write(chunk, 0, chunk.length, position);
      done += chunk.length;
      onDownload?.(done, bytesIn(ranges));
    }
  } finally {
    await file.close();
  }
}
