// Audio on its way to or from the recording store. It stays in the private data folder, not the system's temporary one.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rm, stat, statfs, utimes, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE_MS } from '../../../core/durations.js';
import { megabytes } from '../../../core/files.js';
import { StorageUnavailable } from './faults.js';

const ABANDONED_MS = 5 * MINUTE_MS;

/** The reserve is there so that what was already accepted can still be scored and graded. */
export async function checkRoom(folder: string, bytes: number, reserveBytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize - bytes >= reserveBytes) return;
  throw new StorageUnavailable(`The disk of ${folder} is full: it must keep ${megabytes(reserveBytes)} free`);
}

/** Deletes what killed processes left. Others may share the folder, so a file that changed lately is in use. */
export async function removeAbandoned(folder: string): Promise<void> {
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    const changed = await stat(join(folder, name)).then(({ mtimeMs }) => mtimeMs, () => Infinity);
    if (Date.now() - changed > ABANDONED_MS) await rm(join(folder, name), { force: true });
  }
}

export class Scratch {
  constructor(private readonly folder: string, private readonly reserveBytes = 0) {}

  /** An empty file with no name, which the system deletes when it is closed or this process dies. */
  async nameless(expectedBytes: number): Promise<FileHandle> {
    const path = await this.newPath();
    await checkRoom(this.folder, expectedBytes, this.reserveBytes);
    const file = await open(path, 'ax+', 0o600);
    await rm(path, { force: true });
    return file;
  }

  /** A file that another process can open, until `use` settles. */
  async lend<T>(bytes: Uint8Array, use: (path: string) => Promise<T>): Promise<T> {
    const path = await this.newPath();
    const inUse = setInterval(() => void utimes(path, new Date(), new Date()).catch(() => {}), MINUTE_MS);
    try {
      await writeFile(path, bytes, { mode: 0o600 });
      return await use(path);
    } finally {
      clearInterval(inUse);
      await rm(path, { force: true });
    }
  }

  tidy(): Promise<void> {
    return removeAbandoned(this.folder);
  }

  private async newPath(): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    return join(this.folder, randomUUID());
  }
}
