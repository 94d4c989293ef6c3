// Opens the database, queue and recording store that the settings name. Each error names the setting to look at.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobStore } from '../adapters/service/jobs/store.js';
import { TableStore } from '../adapters/service/jobs/table-store.js';
import { migrate } from '../adapters/service/storage/migrate.js';
import { makePrivate } from '../adapters/service/storage/private-files.js';
import { openRecordingFolder } from '../adapters/service/storage/recording-folder.js';
import type { RecordingStore } from '../adapters/service/storage/recordings.js';
import { SERVICE_MIGRATIONS } from '../adapters/service/storage/migrations/index.js';
import type { Database } from '../adapters/service/storage/schema.js';
import { Scratch } from '../adapters/service/storage/scratch.js';
import { connectSqlite, lockFile } from '../adapters/service/storage/sqlite.js';
import { checkStore, markStore } from '../adapters/service/storage/store-marker.js';
import { AccentorError } from '../core/errors.js';
import type { StorageConfig } from './storage-settings.js';

export const SQLITE_FILE = 'accentor.sqlite';

export interface Storage {
  db: Database;
  jobStore: JobStore;
  recordings: RecordingStore;
  close(): Promise<void>;
}

async function blaming<T>(subject: string, settings: string, open: () => Promise<T>): Promise<T> {
  return open().catch((cause: Error) => {
    if (cause instanceof AccentorError) throw cause;
    throw new AccentorError('setup', `${subject} cannot be used. ${cause.message}. Check ${settings}.`, { cause });
  });
}

export const inDataFolder = <T>({ dataDir }: StorageConfig, open: () => Promise<T>): Promise<T> =>
  blaming(`The data folder ${dataDir}`, 'ACCENTOR_DATA', async () => {
    // Only its owner may enter: it holds signing keys and recordings.
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    makePrivate(dataDir);
    return open();
  });

const inDatabase = <T>(config: StorageConfig, open: () => Promise<T>): Promise<T> =>
  (config.databaseUrl ? blaming('The database', 'ACCENTOR_DATABASE_URL', open) : inDataFolder(config, open));

/** Returns how to unlock. A SQLite database has one service at a time, since each frees every claim as it starts. */
export async function lockDatabase(config: StorageConfig): Promise<() => void> {
  if (config.databaseUrl) return () => {};
  const unlock = await inDataFolder(config, async () => lockFile(join(config.dataDir, 'service.lock')));
  if (unlock) return unlock;
  throw new AccentorError('setup', `Accentor is already running on the data folder ${config.dataDir}. `
    + 'Stop it, or set another ACCENTOR_DATA. Several processes need PostgreSQL: set ACCENTOR_DATABASE_URL.');
}

export const openDatabase = (config: StorageConfig): Promise<Database> => inDatabase(config, async () => {
  const { databaseUrl, dataDir } = config;
  const db = databaseUrl ? (await import('../adapters/service/storage/postgres.js')).connectPostgres(databaseUrl)
    : connectSqlite(join(dataDir, SQLITE_FILE));
  return migrate(db, 'service', SERVICE_MIGRATIONS).catch((error: unknown) =>
    db.destroy().then(() => Promise.reject(error)));
});

const openJobStore = (config: StorageConfig, db: Database): Promise<JobStore> => inDatabase(config, async () => {
  const { databaseUrl, claimMs } = config;
  if (!databaseUrl) return new TableStore(db, claimMs);
  return (await import('../adapters/service/jobs/shared-store.js')).SharedStore.open(db, databaseUrl, claimMs);
});

export const scratchOf = ({ dataDir, reserveBytes }: StorageConfig): Scratch =>
  new Scratch(join(dataDir, 'scratch'), reserveBytes);

export function openRecordings(config: StorageConfig, db: Database): Promise<RecordingStore> {
  const { recordings: place, reserveBytes, isBackup } = config;
  const isFolder = typeof place === 'string';
  const [subject, settings] = isFolder ? [`The recording folder ${place}`, 'ACCENTOR_RECORDINGS']
    : ['The recording store', 'ACCENTOR_RECORDINGS and the ACCENTOR_S3_ settings'];
  return blaming(subject, settings, async () => {
    if (isFolder && !isBackup) makePrivate(place);
    const recordings = isFolder ? await openRecordingFolder(place, reserveBytes)
      : await (await import('../adapters/service/storage/recording-bucket.js'))
        .openRecordingBucket(place, scratchOf(config));
    await markStore(db, recordings);
    await checkStore(db, recordings);
    return recordings;
  });
}

export async function openStorage(config: StorageConfig): Promise<Storage> {
  const db = await openDatabase(config);
  try {
    const recordings = await openRecordings(config, db);
    const jobStore = await openJobStore(config, db);
    return { db, jobStore, recordings, close: () => jobStore.close().finally(() => db.destroy()) };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
