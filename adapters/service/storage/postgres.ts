import { HandleEmptyInListsPlugin, Kysely, PostgresDialect, replaceWithNoncontingentExpression } from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';
import { MINUTE_MS } from '../../../core/durations.js';
import { StorageUnavailable } from './faults.js';
import type { Database } from './schema.js';

export const connectionOptions = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: 'accentor',
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  // A machine that vanishes in the middle of a transaction must not keep its locks.
  idle_in_transaction_session_timeout: MINUTE_MS,
});

/** Counts and sums come back as numbers, as they do from SQLite. */
function numericTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  return types;
}

/** A lost connection fails its query, and the pool drops it. Unheard, the event would also end the process. */
export const openPool = (url: string, options: pg.PoolConfig): pg.Pool =>
  new pg.Pool({ ...connectionOptions(url), ...options })
    .on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

export function connectPostgres(url: string): Database {
  const pool = openPool(url, { types: numericTypes() });
  const connect = (): Promise<pg.PoolClient> => pool.connect().catch((cause: NodeJS.ErrnoException) => {
    throw new StorageUnavailable(`PostgreSQL cannot be reached: ${cause.message || cause.code}`, { cause });
  });
  return new Kysely({
    dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() }, cursor: Cursor }),
    // `in ()` is false in SQLite, and a syntax error here.
    plugins: [new HandleEmptyInListsPlugin({ strategy: replaceWithNoncontingentExpression })],
  });
}
