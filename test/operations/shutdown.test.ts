import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { prepareModel } from '../../adapters/engine/models/prepare.js';
import { SAMPLE } from '../../adapters/engine/sample.js';
import { WorkerPool, WorkerStopped } from '../../adapters/engine/workers/pool.js';
import { jobsIn } from '../helpers/jobs.js';
import { storageFor } from '../helpers/storage.js';
import { tempDir, tempFile } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { spawnService } from '../platform/service-process.js';

it('a shutdown hands back a recording that is still being scored, and does not hold that against it', async () => {
  const signals = tempDir();
  const [hold, held] = [tempFile('hold', '', signals), join(signals, 'held')];
  const FFMPEG_PATH = tempFile('ffmpeg', `#!/bin/sh\nwhile [ -e '${hold}' ]; do : > '${held}'; sleep 0.1; done\n`);
  chmodSync(FFMPEG_PATH, 0o755);
  const settings = { ACCENTOR_DATA: tempDir(), ACCENTOR_PORT: '0', ACCENTOR_MODEL: 'classic', TMPDIR: tempDir() };
  const service = await spawnService({ ...settings, FFMPEG_PATH });
  onTestFinished(() => service.end('SIGKILL').then(() => rmSync(hold)));
  await fetch(`${service.url}/api/practice/takes/one?text=think`, { method: 'PUT', body: readFileSync(SAMPLE.file) });
  await eventually(() => expect(existsSync(held)).toBe(true));
  expect(await service.end('SIGTERM')).toBe(0);

  const { db } = await storageFor(settings);
  expect(await jobsIn(db)).toMatchObject([{ kind: 'takes.score', claim: null, attempts: 0, lapses: 0 }]);
  expect(await db.selectFrom('takes' as never).selectAll().execute())
    .toMatchObject([{ status: 'waiting', result: null, has_audio: 1 }]);
});

it('a scoring process that does not answer by its deadline is ended', async () => {
  const pool = new WorkerPool(1, { deadlineMs: 500 });
  onTestFinished(() => pool.close());
  // Reading a pipe that nobody writes to never ends.
  const model = { ...await prepareModel({ model: 'classic' }), dir: tempDir() };
  execFileSync('mkfifo', [join(model.dir, 'model.json')]);
  await expect(pool.run('assess', { audio: SAMPLE.file, text: SAMPLE.text, model })).rejects.toThrow(WorkerStopped);
});
