import { existsSync, type Stats } from 'node:fs';
import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HOUR_MS } from '../../../core/durations.js';
import { megabytes } from '../../../core/files.js';
import { flushFolder, writeDurably } from './durable-files.js';
import { StorageUnavailable } from './faults.js';
import { checkedId, type RecordingStore } from './recordings.js';

const statIfThere = (path: string): Promise<Stats | undefined> =>
  stat(path).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

/** Stops saving at `reserveBytes` of free space, so that what was already accepted can still be scored and graded. */
export async function openRecordingFolder(folder: string, reserveBytes = 0): Promise<RecordingStore> {
  const drafts = join(folder, '.drafts');
  for (const name of existsSync(drafts) ? await readdir(drafts) : []) {
    // Another process may be writing it, or have just finished.
    const draft = await statIfThere(join(drafts, name));
    if (draft && draft.mtimeMs < Date.now() - HOUR_MS) await rm(join(drafts, name), { force: true });
  }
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
      const { bavail, bsize } = await statfs(folder);
      if (bavail * bsize - bytes.length < reserveBytes) {
        throw new StorageUnavailable(`The disk of ${folder} is full: it must keep ${megabytes(reserveBytes)} free`);
      }
      await writeDurably(pathOf(id), bytes, drafts);
    },
    async withFile(id, use) {
      await stat(pathOf(id));
      return use(pathOf(id));
    },
    has: async (id) => await statIfThere(pathOf(id)) !== undefined,
    remove: async (id) => rm(pathOf(id), { force: true }),
  };
}
