import type { Stats } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { flushFolder, writeDurably } from './durable-files.js';
import { checkedId, type RecordingStore } from './recordings.js';
import { checkRoom, removeAbandoned } from './scratch.js';

const statIfThere = (path: string): Promise<Stats | undefined> =>
  stat(path).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

/** Stops saving at `reserveBytes` of free space. */
export async function openRecordingFolder(folder: string, reserveBytes = 0): Promise<RecordingStore> {
  const drafts = join(folder, '.drafts');
  // Not until something is saved, so that a backup can be read from a disk that is read-only.
  let isCreated = false;
  async function create(): Promise<void> {
    if (isCreated) return;
    await mkdir(drafts, { recursive: true, mode: 0o700 });
    await flushFolder(dirname(folder));
    isCreated = true;
  }
  const pathOf = (id: string): string => join(folder, checkedId(id));
  return {
    async save(id, bytes) {
      await create();
      await checkRoom(folder, bytes.length, reserveBytes);
      await writeDurably(pathOf(id), bytes, drafts);
    },
    async withFile(id, use) {
      await stat(pathOf(id));
      return use(pathOf(id));
    },
    has: async (id) => await statIfThere(pathOf(id)) !== undefined,
    remove: async (id) => rm(pathOf(id), { force: true }),
    tidy: () => removeAbandoned(drafts),
  };
}
