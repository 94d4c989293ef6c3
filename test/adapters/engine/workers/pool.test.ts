import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { packageFile } from '../../../../adapters/engine/package-files.js';
import { WorkerPool, WorkerStopped } from '../../../../adapters/engine/workers/pool.js';
import { SAMPLE } from '../../../helpers/cli.js';
import { tempDir, tempFile } from '../../../helpers/temp.js';

async function start() {
  const pool = new WorkerPool(1);
  onTestFinished(() => pool.close());
  return {
    pool,
    job: { audio: SAMPLE, text: 'Think of three things', model: await prepareModel({ model: 'classic' }) },
  };
}

it('fails only the job whose worker died, and scores the next in a new one', async () => {
  const { pool, job } = await start();
  const [first, second] = [pool.run('assess', job), pool.run('assess', job)];
  await expect.poll(() => pool.workers.size, { interval: 1 }).toBe(1);
  for (const worker of pool.workers) worker.kill('SIGKILL');
  await expect(first).rejects.toThrow(WorkerStopped);
  expect((await second).status).toBe('scored');
});

it("rejects for the machine's fault, and answers for the recording's", async () => {
  const { pool, job } = await start();
  await expect(pool.run('assess', { ...job, model: { id: 'lost', dir: 'nowhere' } }))
    .rejects.toMatchObject({ code: 'model' });
  expect(await pool.run('assess', { ...job, audio: 'nowhere.ogg' })).toMatchObject({ status: 'error' });
});

it('keeps two models in a worker, and starts a fresh one for a third', async () => {
  const { pool, job } = await start();
  const pids = [];
  for (const name of ['a', 'b', 'a', 'c']) {
    const dir = tempDir();
    cpSync(job.model.dir, dir, { recursive: true });
    const manifest = join(dir, 'model.json');
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), name }));
    const model = await prepareModel({ model: dir });
    expect(await pool.run('assess', { ...job, model })).toMatchObject({ status: 'scored', model: model.id });
    pids.push([...pool.idle.keys()][0].pid);
  }
  expect(pids.map((pid) => pid === pids[0])).toEqual([true, true, true, false]);
  await expect.poll(() => pool.workers.size).toBe(1);
});

it('ends a child that is computing when its parent is killed', async () => {
  const children = JSON.stringify(pathToFileURL(packageFile('dist/adapters/engine/workers/children.js')));
  const busy = tempFile('busy.mjs', `(await import(${children})).endWithParent();
    setTimeout(() => { console.error('busy'); for (const end = Date.now() + 600_000; Date.now() < end;); }, 300);`);
  const parent = spawn(process.execPath, [tempFile('parent.mjs', `setInterval(() => {}, 1_000);
    (await import(${children})).startChild(${JSON.stringify(relative(packageFile('dist'), busy))});`)]);
  expect(String(await once(parent.stderr, 'data'))).toBe('busy\n');
  parent.kill('SIGKILL');
  // The child holds the same pipe, which therefore closes only when it has ended too.
  expect(await once(parent, 'close')).toEqual([null, 'SIGKILL']);
});
