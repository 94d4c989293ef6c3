// A marker ties a database to its recording store. Without it, a process that was given the wrong folder or bucket
// would acknowledge recordings that no other process can find.
import { randomUUID } from 'node:crypto';
import { takeTurns } from './dialect.js';
import { StorageUnavailable } from './faults.js';
import type { RecordingStore } from './recordings.js';
import type { Database } from './schema.js';

const NOTE = Buffer.from("This file marks the place where an Accentor database's recordings are. Leave it here.\n");

/** Marks the store, unless the database already has one. */
export const markStore = (db: Database, recordings: RecordingStore): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await takeTurns(transaction, 'store-marker');
    if (await transaction.selectFrom('store_marker').select('id').executeTakeFirst()) return;
    const id = `.store-${randomUUID()}`;
    await transaction.insertInto('store_marker').values({ id }).execute();
    await recordings.save(id, NOTE);
  });

/** Resolves only if both answer, and belong together. */
export async function checkStore(db: Database, recordings: RecordingStore): Promise<void> {
  const { id } = await db.selectFrom('store_marker').select('id').executeTakeFirstOrThrow();
  if (!await recordings.has(id)) {
    throw new StorageUnavailable(`This database's recordings are somewhere else, beside a file named ${id}`);
  }
}
