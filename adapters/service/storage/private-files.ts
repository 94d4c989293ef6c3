import { chmodSync, statSync } from 'node:fs';

const OTHERS = 0o077;
const SHARED_BY_ALL = 0o1000;

/**
 * Shuts other accounts out of a file or folder, if it exists. One such as /tmp is left open, and so is a volume that
 * belongs to another account: what Accentor writes there is private by itself.
 */
export function makePrivate(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (!(mode & OTHERS) || mode & SHARED_BY_ALL) return;
  try {
    chmodSync(path, mode & 0o7777 & ~OTHERS);
  } catch (error) {
    if (!['EPERM', 'EROFS', 'ENOTSUP', 'ENOENT'].includes((error as NodeJS.ErrnoException).code!)) throw error;
  }
}
