import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Database } from './schema.js';

/**
 * SQLite has one connection: inside `db.transaction()`, a query on `db` and not on the transaction waits for ever.
 * A commit is on disk when it returns.
 */
export function connectSqlite(file: string): Database {
  const sqlite = new Sqlite(file);
  for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON']) sqlite.pragma(setting);
  // What a learner has asked to be deleted must not linger in the file's free pages.
  sqlite.pragma('secure_delete = ON');
  return new Kysely({ dialect: new SqliteDialect({ database: sqlite }) });
}

/** Returns how to unlock, or undefined if `file` is locked. The system lets go of the lock when a process dies. */
export function lockFile(file: string): (() => void) | undefined {
  const sqlite = new Sqlite(file, { timeout: 0 });
  try {
    sqlite.exec('begin exclusive');
    return () => void sqlite.close();
  } catch (error) {
    sqlite.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
