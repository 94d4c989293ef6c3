// Students hand in through two web processes and two workers while things fail. Then everything is checked.
import { execFileSync } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { SAMPLE } from '../../adapters/engine/sample.js';
import { createAssessor } from '../../cli/library.js';
import { openStorage } from '../../cli/storage.js';
import { readStorageConfig } from '../../cli/storage-settings.js';
import { worded } from '../../core/feedback/messages/worded.js';
import { english } from '../../core/language/languages.js';
import { range, sum } from '../../core/math/statistics.js';
import type { Scored } from '../../core/result.js';
import { readResult } from '../../core/stored-result.js';
import type { LtiDatabase } from '../../lti/schema.js';
import { jobsIn } from '../helpers/jobs.js';
import { MODES, type Link, type Platform, type User } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import { S3Server } from '../servers/s3.js';
import { Cluster } from './cluster.js';
import { Faults, type FaultPlan } from './faults.js';

export interface RunPlan extends FaultPlan {
  submissions: number;
  /** The run fails if it is not over by then. */
  deadlineMs: number;
}

interface Reading {
  file: string;
  /** What the engine gives it, undisturbed and outside the service. */
  result: Scored;
  score: number;
}

interface Activity {
  platform: Platform;
  link: Link;
  counts: 'best' | 'latest';
}

interface Work extends Activity {
  user: User;
  takes: (Reading & { id: string })[];
  attempts: number[];
}

const MODEL = 'classic';
const STUDENTS_AT_ONCE = 8;
const RETRY_MS = 300;
/** A submission is a new recording of one of two items, handed in alone or with the last. So grades rise and fall. */
const ATTEMPTS = [{ item: 0, both: false }, { item: 1, both: true }, { item: 0, both: true }, { item: 1, both: false }];

async function makeReadings(folder: string): Promise<Reading[]> {
  const assessor = await createAssessor({ model: MODEL });
  return pLimit(1).map([0.85, 0.95, 1.05, 1.15], async (tempo) => {
    const file = join(folder, `reading-${tempo}.webm`);
    execFileSync('ffmpeg', ['-v', 'error', '-i', SAMPLE.file, '-af', `atempo=${tempo}`, file]);
    const result = await assessor.assess(file, SAMPLE.text);
    if (result.status !== 'scored') throw new Error(`The engine does not score ${file}: ${result.cause}`);
    return { file, result, score: result.score };
  });
}

async function makeActivities(cluster: Cluster): Promise<Activity[]> {
  const activities: Activity[] = [];
  for (const platform of await Promise.all(MODES.map((mode) => cluster.register(mode)))) {
    for (const counts of ['best', 'latest'] as const) {
      const content = { title: counts, points: 100, counts, items: [{ text: SAMPLE.text }, { text: SAMPLE.text }] };
      const link = await deepLink(platform, platform.addUser('teacher'), platform.addCourse(), content);
      activities.push({ platform, link, counts });
    }
  }
  return activities;
}

class Run {
  readonly works: Work[] = [];
  retries = 0;
  private readonly deadline: number;
  private submitted = 0;

  constructor(private readonly plan: RunPlan, private readonly faults: Faults, private readonly readings: Reading[]) {
    this.deadline = Date.now() + plan.deadlineMs;
  }

  /** As a student would after an error or a dropped connection. A refusal is final. */
  async persist<T>(action: () => Promise<T>): Promise<T> {
    for (; ; await sleep(RETRY_MS)) {
      try {
        return await action();
      } catch (error) {
        if (/^4\d\d /.test((error as Error).message) || Date.now() > this.deadline) throw error;
        this.retries++;
      }
    }
  }

  async until(what: string, isDone: () => Promise<boolean>): Promise<void> {
    while (!await this.persist(isDone)) {
      if (Date.now() > this.deadline) throw new Error(`The run was still waiting for ${what} at its deadline.`);
      await sleep(RETRY_MS);
    }
  }

  async student(activity: Activity): Promise<void> {
    const { platform, link } = activity;
    const work: Work = { ...activity, user: platform.addUser('student'), takes: [], attempts: [] };
    this.works.push(work);
    const visitor = await this.persist(() => Visitor.launch(platform, { user: work.user, link }));
    for (const { item, both } of ATTEMPTS) {
      if (this.submitted === this.plan.submissions) return;
      await this.faults.before(this.submitted++, platform);
      const [reading, uploadId] = [this.readings[randomInt(this.readings.length)], randomUUID()];
      const id = await this.persist(() => visitor.upload(reading.file, item, uploadId));
      work.takes.push({ ...reading, id });
      const chosen = work.takes.slice(both ? -2 : -1);
      await this.persist(() => visitor.handIn(...chosen.map((take) => take.id)));
      work.attempts.push(sum(chosen.map(({ score }) => score)) / 2);
      // Waiting for some results keeps scoring and delivery going on among the faults, and not after them.
      if (both) await this.until('a result', async () => (await visitor.call(`/takes/${id}`)).status !== 'waiting');
    }
  }
}

function hasRightGrade({ link, user, counts, attempts }: Work): boolean {
  const expected = counts === 'best' ? Math.max(...attempts) : attempts.at(-1)!;
  // Grades are rounded to a tenth.
  return Math.abs((link.column!.grades.get(user.id)?.points ?? NaN) - expected) < 0.051;
}

async function audit(run: Run, settings: Record<string, string>) {
  const { db, recordings, close } = await openStorage(readStorageConfig(settings));
  try {
    await run.until('the queue to empty', async () => (await jobsIn(db)).every(({ set_aside_at }) => set_aside_at));
    const tables = db as unknown as LtiDatabase;
    const stored = new Map((await tables.selectFrom('takes').select(['id', 'score', 'result']).execute())
      .map(({ id, score, result }) => [id, { score, result: result && worded(readResult(result), english) }]));
    const takes = run.works.flatMap((work) => work.takes);
    const intact = await pLimit(4).map(takes, async ({ id, file }) =>
      await recordings.has(id) && readFileSync(file).equals(await recordings.withFile(id, (path) => readFile(path))));
    return {
      'Recordings acknowledged': takes.length,
      'Recordings kept, byte for byte': intact.filter(Boolean).length,
      'Recordings with the undisturbed result': takes.filter(({ id, score, result }) =>
        isDeepStrictEqual(stored.get(id), { score, result: JSON.parse(JSON.stringify(result)) })).length,
      'Attempts recorded': (await tables.selectFrom('lti_attempts').select('id').execute()).length,
      'Students': run.works.length,
      'Right final grades': run.works.filter(hasRightGrade).length,
      'Files in the temporary folder': readdirSync(settings.TMPDIR).length,
      'Jobs set aside': (await jobsIn(db)).length,
    };
  } finally {
    await close();
  }
}

export async function faultRun(plan: RunPlan) {
  const s3 = await S3Server.start();
  const cluster = await Cluster.start({ ...s3.newStore(), ACCENTOR_MODEL: MODEL, ACCENTOR_CLAIM_SECONDS: '5' });
  try {
    // All at once, on an empty database.
    await Promise.all((['serve', 'serve', 'worker', 'worker'] as const).map((command) => cluster.add(command)));
    const [readings, activities] = await Promise.all([makeReadings(cluster.folder), makeActivities(cluster)]);
    const faults = new Faults(cluster, plan, plan.submissions);
    const run = new Run(plan, faults, readings);
    await pLimit(STUDENTS_AT_ONCE).map(range(Math.ceil(plan.submissions / ATTEMPTS.length)), (student) =>
      run.student(activities[student % activities.length])).finally(() => faults.over());
    const found = await audit(run, cluster.settings);
    const ended = cluster.members.filter(({ process }) => process.hasEnded()).length;
    const { submissions } = plan;
    const expected = {
      'Recordings acknowledged': submissions, 'Recordings kept, byte for byte': submissions,
      'Recordings with the undisturbed result': submissions, 'Attempts recorded': submissions,
      'Students': run.works.length, 'Right final grades': run.works.length, 'Jobs set aside': 0,
      'Files in the temporary folder': 0, 'Processes that ended by themselves': 0,
    };
    return {
      found: { ...found, 'Processes that ended by themselves': ended },
      expected,
      faults: { ...faults.counts, 'Requests sent again': run.retries } as Record<string, number>,
    };
  } finally {
    await Promise.all([cluster.stop(), s3.stop()]);
  }
}
