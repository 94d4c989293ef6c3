// Databases as each schema version wrote them, which every later release must open.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packageFile } from '../../adapters/engine/package-files.js';
import { SAMPLE } from '../../adapters/engine/sample.js';
import type { Database } from '../../adapters/service/storage/schema.js';
import { openConnection } from '../../adapters/service/storage/sqlite-binding.js';
import { SQLITE_FILE } from '../../cli/storage.js';

export type Rows = Record<string, Record<string, unknown>[]>;

export const STORED = packageFile('test/fixtures/stored');
export const storedFixtures = (): string[] => readdirSync(STORED);

/** Names the last migration of each part, such as `bots1-lti6-service2-takes1.sqlite.gz`. */
export async function fixtureName(db: Database): Promise<string> {
  const parts = await db.selectFrom('migrations').select(({ fn }) => ['part', fn.max('number').as('number')])
    .groupBy('part').orderBy('part').execute();
  return `${parts.map(({ part, number }) => part + number).join('-')}.sqlite.gz`;
}

/** Every table of a data folder, read without any of Accentor's code. */
export function rowsIn(folder: string): Rows {
  const sqlite = openConnection(join(folder, SQLITE_FILE));
  const tables = sqlite.prepare("select name from sqlite_master where type = 'table'").all().map(({ name }) => name);
  const rows = Object.fromEntries(tables.map((table) => [table, sqlite.prepare(`select * from ${table}`).all()]));
  sqlite.close();
  return rows as Rows;
}

/** Makes `folder` a data folder. A fixture has no audio, so each recording is the sample. */
export function unpackFixture(name: string, folder: string): string {
  writeFileSync(join(folder, SQLITE_FILE), gunzipSync(readFileSync(join(STORED, name))));
  mkdirSync(join(folder, 'recordings'));
  const { takes, bot_notes, bot_tries, store_marker = [] } = rowsIn(folder);
  for (const { id } of [...takes, ...bot_notes, ...bot_tries, ...store_marker]) {
    writeFileSync(join(folder, 'recordings', String(id)), readFileSync(SAMPLE.file));
  }
  return folder;
}
