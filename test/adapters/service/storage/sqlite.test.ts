import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isStorageFault, isUnstorableText } from '../../../../adapters/service/storage/faults.js';
import { openConnection } from '../../../../adapters/service/storage/sqlite-binding.js';
import { connectSqlite } from '../../../../adapters/service/storage/sqlite.js';
import { SQLITE_FILE } from '../../../../cli/storage.js';
import { storageFor } from '../../../helpers/storage.js';
import { tempDir } from '../../../helpers/temp.js';
import { eventually } from '../../../helpers/wait.js';

const SECRET = 'a name to be forgotten';
const file = (name: string, content = Buffer.alloc(0)) => ({ model: 'm', name, content });

describe('a deleted row', () => {
  const holders = (folder: string) => readdirSync(folder)
    .filter((name) => /sqlite(-wal)?$/.test(name) && readFileSync(join(folder, name)).includes(SECRET));

  it('leaves every file while the database is open, once a reader has finished with it', async () => {
    const folder = tempDir();
    const { db } = await storageFor({ ACCENTOR_DATA: folder });
    await db.insertInto('model_files').values(file(SECRET)).execute();
    const backup = openConnection(join(folder, SQLITE_FILE), 5_000);
    onTestFinished(() => backup.close());
    backup.exec('begin; select * from model_files');
    await db.deleteFrom('model_files').execute();
    expect(holders(folder)).not.toEqual([]);
    backup.exec('commit');
    await eventually(() => expect(holders(folder)).toEqual([]));
  });
});

describe('folders that existed before the first start', () => {
  const modeOf = (...path: string[]) => (statSync(join(...path)).mode & 0o7777).toString(8);
  function folderWith(mode: number) {
    const folder = join(tempDir(), 'made');
    mkdirSync(folder);
    chmodSync(folder, mode);
    return folder;
  }

  it('are closed to other accounts', async () => {
    const [data, recordings] = [folderWith(0o755), folderWith(0o775)];
    await storageFor({ ACCENTOR_DATA: data, ACCENTOR_RECORDINGS: recordings });
    expect([modeOf(data), modeOf(recordings)]).toEqual(['700', '700']);
  });

  it('stay open if they are shared like /tmp, with everything of ours in them closed', async () => {
    const data = folderWith(0o1777);
    await storageFor({ ACCENTOR_DATA: data });
    expect(modeOf(data)).toBe('1777');
    expect(Object.fromEntries(readdirSync(data).map((name) => [name, modeOf(data, name)]))).toEqual({
      [SQLITE_FILE]: '600', [`${SQLITE_FILE}-wal`]: '600', [`${SQLITE_FILE}-shm`]: '600', recordings: '700',
    });
  });
});

describe('the binding', () => {
  it('gives back text and bytes whole, and refuses a text that it would cut short', async () => {
    const { db } = await storageFor({ ACCENTOR_DATA: tempDir() });
    const rows = [file('é😀', Buffer.from([0, 255])), file('')];
    await db.insertInto('model_files').values(rows).execute();
    expect(await db.selectFrom('model_files').selectAll().execute()).toStrictEqual(rows);
    await expect(db.insertInto('model_files').values(file('a\0b')).execute()).rejects.toSatisfy(isUnstorableText);
  });

  // Windows cannot rename or delete a folder in which a file is open, as `backup` and `restore` must.
  it('lets go of its files when it is closed', async () => {
    const path = join(tempDir(), SQLITE_FILE);
    const db = connectSqlite(path);
    await sql`create table jobs (id)`.execute(db);
    await sql`insert into jobs values (1), (2)`.execute(db);
    for await (const { id } of db.selectFrom('jobs').select('id').stream()) expect([1, 2]).toContain(id);
    await db.destroy();
    // SQLite deletes these as the last connection really closes.
    expect(['-wal', '-shm'].filter((ending) => existsSync(path + ending))).toEqual([]);
  });

  it("tells a full disk from a query's own fault", async () => {
    const { db } = await storageFor({ ACCENTOR_DATA: tempDir() });
    await sql`pragma max_page_count = 1`.execute(db);
    const insert = db.insertInto('model_files').values(file('large', Buffer.alloc(100_000)));
    await expect(insert.execute()).rejects.toSatisfy(isStorageFault);
    await expect(insert.returning('name').execute()).rejects.toSatisfy(isStorageFault);
    await expect(db.insertInto('model_files').values([file('a'), file('a')]).execute())
      .rejects.not.toSatisfy(isStorageFault);
  });
});
