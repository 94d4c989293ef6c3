import { statSync } from 'node:fs';
import { Kysely, SqliteDialect } from 'kysely';
import { makePrivate } from './private-files.js';
import type { Database, ServiceTables } from './schema.js';
import { forKysely, letGoOfFiles, openConnection, type Connection } from './sqlite-binding.js';

const LOCK_WAIT_MS = 5_000;
const EMPTY_LOG_EVERY_MS = 2_000;
const SQLITE_BUSY = 5;

/**
 * The write-ahead log holds old copies of pages, deleted rows and all, until it is cut back. This never waits for a
 * reader such as a backup, and whatever stops it, the next call tries again.
 */
function emptyLog(connection: Connection, log: string): void {
  try {
    if (connection.isTransaction || !statSync(log, { throwIfNoEntry: false })?.size) return;
    connection.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
  } catch {
    // The log is still whole, and a fault of the disk is reported by the next write.
  } finally {
    connection.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
  }
}

class Sqlite extends Kysely<ServiceTables> {
  override destroy(): Promise<void> {
    return super.destroy().then(letGoOfFiles);
  }
}

/**
 * SQLite has one connection: inside `db.transaction()`, a query on `db` and not on the transaction waits for ever.
 * A commit is on disk when it returns.
 */
export function connectSqlite(file: string): Database {
  const [connection, log] = [openConnection(file, LOCK_WAIT_MS), `${file}-wal`];
  for (const path of [file, log, `${file}-shm`]) makePrivate(path);
  // What a learner has asked to be deleted must not linger in the file's free pages.
  const settings = ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON', 'secure_delete = ON'];
  for (const setting of settings) connection.exec(`pragma ${setting}`);
  const timer = setInterval(emptyLog, EMPTY_LOG_EVERY_MS, connection, log).unref();
  const database = forKysely(connection, () => {
    clearInterval(timer);
    emptyLog(connection, log);
  });
  return new Sqlite({ dialect: new SqliteDialect({ database }) });
}

/** Returns how to unlock, or undefined if `file` is locked. The system lets go of the lock when a process dies. */
export function lockFile(file: string): (() => void) | undefined {
  const connection = openConnection(file);
  try {
    connection.exec('begin exclusive');
    return () => connection.close();
  } catch (error) {
    connection.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
}
