// Kills the real process, workers and all, at each step between an upload and its grade.
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { tempDir, tempFile } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { MODES, type Fault, type Platform } from '../platform/platform.js';
import { registrationUrl } from '../platform/registration.js';
import { runCommand, spawnService, type ServiceProcess } from '../platform/service-process.js';
import type { Visitor } from '../platform/visitor.js';
import { classroom, engineScore, settings, settled, SHEEP, speech, startPlatform, stopAtEnd } from './world.js';

const signals = tempDir();
const [HOLD, HELD, CRASH, POISON] = ['hold', 'held', 'crash', 'poison'].map((name) => join(signals, name));
/** The real ffmpeg, behind a gate that keeps a recording in the middle of being scored, or kills its worker. */
const gatedFfmpeg = tempFile('ffmpeg', `#!/bin/sh
[ -e '${CRASH}' ] && exec kill -9 $PPID
cmp -s /dev/fd/3 '${POISON}' && exec kill -9 $PPID
while [ -e '${HOLD}' ]; do : > '${HELD}'; sleep 0.1; done
exec '${process.env.FFMPEG_PATH ?? 'ffmpeg'}' "$@"`);
chmodSync(gatedFfmpeg, 0o755);

const environment = settings({ FFMPEG_PATH: gatedFfmpeg, TMPDIR: tempDir() });
let service: ServiceProcess;
let points: number;

beforeAll(async () => {
  service = await spawnService(environment);
  environment.ACCENTOR_PORT = new URL(service.url).port;
  stopAtEnd(() => service.end('SIGKILL'));
  points = await engineScore(speech('sheep'), SHEEP) / 5;
});

async function restart(): Promise<void> {
  await service.end('SIGKILL');
  for (const signal of [HOLD, HELD]) rmSync(signal, { force: true });
  service = await spawnService(environment);
}

async function killedAt(faults: Fault[], visitor: Visitor, fault: Fault): Promise<void> {
  faults.push(fault);
  await visitor.handIn(await visitor.upload(speech('sheep')));
  await eventually(() => expect(faults).toEqual([]));
  await restart();
}

const STEPS: Record<string, (visitor: Visitor, platform: Platform) => Promise<unknown>> = {
  async 'while the upload is arriving, which is then sent again'(visitor) {
    const bytes = readFileSync(speech('sheep'));
    const headers = { Authorization: `Bearer ${visitor.admission.token}`, 'Content-Length': bytes.length };
    const partial = request(`${service.url}/api/lti/items/0/takes/same`, { method: 'PUT', headers }).on(
      'error',
      () => {},
    );
    await new Promise((resolve) => partial.write(bytes.subarray(0, 5000), resolve));
    await visitor.call('/work');
    await restart();
    await visitor.handIn(await visitor.upload(speech('sheep'), 0, 'same'));
  },
  async 'just after the upload is acknowledged'(visitor) {
    tempFile('hold', '', signals);
    const take = await visitor.upload(speech('sheep'));
    await restart();
    await visitor.handIn(take);
  },
  async 'in the middle of scoring what was handed in'(visitor) {
    tempFile('hold', '', signals);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    await eventually(() => expect(existsSync(HELD)).toBe(true));
    await restart();
  },
  async 'between scoring and handing in'(visitor) {
    const { id } = await visitor.scored(await visitor.upload(speech('sheep')));
    await restart();
    await visitor.handIn(id);
  },
  'while it waits for an access token'(visitor, platform) {
    platform.accessTokens.clear();
    return killedAt(platform.faults.token, visitor, () => {});
  },
  'after posting a score that the platform then drops': (visitor, { faults }) =>
    killedAt(faults.score, visitor, () => {}),
  'after the platform stores the score, before its answer': (visitor, { faults }) =>
    killedAt(faults.score, visitor, (_response, carryOut) => carryOut()),
};

describe.each(MODES)('with %s', (mode) => {
  let platform: Platform;
  beforeAll(async () => {
    platform = await startPlatform(mode);
    await fetch(registrationUrl(platform, (await runCommand(environment, 'platform', 'invite')).stdout.trim()));
  });

  // The first four steps come before any word with the platform, so one mode is enough for them.
  const steps = Object.keys(STEPS).slice(mode === 'canvas' ? 0 : 4);
  it.each(steps)('the recording is kept and its grade arrives, when the process is killed %s', async (step) => {
    const { student, enter, gradeOf } = await classroom(platform);
    const visitor = await enter(student);
    await STEPS[step](visitor, platform);
    const { takes, attempts, grade } = await settled(visitor);
    expect([takes.length, attempts.length, grade.state]).toEqual([1, 1, 'sent']);
    expect(gradeOf(student)!.points).toBeCloseTo(points, 3);
    expect(gradeOf(student)!.attempts).toBeLessThanOrEqual(1);
    expect(readFileSync(join(environment.ACCENTOR_DATA, 'recordings', takes[0].id))).toEqual(
      readFileSync(speech('sheep')),
    );
  });

  if (mode !== 'moodle') return;
  it('a recording that keeps killing its worker is returned, and the next is scored', async () => {
    const { student, enter, gradeOf } = await classroom(platform, { maxAttempts: 1 });
    const visitor = await enter(student);
    tempFile('poison', readFileSync(speech('sheep')), signals);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    expect((await settled(visitor)).attempts).toMatchObject([{ state: 'returned' }]);
    expect((await runCommand(environment, 'jobs')).stdout).toMatch(/Set aside .* takes.score .*stopping its worker/);
    rmSync(POISON);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    await settled(visitor);
    expect(gradeOf(student)!.points).toBeCloseTo(points, 3);
  });

  it('a recording is not blamed while every recording kills its worker', async () => {
    const { student, enter, gradeOf } = await classroom(platform);
    const visitor = await enter(student);
    tempFile('crash', '', signals);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    await eventually(async () => expect((await runCommand(environment, 'jobs')).stdout).toMatch(/Failed try [3-9]/));
    rmSync(CRASH);
    await settled(visitor);
    expect(gradeOf(student)!.points).toBeCloseTo(points, 3);
  });
});
