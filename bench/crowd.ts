// A class's sentences behind other people's long recordings, on one worker: npm run bench:crowd
// Pin it to one core with `taskset -c 0`, or the long recordings get a core of their own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../adapters/engine/package-files.js';
import { range, round } from '../core/math/statistics.js';
import { JUST_TALK } from '../core/transcript/question.js';
import { Platform } from '../test/platform/platform.js';
import { registrationUrl } from '../test/platform/registration.js';
import { runCommand, spawnService } from '../test/platform/service-process.js';
import { deepLink, Visitor } from '../test/platform/visitor.js';

const [STUDENTS, LONG_FILES, TARGET] = [20, 30, 3];
const speech = (name: string): string => packageFile(`test/fixtures/speech/synthetic-${name}.ogg`);
const folder = mkdtempSync(join(tmpdir(), 'accentor-bench-'));
const settings = {
  ...(process.env as Record<string, string>),
  ACCENTOR_DATA: folder, ACCENTOR_PORT: '0', ACCENTOR_PUBLIC_URL: '', ACCENTOR_DEVELOPMENT: 'true',
  ACCENTOR_WORKERS: '1', ACCENTOR_UPLOADS_PER_MINUTE: '100',
};

function looped(seconds: number): string {
  const file = join(folder, `${seconds}.ogg`);
  execFileSync('ffmpeg', ['-v', 'error', '-stream_loop', '-1', '-i', speech('passage'), '-t', String(seconds),
    '-c:a', 'libopus', '-compression_level', '0', '-b:a', '24k', file]);
  return file;
}

const platform = await Platform.start('canvas');
const [talk, long] = [looped(240), looped(595)];
const service = await spawnService(settings);
try {
  const invitation = await runCommand({ ...settings, ACCENTOR_PORT: new URL(service.url).port }, 'platform', 'invite');
  await fetch(registrationUrl(platform, invitation.stdout.trim()));
  const content = { title: 'Benchmark', points: 100, items: [{ text: 'I saw a big ship near the old house.' }] };
  const link = await deepLink(platform, platform.addUser('teacher'), platform.addCourse(), content);
  const launch = (): Promise<Visitor> => Visitor.launch(platform, { user: platform.addUser('student'), link });

  /** From the first upload to the last grade in the gradebook. */
  async function gradeClass(students: number): Promise<number> {
    const [visitors, { grades }] = [await Promise.all(range(students).map(launch)), link.column!];
    const [start, wanted] = [performance.now(), grades.size + students];
    await Promise.all(visitors.map(async (visitor) => visitor.handIn(await visitor.upload(speech('ship')))));
    while (grades.size < wanted) await sleep(10);
    return (performance.now() - start) / 1_000;
  }

  await gradeClass(1);
  const quiet = await gradeClass(STUDENTS);
  const query = new URLSearchParams({ text: JUST_TALK });
  const sent =
    await fetch(`${service.url}/api/practice/takes/talk?${query}`, { method: 'PUT', body: readFileSync(talk) });
  if (!sent.ok) throw new Error(await sent.text());
  const hog = await launch();
  await range(LONG_FILES).reduce((last) => last.then(() => hog.upload(long)), Promise.resolve(''));
  const crowded = await gradeClass(STUDENTS);
  console.table({
    [`${STUDENTS} sentences, alone (s)`]: { measured: round(quiet, 1) },
    [`Behind four minutes of talk and ${LONG_FILES} ten-minute files (s)`]: { measured: round(crowded, 1) },
    'Ratio': { measured: round(crowded / quiet, 2), target: `under ${TARGET}` },
  });
  if (crowded > TARGET * quiet) process.exitCode = 1;
} finally {
  await service.end('SIGKILL');
  await platform.stop();
  rmSync(folder, { recursive: true, force: true });
}
