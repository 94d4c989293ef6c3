// Whole round trips through the built commands, with a class's work under way.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { backUp } from '../../cli/backup.js';
import { readStorageConfig } from '../../cli/storage-settings.js';
import { DATABASES, useDatabases, type Settings } from '../helpers/storage.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { classroom, registered, settled, speech, startTool } from '../lti/world.js';
import { newGrade } from '../platform/grades.js';
import type { Fault } from '../platform/platform.js';
import { runCommand } from '../platform/service-process.js';
import { freePort } from '../servers/daemon.js';
import { S3Server } from '../servers/s3.js';

const databases = useDatabases();
let s3: S3Server;
beforeAll(async () => void (s3 = await S3Server.start()));
afterAll(() => s3?.stop());

const newInstallation = (database: (typeof DATABASES)[number]): Settings =>
  ({ ...databases.on(database), ...(database === 'PostgreSQL' ? s3.newStore() : { ACCENTOR_DATABASE_URL: '' }) });

async function serve(settings: Settings) {
  const tool = await startTool(settings);
  onTestFinished(tool.stop);
  return tool;
}

it.each([
  ['SQLite', 'SQLite'], ['SQLite', 'PostgreSQL'], ['PostgreSQL', 'PostgreSQL'],
] as const)('a backup of a running service on %s carries on, once restored to %s', async (from, to) => {
  const ACCENTOR_PORT = String(await freePort());
  const [before, after, backup] = [newInstallation(from), newInstallation(to), join(tempDir(), 'backup')];
  const old = await serve({ ...before, ACCENTOR_PORT });
  const platform = await registered(old, 'canvas');
  const { student, link, enter, gradeOf } = await classroom(platform);
  const visitor = await enter(student);
  const [graded, newer] = [platform.addUser('student'), { score: 19.47, maximum: 20 }];
  const other = await enter(graded);
  platform.faults.score.push(...Array<Fault>(100).fill((response) => response.set('Retry-After', '1').sendStatus(503)));
  const take = await visitor.scored(await visitor.upload(speech('sheep')));
  await visitor.handIn(take.id);
  await other.handIn((await other.scored(await other.upload(speech('sheep')))).id);
  const keys = await (await fetch(`${old.url}/lti/keys`)).json();
  const metrics = await old.metrics.registry.metrics();
  expect(metrics).toContain('accentor_undelivered_grades{state="sending"} 2');

  expect(await runCommand(before, 'backup', backup))
    .toMatchObject({ code: 0, stderr: expect.stringContaining('2 recordings') });
  await old.stop();
  rmSync(before.ACCENTOR_DATA, { recursive: true });
  platform.faults.score.length = 0;
  link.column!.grades.set(graded.id, { ...newGrade(), points: newer.score, result: newer });
  expect(await runCommand(after, 'restore', backup)).toMatchObject({ code: 0 });
  const restored = await serve({ ...after, ACCENTOR_PORT });

  // The student's page is still open, and the grade that was on its way arrives.
  await eventually(async () => expect(await visitor.call(`/takes/${take.id}`)).toEqual(take));
  expect((await settled(visitor)).grade.state).toBe('sent');
  expect(gradeOf(student)!.points).toBeCloseTo(take.score / 5, 3);
  // Not so one that the gradebook has been given a newer grade for since the backup.
  expect([(await settled(other)).grade.problem, gradeOf(graded)!.points]).toEqual(['kept', newer.score]);
  expect(await (await fetch(`${restored.url}/lti/keys`)).json()).toEqual(keys);
  const audio = await restored.recordings.withFile(take.id, async (path) => readFileSync(path));
  expect(audio.equals(readFileSync(speech('sheep')))).toBe(true);
  expect((await (await enter(student)).call('/work')).attempts).toHaveLength(1);

  await restored.stop();
  const again = await runCommand(after, 'restore', backup);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('already holds data') });
});

it('refuses a folder that exists, a data folder with no database, and a folder that is no backup', async () => {
  const [settings, unmade] = [newInstallation('SQLite'), join(tempDir(), 'new')];
  for (const [command, folder, cause] of [
    ['backup', tempDir(), 'already exists'], ['backup', unmade, 'Check ACCENTOR_DATA'],
    ['restore', unmade, 'not a backup'],
  ]) {
    expect(await runCommand(settings, command, folder))
      .toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect(existsSync(unmade)).toBe(false);
});

describe('a recording that is not in the store', () => {
  async function withOneGone() {
    const settings = newInstallation('SQLite');
    const tool = await serve(settings);
    const { student, enter } = await classroom(await registered(tool, 'canvas'));
    const visitor = await enter(student);
    await visitor.scored(await visitor.upload(speech('ship')));
    const { id } = await visitor.scored(await visitor.upload(speech('sheep')));
    await tool.recordings.remove(id);
    return { settings, tool, id, backup: join(tempDir(), 'backup') };
  }

  it('fails the backup and its restoring, which keep all the rest', async () => {
    const { settings, id, backup } = await withOneGone();
    const failure = { code: 1, stderr: expect.stringMatching(`1 recordings were[^]*not whole.*${id}`) };
    expect(await runCommand(settings, 'backup', backup)).toMatchObject(failure);
    expect(await runCommand(newInstallation('SQLite'), 'restore', backup)).toMatchObject(failure);
  });

  it('is no fault if the service was deleting it', async () => {
    const { settings, tool, id, backup } = await withOneGone();
    const copying = backUp(readStorageConfig(settings), backup);
    // The other recording is copied only after the rows have been.
    const isCopied = (path: string) => /recordings.[^.]/.test(path);
    await eventually(() => expect(readdirSync(dirname(backup), { recursive: true, encoding: 'utf8' }).some(isCopied))
      .toBe(true));
    await tool.db.deleteFrom('takes').where('id', '=', id).execute();
    expect(await copying).toMatchObject({ recordings: 1, missing: [] });
    expect(await runCommand(newInstallation('SQLite'), 'restore', backup)).toMatchObject({ code: 0 });
  });
});
