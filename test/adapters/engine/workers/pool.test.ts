import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { WorkerPool, WorkerStopped } from '../../../../adapters/engine/workers/pool.js';
import { SAMPLE } from '../../../helpers/cli.js';
import { tempDir } from '../../../helpers/temp.js';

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
    pids.push([...pool.idle][0].pid);
  }
  expect(pids.map((pid) => pid === pids[0])).toEqual([true, true, true, false]);
  await expect.poll(() => pool.workers.size).toBe(1);
});
