import { randomUUID } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A new name survives a power cut only once its folder is flushed. Windows cannot open a folder to flush it. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** The file is whole and on disk when this resolves, and never seen in part. `drafts` is a folder on the same disk. */
export async function writeDurably(path: string, bytes: Uint8Array, drafts: string): Promise<void> {
  const draft = join(drafts, randomUUID());
  try {
    await writeFile(draft, bytes, { flush: true, mode: 0o600 });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  await flushFolder(dirname(path));
}
