// A fault of the machine never becomes a verdict: the recording waits, and gets the result that it would have had.
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { prepareModel } from '../../adapters/engine/models/prepare.js';
import { SAMPLE } from '../../adapters/engine/sample.js';
import { createAssessor } from '../../cli/library.js';
import { tempDir, tempFile } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { runCommand, spawnService, type ServiceProcess } from '../platform/service-process.js';
import { limitFileSize, processesIn } from './process-group.js';

const installation = (more: Record<string, string>): Record<string, string> =>
  ({ ACCENTOR_DATA: tempDir(), TMPDIR: tempDir(), ACCENTOR_PORT: '0', ACCENTOR_VOICES: 'off', ...more });

async function serve(settings: Record<string, string>): Promise<ServiceProcess> {
  const service = await spawnService(settings);
  onTestFinished(async () => void await service.end('SIGKILL'));
  return service;
}

async function upload({ url }: ServiceProcess, uploadId = 'one'): Promise<string> {
  const address = `${url}/api/practice/takes/${uploadId}?${new URLSearchParams({ text: SAMPLE.text })}`;
  return (await (await fetch(address, { method: 'PUT', body: readFileSync(SAMPLE.file) })).json()).id;
}

const take = async ({ url }: ServiceProcess, id: string) => (await fetch(`${url}/api/practice/takes/${id}`)).json();

async function resultOf(service: ServiceProcess, id: string): Promise<unknown> {
  await eventually(async () => expect((await take(service, id)).status).not.toBe('waiting'));
  return (await take(service, id)).result;
}

const undisturbed = createAssessor({ model: 'classic' }).then(({ assess }) => assess(SAMPLE.file, SAMPLE.text));

/** While `slow` exists, ffmpeg reads at a crawl. */
function slowFfmpeg() {
  const slow = tempFile('slow', '');
  const script = `#!/bin/sh\n[ -e '${slow}' ] && set -- -readrate 0.02 "$@"\nexec ffmpeg "$@"`;
  const FFMPEG_PATH = tempFile('slowly', script);
  chmodSync(FFMPEG_PATH, 0o755);
  return { slow, FFMPEG_PATH };
}

const ffmpegRuns = ({ pid }: ServiceProcess): Promise<void> =>
  eventually(() => expect(processesIn(pid).map(({ name }) => name)).toContain('ffmpeg'));

it.each(['SIGTERM', 'SIGKILL'] as const)('%s to the whole process group, in the middle of decoding', async (signal) => {
  const { slow, FFMPEG_PATH } = slowFfmpeg();
  const settings = installation({ ACCENTOR_MODEL: 'classic', FFMPEG_PATH });
  const first = await serve(settings);
  const id = await upload(first);
  await ffmpegRuns(first);
  rmSync(slow);
  await first.end(signal, true);
  expect(readdirSync(settings.TMPDIR)).toEqual([]);
  expect(await resultOf(await serve(settings), id)).toEqual(await undisturbed);
});

it('a scoring process that has no room for any file', async () => {
  const service = await serve(installation({ ACCENTOR_MODEL: 'classic' }));
  await resultOf(service, await upload(service));
  const [worker] = processesIn(service.pid).filter(({ pid }) => Number(pid) !== service.pid);
  limitFileSize(Number(worker.pid), 30_000);
  expect(await resultOf(service, await upload(service, 'two'))).toEqual(await undisturbed);
});

it('a hub that is down at the first start', async () => {
  const hub = createServer((_request, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  onTestFinished(() => void hub.close());
  await once(hub, 'listening');
  const { id: model, encoderFile } = await prepareModel({ model: 'neural' });
  const cache = join(tempDir(), 'cache');
  const settings =
    installation({ ACCENTOR_CACHE: cache, HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}` });
  const service = await serve(settings);
  const id = await upload(service);

  const doctor = await runCommand({ ...settings, ACCENTOR_FREE_SPEECH: 'true' }, 'doctor');
  expect([doctor.code, doctor.stdout]).toEqual([1, expect.stringMatching(/FIX +Model: The speech encoder.*503/)]);
  expect(doctor.stdout).toMatch(/FIX +Recogniser: The speech recogniser.*503/);
  expect((await runCommand(settings, 'jobs')).stdout).toMatch(/takes.score.*speech encoder/);
  expect(await take(service, id)).toMatchObject({ status: 'waiting' });

  // As good as a download, and 350 MB cheaper.
  symlinkSync(encoderFile!, join(cache, basename(encoderFile!)));
  expect(await resultOf(service, id)).toMatchObject({ status: 'scored', model });
});
