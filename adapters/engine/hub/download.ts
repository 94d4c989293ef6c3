import { open } from 'node:fs/promises';
import { AccentorError } from '../../../core/errors.js';

/** Bytes `start` up to `end`. */
export interface ByteRange {
  start: number;
  end: number;
}

const STALL_MILLISECONDS = 20_000;

async function* fetchRange(what: string, url: string, { start, end }: ByteRange): AsyncGenerator<Uint8Array> {
  const abort = new AbortController();
  const stall = setTimeout(
    () => abort.abort(new Error(`no data for ${STALL_MILLISECONDS / 1_000} seconds`)),
    STALL_MILLISECONDS,
  );
  try {
    const response = await fetch(url, { headers: { range: `bytes=${start}-${end - 1}` }, signal: abort.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    // A proxy may ignore the range and send the whole file.
    let position = response.status === 206 ? start : 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      stall.refresh();
      yield chunk.subarray(Math.max(0, start - position), end - position);
      position += chunk.length;
      if (position >= end) return;
    }
    throw new Error('the connection closed early');
  } catch (cause) {
    const { message } = ((cause as Error).cause ?? cause) as Error;
    const fault = `The ${what} could not be downloaded from ${new URL(url).host} (${message}).`;
    throw new AccentorError('download', fault, { cause });
  } finally {
    clearTimeout(stall);
    abort.abort();
  }
}

/** Writes the given ranges of a remote file to the same places in `path`, leaving holes between them. */
export async function downloadRanges(
  what: string,
  url: string,
  ranges: ByteRange[],
  path: string,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const total = ranges.reduce((bytes, { start, end }) => bytes + end - start, 0);
  const file = await open(path, 'wx');
  try {
    let done = 0;
    for (const range of ranges) {
      let position = range.start;
      for await (const chunk of fetchRange(what, url, range)) {
        await file.write(chunk, 0, chunk.length, position);
        position += chunk.length;
        onProgress?.((done += chunk.length), total);
      }
    }
  } finally {
    await file.close();
  }
}
