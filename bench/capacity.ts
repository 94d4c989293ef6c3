// What workers get through, and what a school needs: npm run bench:capacity -- [--students 30] [--model NAME_OR_DIR]
// It prints the "Capacity" figures of docs/operations.md.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { MINUTE_MS } from '../core/durations.js';
import { packageFile } from '../adapters/engine/package-files.js';
import { connectPostgres } from '../adapters/service/storage/postgres.js';
import { modelFromFlags, wholeNumber } from '../cli/options.js';
import { say } from '../cli/terminal.js';
import { SAMPLE_RATE } from '../core/limits.js';
import { mean, range } from '../core/math/statistics.js';
import { Cluster } from '../test/operations/cluster.js';
import type { Platform } from '../test/platform/platform.js';
import { runCommand } from '../test/platform/service-process.js';
import { deepLink, Visitor } from '../test/platform/visitor.js';
import { figure, markdownTable, sizing } from './sizing.js';

const SENTENCE = 'I saw a big sheep near the old house.';
const TIMES = 10;
const UPLOADS_AT_ONCE = 30;
const SAMPLE_MS = 500;
const PATIENCE_MS = MINUTE_MS;

interface Reading {
  file: string;
  text: string;
  seconds: number;
}

/** In megabytes: the web process, the largest scoring process, and all of Accentor's processes. */
type Memory = Record<'web' | 'scoring' | 'all', number>;

async function makeReading(folder: string, times: number): Promise<Reading> {
  const [source, file] = [packageFile('test/fixtures/speech/synthetic-sheep.ogg'), join(folder, `${times}.webm`)];
  execFileSync('ffmpeg', ['-v', 'error', '-stream_loop', String(times - 1), '-i', source, '-b:a', '64k', file]);
  return { file, text: Array(times).fill(SENTENCE).join(' '), seconds: (await decodeAudio(file)).length / SAMPLE_RATE };
}

function memoryOf({ members }: Cluster): Memory {
  const leaders = members.map(({ process }) => process.pid);
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const sizes = (isWanted: (pid: number, parent: number) => boolean): number[] =>
    processes.filter(([pid, parent]) => isWanted(pid, parent)).map(([, , kilobytes]) => kilobytes / 1024);
  const scoring = sizes((_, parent) => leaders.includes(parent));
  const all = [...scoring, ...sizes((pid) => leaders.includes(pid))].reduce((a, b) => a + b);
  return { web: sizes((pid) => pid === leaders[0])[0], scoring: Math.max(0, ...scoring), all };
}

/** A class hands in at once. Timed from the first upload to the last grade in the gradebook. */
async function runClass(cluster: Cluster, platform: Platform, { file, text }: Reading, students: number) {
  const content = { title: 'Benchmark', points: 100, items: [{ text }] };
  const link = await deepLink(platform, platform.addUser('teacher'), platform.addCourse(), content);
  const inTurn = pLimit(UPLOADS_AT_ONCE);
  const visitors = await inTurn.map(range(students), () =>
    Visitor.launch(platform, { user: platform.addUser('student'), link }));
  const memory: Memory[] = [];
  const sampling = setInterval(() => memory.push(memoryOf(cluster)), SAMPLE_MS).unref();
  const start = performance.now();
  await inTurn.map(visitors, async (visitor) => visitor.handIn(await visitor.upload(file)));
  const { grades } = link.column!;
  for (let [graded, since] = [0, Date.now()]; grades.size < students; await sleep(20)) {
    if (grades.size > graded) [graded, since] = [grades.size, Date.now()];
    if (Date.now() - since < PATIENCE_MS) continue;
    throw new Error(`Grades have stopped arriving.\n${(await runCommand(cluster.settings, 'jobs')).stdout}`);
  }
  const seconds = (performance.now() - start) / 1000;
  clearInterval(sampling);
  memory.push(memoryOf(cluster));
  say(`${students} graded in ${figure(seconds, 1)} s`);
  const peak = (part: keyof Memory): number => Math.max(...memory.map((sample) => sample[part]));
  return { students, seconds, rate: (60 * students) / seconds, memory, web: peak('web'), scoring: peak('scoring') };
}

async function databaseBytes({ settings }: Cluster): Promise<number> {
  const db = connectPostgres(settings.ACCENTOR_DATABASE_URL);
  const size = sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
  return (await size.execute(db).finally(() => db.destroy())).rows[0].bytes;
}

const { values: flags } = parseArgs({
  options: { students: { type: 'string', default: '30' }, model: { type: 'string' } },
});
const students = wholeNumber(2, 1_000)(flags.students);
const model = await modelFromFlags(flags);
const inherited = Object.entries(process.env).filter(([name]) => /^(HOME|XDG_CACHE_HOME|ACCENTOR_CACHE)$/.test(name));
process.on('SIGINT', () => process.exit(1));
const cluster = await Cluster.start({ ...Object.fromEntries(inherited), ACCENTOR_MODEL: model.dir });
try {
  const [usual, long] = [await makeReading(cluster.folder, 1), await makeReading(cluster.folder, TIMES)];
  await cluster.add('serve');
  const platform = await cluster.register('canvas');
  const run = (reading: Reading, count: number) => runClass(cluster, platform, reading, count);
  const withAnotherWorker = async () => {
    await cluster.add('worker');
    // Not counted: each worker loads its model and warms up.
    await run(usual, 4 * (cluster.members.length - 1));
    return run(usual, students);
  };
  const [one, two] = [await withAnotherWorker(), await withAnotherWorker()];
  const before = await databaseBytes(cluster);
  const large = await run(usual, TIMES * students);
  const bytesARecording = (await databaseBytes(cluster) - before) / large.students + statSync(usual.file).size;
  const [single, lengthy] = [await run(usual, 1), await run(long, 1)];

  const row = (name: string, workers: number, { seconds }: Reading, measured: typeof one): string[] => [
    name, String(workers), `${measured.students} of ${figure(seconds, 1)} s`, `${figure(measured.seconds, 1)} s`,
    measured.students > 1 ? figure(measured.rate / workers) : '',
    `${figure(measured.scoring)} MB`, `${figure(measured.web)} MB`,
  ];
  const quarters = range(4).map((quarter) => figure(mean(large.memory
    .slice((quarter * large.memory.length) / 4, ((quarter + 1) * large.memory.length) / 4).map(({ all }) => all))));
  console.log([
    `Measured with ${model.id} on ${availableParallelism()} cores of ${cpus()[0].model},\n`
      + 'which also ran PostgreSQL, one web process and the stand-in LMS.',
    markdownTable([
      ['Case', 'Workers', 'Recordings', 'Time', 'A minute per core', 'Scoring process', 'Web process'],
      row('A class', 1, usual, one), row('A class', 2, usual, two), row('Ten times the class', 2, usual, large),
      row('One recording', 2, usual, single), row('Ten times the length', 2, long, lengthy),
    ]),
    `Two workers do ${figure(two.rate / one.rate, 2)} times what one does for a class, and `
      + `${figure(large.rate / one.rate, 2)} times over the long run (target: 1.7).\n`
      + `In the four quarters of that run, all processes together took ${quarters.join(', ')} MB.`,
    sizing({
      recordingsAMinuteAWorker: large.rate / 2, workerMegabytes: lengthy.scoring, webMegabytes: large.web,
      bytesARecording,
    }),
  ].join('\n\n'));
} finally {
  await cluster.stop();
}
