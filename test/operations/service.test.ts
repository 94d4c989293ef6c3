// What an operator sees of one service: health, metrics, refusals at the start, and storage that fails.
import { readdirSync, readFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../adapters/service/log.js';
import { SAMPLE } from '../../adapters/engine/sample.js';
import { startService, type RunningService } from '../../cli/service.js';
import { startWeb } from '../../cli/web.js';
import { jobsIn } from '../helpers/jobs.js';
import { DATABASES, useDatabases, type Settings } from '../helpers/storage.js';
import { eventually } from '../helpers/wait.js';
import { freePort } from '../servers/daemon.js';

const databases = useDatabases();

async function serve(settings: Settings): Promise<RunningService> {
  const defaults = { ACCENTOR_PORT: '0', ACCENTOR_METRICS_PORT: '0', ACCENTOR_MODEL: 'classic', ACCENTOR_WORKERS: '1' };
  const service = await startService({ ...defaults, ...settings }, [startWeb], createLogger('silent'));
  onTestFinished(service.stop);
  return service;
}

const statusOf = async ({ url }: RunningService, path: string) => (await fetch(url + path)).status;
const metricsOf = async ({ metricsPort }: RunningService) =>
  (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();

async function upload({ url }: RunningService, text = SAMPLE.text, uploadId = randomUUID()) {
  const response = await fetch(`${url}/api/practice/takes/${uploadId}?${new URLSearchParams({ text })}`,
    { method: 'PUT', body: readFileSync(SAMPLE.file) });
  return { ...await response.json(), http: response.status };
}

const scored = ({ url }: RunningService, id: string) => eventually(async () =>
  expect(await (await fetch(`${url}/api/practice/takes/${id}`)).json()).toMatchObject({ status: 'scored' }));

const REFUSED = { http: 503, code: 'storage', message: expect.stringContaining('storage is full or not working') };

describe.each(DATABASES)('on %s', (database) => {
  it('reports health to anyone, and metrics only on their own port', async () => {
    const service = await serve(databases.on(database));
    const statuses = await Promise.all(['/healthz', '/readyz', '/metrics'].map((path) => statusOf(service, path)));
    expect(statuses).toEqual([200, 200, 404]);
    await scored(service, (await upload(service)).id);
    await service.jobs.add(service.db, 'takes.score', 'later', { delayMs: 3_600_000 });
    await service.jobs.add(service.db, 'unhandled', 'now');
    await eventually(async () => expect((await metricsOf(service)).split('\n')).toEqual(expect.arrayContaining([
      'accentor_ready 1', 'accentor_time_to_result_seconds_count{source="page"} 1',
      'accentor_jobs{kind="takes.score",state="delayed"} 1', 'accentor_jobs{kind="takes.score",state="waiting"} 0',
      'accentor_jobs{kind="unhandled",state="waiting"} 1', 'accentor_undelivered_grades{state="sending"} 0',
      'accentor_responses_total{status="202"} 1', expect.stringMatching(/^process_resident_memory_bytes \d/),
    ])));
  });

  it('refuses an upload when the disk of recordings is full, and takes it once there is room', async () => {
    const [settings, uploadId] = [databases.on(database), randomUUID()];
    await (await serve(settings)).stop();
    const full = await serve({ ...settings, ACCENTOR_MIN_FREE_MB: String(2 ** 30) });
    expect(await upload(full, SAMPLE.text, uploadId)).toMatchObject(REFUSED);
    expect(await jobsIn(full.db)).toEqual([]);
    expect(readdirSync(join(settings.ACCENTOR_DATA, 'recordings')).filter((name) => name[0] !== '.')).toEqual([]);
    await full.stop();
    const roomy = await serve(settings);
    await scored(roomy, (await upload(roomy, SAMPLE.text, uploadId)).id);
  });
});

describe('SQLite', () => {
  it('has one service at a time', async () => {
    const settings = databases.on('SQLite');
    await serve(settings);
    await expect(serve(settings)).rejects.toThrow(/already running.*ACCENTOR_DATABASE_URL/);
  });

  it('acknowledges no upload that it had no room for, and scores all the others', async () => {
    const service = await serve(databases.on('SQLite'));
    // SQLite will not go below its present size, and from there on answers as it does to a full disk.
    await sql`pragma max_page_count = 1`.execute(service.db);
    const answers = [];
    for (let i = 0; i < 6; i++) answers.push(await upload(service, SAMPLE.text.replace(' ', ' '.repeat(2500))));
    expect(answers.at(-1)).toMatchObject(REFUSED);
    await sql`pragma max_page_count = 1000000`.execute(service.db);
    const acknowledged = [...answers.filter(({ http }) => http === 202), await upload(service)];
    for (const { id } of acknowledged) await scored(service, id);
  });
});

describe('PostgreSQL', () => {
  it('that is lost makes the service unready and refuse uploads, until it is back', async () => {
    const service = await serve({ ...databases.on('PostgreSQL'), ACCENTOR_CLAIM_SECONDS: '2' });
    const before = await upload(service);
    await databases.postgres.crash();
    try {
      expect(await upload(service)).toMatchObject(REFUSED);
      expect([await statusOf(service, '/healthz'), await statusOf(service, '/readyz')]).toEqual([200, 503]);
      expect(await metricsOf(service)).toContain('accentor_ready 0');
    } finally {
      await databases.postgres.resume();
    }
    await eventually(async () => expect(await statusOf(service, '/readyz')).toBe(200));
    for (const { id } of [before, await upload(service)]) await scored(service, id);
  });

  it('that cannot be reached at the start is named, without its password', async () => {
    const ACCENTOR_DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${await freePort()}/db`;
    const { message } = await serve({ ...databases.on('SQLite'), ACCENTOR_DATABASE_URL }).catch((error) => error);
    expect(message).toMatch(/ECONNREFUSED.*Check ACCENTOR_DATABASE_URL/);
    expect(message).not.toContain('hunter2');
  });

  it('blames a text that it cannot store on the sender', async () => {
    expect(await upload(await serve(databases.on('PostgreSQL')), 'Think\0')).toMatchObject({ http: 400 });
  });
});
