import { expect, it, onTestFinished } from 'vitest';
import { prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { WorkerPool, WorkerStopped } from '../../../../adapters/engine/workers/pool.js';
import { SAMPLE } from '../../../helpers/cli.js';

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
  await expect(pool.run('assess', { ...job, model: { id: 'lost', dir: 'nowhere' } })).rejects.toMatchObject({ code: 'model' });
  expect(await pool.run('assess', { ...job, audio: 'nowhere.ogg' })).toMatchObject({ status: 'error' });
});
