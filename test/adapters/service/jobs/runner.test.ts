import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import PgBoss from 'pg-boss';
import { describe, expect, it, onTestFinished } from 'vitest';
import { backOffMs, JobRunner } from '../../../../adapters/service/jobs/runner.js';
import { Tickets } from '../../../../adapters/service/jobs/tickets.js';
import { GiveUp, PassOn, PRIORITY, RetryLater } from '../../../../adapters/service/jobs/types.js';
import { createLogger } from '../../../../adapters/service/log.js';
import { range } from '../../../../core/math/statistics.js';
import { jobsIn } from '../../../helpers/jobs.js';
import { DATABASES, storageFor, useDatabases, type Settings } from '../../../helpers/storage.js';
import { eventually } from '../../../helpers/wait.js';

const databases = useDatabases();
const SHORT_CLAIMS = { ACCENTOR_CLAIM_SECONDS: '2' };

/** What one process has. */
async function setUp(settings: Settings, renewWithinMs = 30_000) {
  const { db, jobStore: store } = await storageFor(settings);
  const jobs = new JobRunner(store, createLogger('silent'), renewWithinMs);
  onTestFinished(() => jobs.stop(0));
  const ran: string[] = [];
  const record = { capacity: { size: 1 }, maxAttempts: 3, run: async (name: string) => void ran.push(name) };
  return { db, store, jobs, ran, record, rows: () => jobsIn(db) };
}

describe.each(DATABASES)('the job queue on %s', (database) => {
  it('serves someone waiting before bulk work of any kind, and runs a repeated id once', async () => {
    const { db, jobs, ran, record, rows } = await setUp(databases.on(database));
    jobs.handle('a', record);
    jobs.handle('b', record);
    await jobs.add(db, 'a', 'bulk', { priority: PRIORITY.bulk });
    await jobs.add(db, 'a', 'normal', { id: 'same' });
    await jobs.add(db, 'a', 'repeat', { id: 'same' });
    await jobs.add(db, 'b', 'waiting', { priority: PRIORITY.someoneWaiting });
    await jobs.start();
    await eventually(async () => expect(await rows()).toEqual([]));
    expect(ran).toEqual(['waiting', 'normal', 'bulk']);
  });

  it('gives turns by person, homework first, and lets a job be passed on to another kind', async () => {
    const { db, jobs, ran, record, rows } = await setUp(databases.on(database));
    const run = (name: string) => (name === 'long' ? Promise.reject(new PassOn('slow')) : record.run(name));
    jobs.handle('a', { ...record, run });
    await jobs.add(db, 'a', 'visitor', { priority: PRIORITY.practice, person: 'visitor' });
    for (const name of ['ana 1', 'ana 2', 'ana 3', 'ana 4', 'ana 5', 'bo 1', 'bo 2', 'long']) {
      await jobs.add(db, 'a', name, { priority: PRIORITY.homework, person: name.split(' ')[0] });
    }
    await jobs.start();
    await eventually(async () => expect(await rows()).toMatchObject([{ kind: 'slow', attempts: 0 }]));
    expect(ran).toEqual(['ana 1', 'bo 1', 'ana 2', 'bo 2', 'ana 3', 'visitor', 'ana 4', 'ana 5']);
    jobs.handle('slow', record);
    await eventually(() => expect(ran.at(-1)).toBe('long'));
  });

  it('drops a job whose transaction fails, and keeps the order of those in one that succeeds', async () => {
    const { db, jobs, ran, record, rows } = await setUp(databases.on(database));
    await expect(db.transaction().execute(async (transaction) => {
      await jobs.add(transaction, 'a', 'lost');
      throw new Error('rolled back');
    })).rejects.toThrow('rolled back');
    expect(await rows()).toEqual([]);
    const names = [...'first\0second'];
    await db.transaction().execute(async (transaction) => {
      for (const name of names) await jobs.add(transaction, 'a', name, { lane: 'x' });
    });
    jobs.handle('a', { ...record, capacity: { size: 4 } });
    await jobs.start();
    await eventually(async () => expect(await rows()).toEqual([]));
    expect(ran).toEqual(names);
  });

  it('gives out one job of a lane at a time, past a busy lane, and none before its time', async () => {
    const { db, store, jobs } = await setUp(databases.on(database));
    for (const [kind, lane] of ['ax', 'bx', 'ay']) await jobs.add(db, kind, lane, { lane });
    await jobs.add(db, 'a', 'later', { delayMs: 3_600_000 });
    const claim = () => store.claim(['a', 'b']);
    const claims = [await claim(), await claim(), await claim()];
    expect(claims.map((job) => job?.lane)).toEqual(['x', 'y', undefined]);
    await store.release(claims[0]!, { run_at: Date.now() + 3_600_000 });
    expect(await claim()).toMatchObject({ kind: 'b', attempts: 1, lapses: 0 });
  });

  it('retries a failing job, then sets it aside, says why, and frees its id', async () => {
    const { db, jobs, ran, record, rows } = await setUp(databases.on(database));
    jobs.handle<string>('a', {
      ...record,
      run: (name, attempt) =>
        Promise.reject(name === 'poison' ? new RetryLater(`try ${attempt}`, 0) : new GiveUp(name)),
      onSetAside: async (_, reason) => void ran.push(reason),
    });
    await jobs.add(db, 'a', 'poison', { id: 'same' });
    await jobs.start();
    await eventually(async () => expect(await rows()).toMatchObject([{ set_aside_at: expect.any(Number) }]));
    await jobs.add(db, 'a', 'hopeless', { id: 'same' });
    await eventually(() => expect(ran).toEqual(['try 3', 'hopeless']));
  });

  it('takes up what a crashed process had claimed, and ignores that process if it wakes', async () => {
    const { db, store, jobs, record, rows } = await setUp({ ...databases.on(database), ...SHORT_CLAIMS }, 400);
    await jobs.add(db, 'a', 'interrupted', { lane: 'x' });
    const stale = (await store.claim(['a']))!;
    jobs.handle('a', { ...record, run: () => new Promise(() => {}) });
    await jobs.start();
    await eventually(async () => expect(await rows()).toMatchObject([{ attempts: 2, lapses: 1 }]));
    await store.remove(stale);
    await store.release(stale, { last_error: 'stale' });
    expect(await rows()).toMatchObject([{ last_error: null }]);
  });

  it('sets aside a job that keeps ending its process, however many tries it may have', async () => {
    const { db, store, jobs, ran, record } = await setUp(databases.on(database));
    await jobs.add(db, 'a', 'fatal');
    await store.release((await store.claim(['a']))!, { lapses: 5 });
    await jobs.add(db, 'a', 'next');
    jobs.handle('a', { ...record, maxAttempts: Infinity, onSetAside: async (_, reason) => void ran.push(reason) });
    await jobs.start();
    await eventually(() => expect(ran).toEqual(['The process stopped while running it.', 'next']));
  });

  it('hands back an unfinished job at shutdown, without counting the try', async () => {
    const { db, jobs, record, rows } = await setUp(databases.on(database));
    jobs.handle('a', { ...record, run: () => new Promise(() => {}) });
    await jobs.add(db, 'a', 'slow');
    await jobs.start();
    await eventually(async () => expect(await rows()).toMatchObject([{ attempts: 1 }]));
    await jobs.stop(0);
    expect(await rows()).toMatchObject([{ attempts: 0, claim: null }]);
  });
});

describe('processes that share PostgreSQL', () => {
  it('start together, run each job once, and never run two of a lane at once', async () => {
    const settings = databases.on('PostgreSQL');
    const processes = await Promise.all(range(3).map(() => setUp(settings)));
    const [busy, ran, overlaps] = [new Set<number>(), [] as number[], [] as number[]];
    async function run(job: number): Promise<void> {
      if (busy.has(job % 4)) overlaps.push(job);
      busy.add(job % 4);
      await sleep(5);
      busy.delete(job % 4);
      ran.push(job);
    }
    for (const { jobs } of processes) {
      for (const kind of 'abc') jobs.handle(kind, { capacity: { size: 2 }, maxAttempts: 1, run });
    }
    await Promise.all(processes.map(({ jobs }) => jobs.start()));
    await Promise.all(range(120).map((job) => {
      const { db, jobs } = processes[job % 3];
      return jobs.add(db, 'abc'[job % 3], job, { lane: `lane ${job % 4}` });
    }));
    await eventually(async () => expect(await processes[0].rows()).toEqual([]));
    expect([ran.sort((a, b) => a - b), overlaps]).toEqual([range(120), []]);
  });

  it("leave each other's claims alone when one starts", async () => {
    const settings = { ...databases.on('PostgreSQL'), ACCENTOR_CLAIM_SECONDS: '3600' };
    const [first, second] = [await setUp(settings), await setUp(settings)];
    await first.jobs.add(first.db, 'a', 'in hand');
    const { claim } = (await first.store.claim(['a']))!;
    await second.store.start();
    await second.store.freeLapsed();
    expect([await second.store.claim(['a']), await second.rows()]).toMatchObject([undefined, [{ claim }]]);
  });

  it('free a lane whose process died between taking a ticket and claiming its job', async () => {
    const settings = { ...databases.on('PostgreSQL'), ...SHORT_CLAIMS };
    const { db, jobs, ran, record } = await setUp(settings, 400);
    for (const name of ['first', 'second']) await jobs.add(db, 'a', name, { lane: 'x' });
    const dead = await Tickets.open(db, settings.ACCENTOR_DATABASE_URL);
    expect(await dead.next(['a'])).toBeDefined();
    await dead.close();
    jobs.handle('a', record);
    await jobs.start();
    await eventually(() => expect(ran).toEqual(['first', 'second']));
  });

  it('run a job whose empty lane was being forgotten as it was added', async () => {
    const { db, store, jobs } = await setUp(databases.on('PostgreSQL'));
    await jobs.add(db, 'a', 'first', { lane: 'x' });
    await store.remove((await store.claim(['a']))!);
    await db.transaction().execute(async (transaction) => {
      await jobs.add(transaction, 'a', 'second', { lane: 'x' });
      await store.freeLapsed();
    });
    expect(await store.claim(['a'])).toMatchObject({ payload: '"second"' });
  });

  it('run, in order, the jobs that the first release left in pg-boss', async () => {
    const settings = databases.on('PostgreSQL');
    const boss = new PgBoss({ connectionString: settings.ACCENTOR_DATABASE_URL, supervise: false, schedule: false });
    await (await boss.start()).createQueue('a');
    const send = (id: string, options: PgBoss.SendOptions = {}) => boss.send('a',
      { id, payload: JSON.stringify(id), attempts: 0, lapses: 0, last_error: null, token: id },
      { singletonKey: 'x', priority: -PRIORITY.normal, ...options });
    await send('running');
    await boss.fetch('a');
    await boss.cancel('a', (await send('parked'))!);
    await send('waiting');
    await send('later', { startAfter: 3600 });
    await boss.stop({ graceful: false });

    const [{ db, jobs, ran, record, rows }] = await Promise.all([setUp(settings), setUp(settings)]);
    jobs.handle('a', record);
    await jobs.start();
    await eventually(async () => expect(await rows()).toMatchObject([{ id: 'later', lane: 'x', priority: 10 }]));
    expect(ran).toEqual(['running', 'parked', 'waiting']);
    expect((await sql`select from pg_namespace where nspname = 'pgboss'`.execute(db)).rows).toEqual([]);
  });
});

it('backs off further each time, up to a cap', () => {
  expect(backOffMs(2)).toBeGreaterThan(backOffMs(1));
  expect(backOffMs(5000)).toBeLessThan(20 * 60_000);
});
