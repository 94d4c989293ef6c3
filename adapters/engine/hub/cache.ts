import { createHash } from 'node:crypto';
import { createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { appendFile, link, mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, parse } from 'node:path';
import { AccentorError } from '../../../core/errors.js';
import { downloadRanges, type ByteRange, type DownloadOptions } from './download.js';

/** A published file, pinned. */
export interface HubFile {
  repository: string;
  revision: string;
  path: string;
  /** The parts of it that are needed. */
  ranges: ByteRange[];
  /** Of those parts, one after the other. */
  sha256: string;
}

export interface HubOptions extends DownloadOptions {
  /** Default: `ACCENTOR_CACHE`, or `accentor` in the user's cache folder. */
  cacheDir?: string;
  /** Default: `HF_ENDPOINT`, or huggingface.co. */
  hub?: string;
}

export interface Wanted {
  /** For messages: "speech encoder". */
  what: string;
  source: HubFile;
  /** In the cache. It must change whenever the source or the conversion does. */
  name: string;
  /** Holds the published file, and is used in place of the hub. */
  folder?: string;
  /** Writes what is to be kept. Without it, the published file is kept as it is. */
  convert?: (published: string, kept: string) => Promise<void>;
}

const DRAFT_PREFIX = 'draft-';
const ABANDONED_MILLISECONDS = 60 * 60 * 1_000;

export const cacheFolder = ({ cacheDir }: HubOptions): string =>
  cacheDir || process.env.ACCENTOR_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'accentor');

async function digest(path: string, ranges: ByteRange[] = [{ start: 0, end: Infinity }]): Promise<string> {
  const hash = createHash('sha256');
  for (const { start, end } of ranges) {
    for await (const chunk of createReadStream(path, { start, end: end - 1, highWaterMark: 1 << 20 }))
      hash.update(chunk as Buffer);
  }
  return hash.digest('hex');
}

/** A cached file's name ends in its own digest, so damage on disk shows. */
async function sealedName(name: string, path: string): Promise<string> {
  return `${parse(name).name}-${(await digest(path)).slice(0, 16)}${parse(name).ext}`;
}

/** The path of a sound copy in the cache. It downloads nothing. */
export async function findCached(name: string, options: HubOptions): Promise<string | undefined> {
  const cacheDir = cacheFolder(options);
  for (const entry of existsSync(cacheDir) ? await readdir(cacheDir) : []) {
    const path = join(cacheDir, entry);
    if (entry.startsWith(`${parse(name).name}-`) && entry === await sealedName(name, path)) return path;
  }
  return undefined;
}

/** A killed process cannot clear up after itself. */
async function removeAbandonedDrafts(cacheDir: string): Promise<void> {
  for (const name of (await readdir(cacheDir)).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
    const changed = await stat(join(cacheDir, name)).then(({ mtimeMs }) => mtimeMs, () => Infinity);
    if (Date.now() - changed > ABANDONED_MILLISECONDS) await rm(join(cacheDir, name), { recursive: true, force: true });
  }
}

async function fromFolder(source: HubFile, folder: string): Promise<string> {
  const name = basename(source.path);
  const path = join(folder, name);
  if (existsSync(path) && await digest(path, source.ranges) === source.sha256) return path;
  throw new AccentorError(
    'model',
    `${folder} does not hold the ${name} of ${source.repository} at revision ${source.revision}.`,
  );
}

async function fromHub({ what, source }: Wanted, draft: string, options: HubOptions): Promise<string> {
  const hub = (options.hub || process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const url = `${hub}/${source.repository}/resolve/${source.revision}/${source.path}`;
  const path = join(draft, 'published');
  // A second name for the file outlives the draft, for the next run to go on from. Two runs at once write the same
  // bytes to it. Where a disk has no links, each run starts afresh.
  const partial = join(dirname(draft), `partial-${source.sha256.slice(0, 16)}`);
  await appendFile(partial, '').then(() => link(partial, path)).catch(() => {});
  await downloadRanges(what, url, source.ranges, path, options).catch(async (error: unknown) => {
    if (!statSync(partial, { throwIfNoEntry: false })?.size) await rm(partial, { force: true });
    throw error;
  });
  await rm(partial, { force: true });
  if (await digest(path, source.ranges) === source.sha256) return path;
  throw new AccentorError('download', `The downloaded ${what} does not match its checksum.`);
}

/** The path of a published file, or of what is made from it: fetched and checked once, and cached from then on. */
export async function ensureCached(wanted: Wanted, options: HubOptions = {}): Promise<string> {
  const { what, source, name, folder, convert } = wanted;
  if (folder && !convert) return fromFolder(source, folder);
  const cached = await findCached(name, options);
  if (cached) return cached;

  const cacheDir = cacheFolder(options);
  const draft = await mkdir(cacheDir, { recursive: true })
    .then(() => mkdtemp(join(cacheDir, DRAFT_PREFIX)))
    .catch((cause: Error) => {
      const fault = `The ${what} cannot be kept in ${cacheDir} (${cause.message}). Set ACCENTOR_CACHE.`;
      throw new AccentorError('download', fault, { cause });
    });
  const removeDraft = (): void => rmSync(draft, { recursive: true, force: true });
  process.once('exit', removeDraft);
  try {
    await removeAbandonedDrafts(cacheDir);
    const published = await (folder ? fromFolder(source, folder) : fromHub(wanted, draft, options));
    const kept = convert ? join(draft, 'converted') : published;
    await convert?.(published, kept);
    const path = join(cacheDir, await sealedName(name, kept));
    await rename(kept, path);
    return path;
  } finally {
    process.off('exit', removeDraft);
    removeDraft();
  }
}
