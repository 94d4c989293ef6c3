import { Zip, ZipPassThrough } from 'fflate';

export type NamedFiles = AsyncIterable<[name: string, content: string | Uint8Array]>;

/** Holds one file in memory at a time. */
export async function* zipped(files: NamedFiles): AsyncIterable<Uint8Array> {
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
