import fc from 'fast-check';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { JobRunner } from '../../../../adapters/service/jobs/runner.js';
import { createLogger } from '../../../../adapters/service/log.js';
import { afterStep, noteTime, settledNow, watchClock } from '../../../../adapters/service/storage/clock.js';
import { databaseRateLimits } from '../../../../adapters/service/storage/rate-limits.js';
import { deleteExpiredTakes } from '../../../../adapters/service/takes/expiry.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../../core/durations.js';
import { deleteAbandoned } from '../../../../lti/assignments/abandoned.js';
import { DATABASES, storageFor, useDatabases } from '../../../helpers/storage.js';
import { classroom, registered, speech, startTool } from '../../../lti/world.js';

const databases = useDatabases();
const YEAR_MS = 366 * DAY_MS;
const move = (ms: number) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
afterEach(() => void vi.useRealTimers());

describe.each(DATABASES)('on %s, the time that deletion goes by', (database) => {
  async function clock() {
    move(0);
    const { db } = await storageFor(databases.on(database));
    await noteTime(db);
    return async (ms: number) => {
      vi.setSystemTime(Date.now() + ms);
      const unnoted = await settledNow(db);
      await noteTime(db);
      expect(await settledNow(db)).toBe(unnoted);
      return Date.now() - unnoted;
    };
  }

  it('follows the clock through a night with the machine off', async () => {
    expect(await (await clock())(16 * HOUR_MS)).toBe(0);
  });

  it('leaves out each leap until it has lasted for a day', async () => {
    const behindAfter = await clock();
    expect(await behindAfter(YEAR_MS)).toBe(YEAR_MS);
    expect(await behindAfter(23 * HOUR_MS)).toBe(YEAR_MS);
    expect(await behindAfter(3 * DAY_MS)).toBe(YEAR_MS + 3 * DAY_MS);
    expect(await behindAfter(HOUR_MS)).toBe(3 * DAY_MS);
    expect(await behindAfter(23 * HOUR_MS)).toBe(0);
  });

  it('forgets a leap that is put right', async () => {
    const behindAfter = await clock();
    await behindAfter(YEAR_MS);
    expect(await behindAfter(-YEAR_MS)).toBe(0);
  });
});

it.each(DATABASES)('on %s, nothing waits for a time that was set while the clock was ahead', async (database) => {
  move(YEAR_MS);
  const { db, jobStore: store } = await storageFor(databases.on(database));
  const log = createLogger('silent');
  const [jobs, limits] = [new JobRunner(store, log, HOUR_MS), databaseRateLimits(db)];
  const claimAfter = async (ms: number) => {
    vi.setSystemTime(Date.now() + ms);
    const stop = await watchClock(db, log, (transaction, backMs) => store.bringForward(transaction, backMs));
    await stop();
    await store.freeLapsed();
    const job = await store.claim(['a']);
    if (job) await store.remove(job);
    return job && JSON.parse(job.payload);
  };
  await noteTime(db);
  for (const name of ['of a process that died', 'due']) await jobs.add(db, 'a', name);
  await jobs.add(db, 'a', 'in three hours', { delayMs: 3 * HOUR_MS });
  await store.claim(['a']);
  await limits.use('someone', 1);

  vi.setSystemTime(Date.now() - YEAR_MS);
  await jobs.add(db, 'a', 'added before the step was noticed', { delayMs: DAY_MS });
  expect([await claimAfter(0), await claimAfter(0)]).toEqual(['due', undefined]);
  expect([await limits.use('someone', 1), await limits.use('someone', 1)]).toEqual([0, 60]);
  expect([await claimAfter(2 * HOUR_MS), await claimAfter(0)]).toEqual(['of a process that died', undefined]);
  expect([await claimAfter(HOUR_MS + 1), await claimAfter(0)]).toEqual(['in three hours', undefined]);
});

it("another machine's clock that runs ahead is not taken for a step back", async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { db } = await storageFor(databases.on('SQLite'));
  const steps: number[] = [];
  const stop = await watchClock(db, createLogger('silent'), async (_, backMs) => void steps.push(backMs));
  await db.updateTable('clock').set({ seen_at: Date.now() + HOUR_MS }).execute();
  vi.advanceTimersByTime(MINUTE_MS);
  await stop();
  expect((await db.selectFrom('clock').selectAll().execute())[0].seen_at).toBeLessThanOrEqual(Date.now());
  expect(steps).toEqual([]);
});

it('no run of leaps, forward or back, moves that time forward', () => {
  const step = fc.oneof(fc.integer({ min: 2, max: 999 }), fc.integer({ min: -999, max: -1 }));
  fc.assert(fc.property(fc.array(step), (days) => {
    const steps = days.map((count) => count * DAY_MS);
    const inDoubt = steps.reduce(afterStep, []).reduce((sum, { ms }) => sum + ms, 0);
    expect(steps.reduce((sum, ms) => sum + ms, 0) - inDoubt).toBeLessThanOrEqual(0);
  }), { seed: 1 });
});

it('a service that starts a year ahead keeps its recordings and assignments for a day', async () => {
  const settings = databases.on('SQLite');
  const before = await startTool(settings);
  const { student, enter } = await classroom(await registered(before, 'canvas'));
  const visitor = await enter(student);
  const { id } = await visitor.scored(await visitor.upload(speech('sheep')));
  const used = await before.db.selectFrom('lti_assignments').selectAll().executeTakeFirstOrThrow();
  await before.db.insertInto('lti_assignments').values({ ...used, id: 'unused', link_id: null }).execute();
  await before.stop();

  move(YEAR_MS);
  const tool = await startTool(settings);
  onTestFinished(tool.stop);
  async function keptAfter(ms: number) {
    vi.setSystemTime(Date.now() + ms);
    await noteTime(tool.db as never);
    await deleteExpiredTakes(tool.db as never, tool.recordings);
    await deleteAbandoned(tool.db);
    return [await tool.recordings.has(id), (await tool.db.selectFrom('lti_assignments').select('id').execute()).length];
  }
  expect(await keptAfter(23 * HOUR_MS)).toEqual([true, 2]);
  expect(await keptAfter(HOUR_MS)).toEqual([false, 1]);
});
