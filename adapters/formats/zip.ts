import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { Zip, ZipPassThrough } from 'fflate';
import type { Logger } from '../service/log.js';

export type NamedFiles = AsyncIterable<[name: string, content: string | Uint8Array]>;

async function* zipped(files: NamedFiles): AsyncIterable<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [name, content] of files) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(Buffer.from(content), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

/** Holds one file in memory at a time. A failure cuts the connection, so that part is never taken for the whole. */
export const sendZip = (response: Response, name: string, files: NamedFiles, log: Logger): Promise<void> =>
  pipeline(zipped(files), response.attachment(name))
    .catch((err: unknown) => log.warn({ err }, 'A download was cut short'));
