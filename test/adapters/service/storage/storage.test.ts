import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../../../adapters/service/log.js';
import { prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { keepModels } from '../../../../adapters/service/storage/kept-models.js';
import { postgresElection } from '../../../../adapters/service/storage/leadership.js';
import { migrate, type Migration } from '../../../../adapters/service/storage/migrate.js';
import { databaseRateLimits } from '../../../../adapters/service/storage/rate-limits.js';
import { range } from '../../../../core/math/statistics.js';
import { DATABASES, storageFor, useDatabases } from '../../../helpers/storage.js';
import { tempDir } from '../../../helpers/temp.js';
import { eventually } from '../../../helpers/wait.js';

const databases = useDatabases();
const table = (name: string): Migration => (db) => db.schema.createTable(name).addColumn('id', 'text').execute();

describe.each(DATABASES)('on %s', (database) => {
  it('migrations apply once each, leave nothing of one that fails, and refuse a newer database', async () => {
    const { db } = await storageFor(databases.on(database));
    const broken: Migration = (transaction) => table('two')(transaction).then(() => Promise.reject(new Error('bad')));
    await expect(migrate(db, 'part', [table('one'), broken])).rejects.toThrow('bad');
    await migrate(db, 'part', [table('one'), table('two')]);
    const names = (await db.introspection.getTables()).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['one', 'two']));
    await expect(migrate(db, 'part', [table('one')])).rejects.toThrow('newer release');
  });

  it('rate limits hold across processes, count each key apart, and start again after the window', async () => {
    const settings = databases.on(database);
    const dbs = [(await storageFor(settings)).db, (await storageFor(settings)).db];
    const limits = dbs.map(databaseRateLimits);
    const waits = await Promise.all(range(12).map((index) => limits[index % 2].use('a', 5, 3600)));
    expect(waits.filter((wait) => wait === 0)).toHaveLength(5);
    expect(Math.max(...waits)).toBeGreaterThan(3000);
    expect(await limits[0].use('b', 5)).toBe(0);
    await dbs[0].updateTable('rate_limits').set({ resets_at: 0 }).execute();
    expect([await limits[0].use('a', 1), await limits[1].use('a', 1) > 0]).toEqual([0, true]);
  });

  it('a model reaches another machine, after an upgrade has taken away its folder', async () => {
    const { db } = await storageFor(databases.on(database));
    const original = join(tempDir(), 'model');
    cpSync((await prepareModel({ model: 'classic' })).dir, original, { recursive: true });
    const [model, cache, elsewhere] = [await prepareModel({ model: original }), tempDir(), tempDir()];
    await Promise.all([keepModels(db, cache, model), keepModels(db, cache, model)]);
    const upgraded = await keepModels(db, elsewhere, { id: 'newer', dir: original });
    rmSync(original, { recursive: true });
    expect(await upgraded.byId(model.id)).toEqual({ id: model.id, dir: join(elsewhere, model.id) });
  });

  it("a recording folder that is not the database's own is refused", async () => {
    const settings = databases.on(database);
    await storageFor(settings);
    await expect(storageFor({ ...settings, ACCENTOR_RECORDINGS: tempDir() }))
      .rejects.toThrow(/recordings are somewhere else.*Check ACCENTOR_RECORDINGS/);
  });
});

it('one process leads at a time, and leading passes on when it stops or the database restarts', async () => {
  const url = databases.postgres.newDatabase();
  const terms: { process: number; over: AbortSignal }[] = [];
  const leaders = () => terms.filter(({ over }) => !over.aborted).map(({ process }) => process);
  let mostAtOnce = 0;
  const processes = range(3).map((process) => {
    const stopping = new AbortController();
    onTestFinished(() => stopping.abort());
    postgresElection(url, createLogger('silent'), stopping.signal)('socket', (over) => {
      terms.push({ process, over });
      mostAtOnce = Math.max(mostAtOnce, leaders().length);
    });
    return stopping;
  });
  const elected = () => eventually(() => expect(leaders()).toHaveLength(1));
  await elected();
  processes[leaders()[0]].abort();
  await elected();
  await databases.postgres.crash();
  await eventually(() => expect(leaders()).toEqual([]));
  await databases.postgres.resume();
  await elected();
  expect(mostAtOnce).toBe(1);
});
