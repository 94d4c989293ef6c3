import { PostgresAdapter, sql } from 'kysely';
import type { Database } from './schema.js';

export const isPostgres = (db: Database): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** Transactions that give the same name take turns from here on. On SQLite, all that write do. */
export async function takeTurns(transaction: Database, name: string): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(transaction);
}
