// A backup is a data folder, SQLite and recordings, whatever the service runs on. So one copy serves to back up,
// to restore, and to move between databases or recording stores.
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { copyJobs } from '../adapters/service/jobs/copy.js';
import { copyTables, describeTables, type Table } from '../adapters/service/storage/copy-tables.js';
import { isPostgres } from '../adapters/service/storage/dialect.js';
import { flushFolder } from '../adapters/service/storage/durable-files.js';
import { migrate } from '../adapters/service/storage/migrate.js';
import type { Database } from '../adapters/service/storage/schema.js';
import type { TakeTables } from '../adapters/service/takes/schema.js';
import { storedTakeIds } from '../adapters/service/takes/takes.js';
import { storedNoteIds } from '../bots/store/learners.js';
import { BOT_MIGRATIONS } from '../bots/store/migrations/index.js';
import type { BotTables } from '../bots/store/schema.js';
import { AccentorError } from '../core/errors.js';
import { doubtWaitingGrades } from '../lti/grades/restored.js';
import { migrateLti } from '../lti/migrations/index.js';
import { lockDatabase, openStorage, SQLITE_FILE, type Storage } from './storage.js';
import { readStorageConfig, type StorageConfig } from './storage-settings.js';

/** Each installation has its own. Jobs go through the queue, which differs between databases. */
const NOT_COPIED = ['migrations', 'store_marker', 'rate_limits', 'jobs'];
/** A service fills these merely by starting, so they do not show that it is in use. */
const MADE_AT_START = ['lti_keys', 'model_files', 'clock'];
const FILES_AT_ONCE = 8;
/** A running service deletes a recording just before the row that names it. */
const DELETION_MS = 2_000;

export interface Copied {
  rows: number;
  recordings: number;
  /** Recordings that the database names and the store lacks. */
  missing: string[];
}

async function withStorage<T>(config: StorageConfig, use: (storage: Storage) => Promise<T>): Promise<T> {
  const storage = await openStorage(config);
  try {
    await migrateLti(storage.db);
    await migrate(storage.db, 'bots', BOT_MIGRATIONS);
    return await use(storage);
  } finally {
    await storage.close();
  }
}

const asDataFolder = (folder: string, recordings?: string): StorageConfig =>
  readStorageConfig({ ACCENTOR_DATA: folder, ACCENTOR_RECORDINGS: recordings });

const recordingIds = async (db: Database): Promise<string[]> =>
  [...await storedTakeIds(db as never), ...await storedNoteIds(db as never)];

/** Which of the `absent` recordings are lost. The others were deleted during the backup, and the copy is told so. */
async function lostAmong(absent: string[], live: Database, copy: Database<TakeTables & BotTables>): Promise<string[]> {
  if (absent.length === 0) return [];
  await sleep(DELETION_MS);
  const expected = new Set(await recordingIds(live));
  for (const id of absent.filter((each) => !expected.has(each))) {
    await copy.updateTable('takes').set({ has_audio: 0 }).where('id', '=', id).execute();
    await copy.updateTable('bot_tries').set({ audio_kept: 0 }).where('id', '=', id).execute();
  }
  return absent.filter((id) => expected.has(id));
}

/** The copy's own rows say which recordings it needs, so it gets none that nothing would ever delete. */
async function copyRecordings(from: Storage, to: Storage, listed: Database): Promise<Omit<Copied, 'rows'>> {
  const ids = await recordingIds(listed);
  const missing: string[] = [];
  await pLimit(FILES_AT_ONCE).map(ids, async (id) => {
    const bytes = await from.recordings.withFile(id, (path) => readFile(path))
      .catch(async (error: unknown) => (await from.recordings.has(id) ? Promise.reject(error) : undefined));
    if (bytes) await to.recordings.save(id, bytes);
    else missing.push(id);
  });
  return { recordings: ids.length - missing.length, missing };
}

const tablesToCopy = async (sqlite: Database): Promise<Table[]> =>
  (await describeTables(sqlite)).filter(({ name }) => !NOT_COPIED.includes(name));

/** Reads one moment of `from`, and writes all of it or nothing. */
function copyRows(from: Storage, to: Storage, tables: Table[]): Promise<number> {
  const reading = isPostgres(from.db) ? from.db.transaction().setIsolationLevel('repeatable read')
    : from.db.transaction();
  return reading.execute((source) => to.db.transaction().execute(async (target) => {
    for (const table of MADE_AT_START) await target.deleteFrom(table as never).execute();
    return await copyTables(source, target, tables) + await copyJobs(source, target, to.jobStore);
  }));
}

/** The service may be running. `folder` appears only once it is whole. */
export async function backUp(config: StorageConfig, folder: string): Promise<Copied> {
  if (existsSync(folder)) throw new AccentorError('usage', `${folder} already exists. Name a new folder.`);
  if (!config.databaseUrl && !existsSync(join(config.dataDir, SQLITE_FILE))) {
    throw new AccentorError('setup', `There is no database in ${config.dataDir} to back up. Check ACCENTOR_DATA.`);
  }
  const parent = dirname(resolve(folder));
  await mkdir(parent, { recursive: true });
  const draft = await mkdtemp(join(parent, `.${basename(folder)}-unfinished-`));
  try {
    const copied = await withStorage(config, (from) => withStorage(asDataFolder(draft), async (to) => {
      // Rows first: a recording is stored before the row that says so.
      const rows = await copyRows(from, to, await tablesToCopy(to.db));
      const { recordings, missing } = await copyRecordings(from, to, to.db);
      return { rows, recordings, missing: await lostAmong(missing, from.db, to.db as never) };
    }));
    await rename(draft, folder);
    await flushFolder(parent);
    return copied;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function checkUnused(db: Database, tables: Table[]): Promise<void> {
  for (const { name: table } of tables.filter(({ name }) => !MADE_AT_START.includes(name))) {
    if (!await db.selectFrom(table as 'jobs').selectAll().limit(1).executeTakeFirst()) continue;
    throw new AccentorError('setup', `This installation already holds data (in ${table}), and nothing was changed. `
      + 'Restore into a new ACCENTOR_DATA folder, or an empty database at ACCENTOR_DATABASE_URL.');
  }
}

/** Never overwrites data, and never changes the backup. If it fails, it can be run again. */
export async function restore(config: StorageConfig, folder: string): Promise<Copied> {
  if (!existsSync(join(folder, SQLITE_FILE))) {
    throw new AccentorError('usage', `${folder} is not a backup: it has no ${SQLITE_FILE}.`);
  }
  const unlock = await lockDatabase(config);
  // An earlier release's backup must be migrated, which is done to a copy.
  const scratch = await mkdtemp(join(tmpdir(), 'accentor-restore-'));
  try {
    // A data folder that was copied after a crash has its latest commits in the second file.
    for (const file of [SQLITE_FILE, `${SQLITE_FILE}-wal`].filter((name) => existsSync(join(folder, name)))) {
      await writeFile(join(scratch, file), createReadStream(join(folder, file)));
    }
    return await withStorage({ ...asDataFolder(scratch, join(folder, 'recordings')), isBackup: true }, (from) =>
      withStorage(config, async (to) => {
        const tables = await tablesToCopy(from.db);
        await checkUnused(to.db, tables);
        await doubtWaitingGrades(from.db as never);
        // Recordings first: once the rows are in, the installation counts as in use.
        const files = await copyRecordings(from, to, from.db);
        return { rows: await copyRows(from, to, tables), ...files };
      }));
  } finally {
    unlock();
    await rm(scratch, { recursive: true, force: true });
  }
}
