// A class hands in at once: npm run bench:class -- [--students 30] [--model NAME_OR_DIR]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { BUNDLED_MODELS } from '../adapters/engine/models/prepare.js';
import { packageFile } from '../adapters/engine/package-files.js';
import { quantile, range, round } from '../core/math/statistics.js';
import { Platform } from '../test/platform/platform.js';
import { registrationUrl } from '../test/platform/registration.js';
import { runCommand, spawnService } from '../test/platform/service-process.js';
import { deepLink, Visitor } from '../test/platform/visitor.js';

const TEXT = 'Every morning the baker opens his little shop before the sun comes up. '
  + 'He mixes flour and water, and waits for the bread to rise. Then the children run past on their way to school.';
const RECORDING_SECONDS = 10;
/** About as often as a waiting student's page asks. */
const POLL_MS = 1_000;
const POINTS = 100;
const DEADLINE_MS = 600_000;

const { values: flags } = parseArgs({
  options: { students: { type: 'string', default: '30' }, model: { type: 'string' } },
});
const model = flags.model && (BUNDLED_MODELS.includes(flags.model) ? flags.model : resolve(flags.model));
const folder = mkdtempSync(join(tmpdir(), 'accentor-bench-'));
const settings = {
  ...(process.env as Record<string, string>),
  ACCENTOR_DATA: folder,
  ACCENTOR_PORT: '0',
  ACCENTOR_PUBLIC_URL: '',
  ACCENTOR_DEVELOPMENT: 'true',
  ACCENTOR_WORKERS: '',
  ACCENTOR_MODEL: model ?? '',
};

/** The synthetic passage, as a browser would send it. */
function makeRecording(): string {
  const [source, file] = [packageFile('test/fixtures/speech/synthetic-passage.ogg'), join(folder, 'reading.webm')];
  const length = Number(
    execFileSync('ffprobe', ['-v', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0', source]),
  );
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-i',
    source,
    '-af',
    `atempo=${length / RECORDING_SECONDS}`,
    '-b:a',
    '64k',
    file,
  ]);
  return file;
}

async function timed<T>(action: () => Promise<T>): Promise<[milliseconds: number, T]> {
  const start = performance.now();
  const value = await action();
  return [performance.now() - start, value];
}

async function runBatch(audio: string, students: number): Promise<number> {
  const manifest = join(folder, 'manifest.jsonl');
  writeFileSync(manifest, range(students).map((id) => JSON.stringify({ id, audio, text: TEXT })).join('\n'));
  const { code, stdout, stderr } = await runCommand(settings, 'batch', manifest, ...(model ? ['--model', model] : []));
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout.split('\n')[0]).score;
}

/** From the first upload to the last grade in the gradebook. Workers start cold, as they do for `batch`. */
async function runClass(platform: Platform, url: string, audio: string, students: number) {
  const invitation = await runCommand({ ...settings, ACCENTOR_PORT: new URL(url).port }, 'platform', 'invite');
  await fetch(registrationUrl(platform, invitation.stdout.trim()));
  const content = { title: 'Benchmark', points: POINTS, items: [{ text: TEXT }] };
  const link = await deepLink(platform, platform.addUser('teacher'), platform.addCourse(), content);
  const visitors = await Promise.all(
    range(students).map(() => Visitor.launch(platform, { user: platform.addUser('student'), link })),
  );
  const { grades } = link.column!;
  const [pages, deadline] = [[] as number[], Date.now() + DEADLINE_MS];
  const isOver = (): boolean => grades.size === students || Date.now() > deadline;

  async function watch(intervalMs: number, load: () => Promise<unknown>): Promise<void> {
    for (; !isOver(); await sleep(intervalMs)) pages.push((await timed(load))[0]);
  }
  const watching = [watch(250, async () => (await fetch(url)).text())];
  const [milliseconds, acknowledgements] = await timed(async () => {
    const times = await Promise.all(visitors.map(async (visitor) => {
      const [time, take] = await timed(() => visitor.upload(audio));
      await visitor.handIn(take);
      watching.push(watch(POLL_MS, () => visitor.call('/work')));
      return time;
    }));
    while (!isOver()) await sleep(10);
    return times;
  });
  await Promise.all(watching);
  return { milliseconds, acknowledgements, pages, points: [...grades.values()].map((grade) => grade.points) };
}

const students = Number(flags.students);
const platform = await Platform.start('canvas');
try {
  const audio = makeRecording();
  // Fetches the encoder if need be, and warms the disk cache for both sides.
  await runBatch(audio, 1);
  const [batchMs, score] = await timed(() => runBatch(audio, students));
  const service = await spawnService(settings);
  const run = await runClass(platform, service.url, audio, students).finally(() => service.end('SIGTERM'));
  const right = run.points.filter((points) => points === score).length;
  console.log(
    `${students} students, ${RECORDING_SECONDS} s each, on ${availableParallelism()} cores of ${cpus()[0].model}`,
  );
  console.table({
    'Right grades in the gradebook': { measured: right, target: students },
    'Pages, 95th percentile (ms)': { measured: round(quantile(run.pages, 0.95)), target: 'under 200' },
    'Upload acknowledged, 95th percentile (ms)': { measured: round(quantile(run.acknowledgements, 0.95)) },
    'batch (s)': { measured: round(batchMs / 1000, 2) },
    'Service (s)': { measured: round(run.milliseconds / 1000, 2) },
    'Added by the service (%)': { measured: round(100 * (run.milliseconds / batchMs - 1), 1), target: 'under 25' },
  });
  if (right < students) process.exitCode = 1;
} finally {
  await platform.stop();
  rmSync(folder, { recursive: true, force: true });
}
