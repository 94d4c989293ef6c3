// SQLite with nothing to compile or download at installation: Node's own, or a prebuilt port of it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type * as Binding from '@photostructure/sqlite';
import type { SqliteDatabase } from 'kysely';

export type Connection = InstanceType<typeof Binding.DatabaseSync>;

const nodesOwn = process.getBuiltinModule?.('node:sqlite') as typeof Binding | undefined;
/** Node's lacks `columns` and `isTransaction` before 22.16 and 23.11. */
const builtIn = nodesOwn && 'columns' in nodesOwn.StatementSync.prototype ? nodesOwn : undefined;
const { DatabaseSync } = builtIn ?? await import('@photostructure/sqlite');

/**
 * Call it after closing. The port keeps a file open until its statements have been collected, and has no call to free
 * them. Windows would not let the file's folder be renamed or deleted meanwhile.
 */
export async function letGoOfFiles(): Promise<void> {
  if (builtIn) return;
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  await nextTurn();
}

/** `waitMs` is how long a statement waits for another process's lock. */
export function openConnection(file: string, waitMs = 0): Connection {
  const connection = new DatabaseSync(file);
  connection.exec(`pragma busy_timeout = ${waitMs}`);
  return connection;
}

function toSqlite(value: unknown): unknown {
  // The port would cut the text short there. PostgreSQL refuses it too, with this code.
  if (typeof value === 'string' && value.includes('\0')) {
    throw Object.assign(new Error('A text may not hold a NUL character'), { code: '22021' });
  }
  return value ?? null;
}

/** As `pg` gives a row: a plain object, with its bytes in Buffers. */
function fromSqlite(row: object): object {
  const plain: Record<string, unknown> = { ...row };
  for (const name in plain) {
    const value = plain[name];
    if (value instanceof Uint8Array) plain[name] = Buffer.from(value.buffer, value.byteOffset, value.length);
  }
  return plain;
}

export const forKysely = (connection: Connection, beforeClosing: () => void): SqliteDatabase => ({
  get inTransaction(): boolean {
    return connection.isTransaction;
  },
  prepare(sql) {
    const statement = connection.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(...values.map(toSqlite)).map(fromSqlite),
      run: (values) => statement.run(...values.map(toSqlite)),
      *iterate(values) {
        for (const row of statement.iterate(...values.map(toSqlite))) yield fromSqlite(row);
      },
    };
  },
  close() {
    beforeClosing();
    connection.close();
  },
});
