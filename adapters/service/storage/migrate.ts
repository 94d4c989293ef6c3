import type { Kysely } from 'kysely';
import { AccentorError } from '../../../core/errors.js';
import { takeTurns } from './dialect.js';
import type { Database } from './schema.js';

/** Its number is its place in the part's list, from 1. Once released it never changes: add another. */
export type Migration = (db: Kysely<unknown>) => Promise<void>;

/** Brings the tables of one part, such as "lti" or "bots", up to date, and returns the database typed with them. */
export async function migrate<Tables = object>(
  db: Database, part: string, migrations: Migration[],
): Promise<Database<Tables>> {
  await db.transaction().execute(async (transaction) => {
    // On PostgreSQL, "if not exists" fails when two processes say it together.
    await takeTurns(transaction, 'migrations');
    await transaction.schema.createTable('migrations').ifNotExists()
      .addColumn('part', 'text', (column) => column.notNull())
      .addColumn('number', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('migrations_key', ['part', 'number'])
      .execute();
  });
  const applied = await db.selectFrom('migrations').select('number').where('part', '=', part).execute();
  if (applied.length > migrations.length) {
    throw new AccentorError('setup', 'The database was written by a newer release of Accentor. Upgrade Accentor.');
  }
  for (let number = applied.length + 1; number <= migrations.length; number++) {
    await db.transaction().execute(async (transaction) => {
      // The number goes in first, so that of two processes starting together only one applies the change.
      const ours = await transaction.insertInto('migrations').values({ part, number })
        .onConflict((conflict) => conflict.doNothing()).returning('number').executeTakeFirst();
      if (ours) await migrations[number - 1](transaction as unknown as Kysely<unknown>);
    });
  }
  return db as unknown as Database<Tables>;
}
