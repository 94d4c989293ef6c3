// The instructor's pages with 500 students and 50 assignments, against a tenth of the class: npm run bench:course
// One real attempt is copied for every student and assignment, since scoring 25,000 would take hours.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../adapters/engine/package-files.js';
import { startService } from '../cli/service.js';
import { startWeb } from '../cli/web.js';
import { median, range, round } from '../core/math/statistics.js';
import { invite } from '../lti/protocol/invitations.js';
import type { LtiDatabase } from '../lti/schema.js';
import type { Tool } from '../lti/tool.js';
import { Platform } from '../test/platform/platform.js';
import { registrationUrl } from '../test/platform/registration.js';
import { deepLink, Visitor } from '../test/platform/visitor.js';

const [STUDENTS, ASSIGNMENTS, RUNS] = [500, 50, 5];
const TEXT = 'Every morning the baker opens his little shop before the sun comes up. '
  + 'He mixes flour and water, and waits for the bread to rise. Then the children run past on their way to school.';

async function addStudents(db: LtiDatabase, numbers: number[]): Promise<void> {
  const attempt = await db.selectFrom('lti_attempts').selectAll().orderBy('submitted_at').executeTakeFirstOrThrow();
  const member = await db.selectFrom('lti_members').selectAll().where('id', '=', attempt.member_id)
    .executeTakeFirstOrThrow();
  const grade = await db.selectFrom('lti_grades').selectAll().executeTakeFirstOrThrow();
  const { findings } = await db.selectFrom('lti_findings').selectAll().executeTakeFirstOrThrow();
  const links = await db.selectFrom('lti_links').selectAll().execute();
  for (const id of numbers.map((number) => `copy-${number}`)) {
    await db.insertInto('lti_members').values({ ...member, id, user_id: id, name: id }).execute();
    const own = links.map((link) => ({ link, attempt_id: `${id}-${link.id}` }));
    await db.insertInto('lti_attempts').values(own.map(({ link, attempt_id }) =>
      ({ ...attempt, id: attempt_id, member_id: id, assignment_id: link.assignment_id }))).execute();
    await db.insertInto('lti_findings').values(own.map(({ attempt_id }) => ({ attempt_id, findings }))).execute();
    await db.insertInto('lti_grades').values(own.map(({ link, attempt_id }) =>
      ({ ...grade, attempt_id, member_id: id, link_id: link.id }))).execute();
  }
}

/** The median time for an answer, and the longest that the server could answer nobody else. */
async function measure(visitor: Visitor, path: string): Promise<{ ms: number; stall: number }> {
  const [times, stalls] = [[] as number[], monitorEventLoopDelay()];
  stalls.enable();
  while (times.length < RUNS) {
    const start = performance.now();
    const response = await visitor.request(path);
    if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
    await response.arrayBuffer();
    times.push(performance.now() - start);
  }
  stalls.disable();
  return { ms: round(median(times)), stall: round(stalls.max / 1e6) };
}

const folder = mkdtempSync(join(tmpdir(), 'accentor-bench-'));
let tool!: Tool;
const service = await startService(
  { ACCENTOR_DATA: folder, ACCENTOR_PORT: '0', ACCENTOR_DEVELOPMENT: 'true' },
  [async (parts, config) => (tool = await startWeb(parts, config))]);
const platform = await Platform.start('canvas');
try {
  await fetch(registrationUrl(platform, await invite(tool.db, tool.url)));
  const [teacher, user, course] = [platform.addUser('teacher'), platform.addUser('student'), platform.addCourse()];
  const link = await deepLink(platform, teacher, course, { title: 'Passage', points: 10, items: [{ text: TEXT }] });
  const instructor = await Visitor.launch(platform, { user: teacher, link });
  while (platform.links.length < ASSIGNMENTS) {
    await Visitor.launch(platform, { user: teacher, link: platform.copyLink(link, course) });
  }
  const student = await Visitor.launch(platform, { user, link });
  const reading = readFileSync(packageFile('test/fixtures/speech/synthetic-passage.ogg'));
  await student.handIn((await student.call('/items/0/takes/a', 'PUT', reading)).id);
  while ((await student.call('/work')).grade?.state !== 'sent') await sleep(100);
  // As if the roster had just been read, so that the copies stay on it.
  await tool.db.updateTable('lti_courses').set({ roster_state: 'read', roster_at: Date.now() }).execute();

  const { id } = await instructor.call('/assignment');
  const pages = Object.entries({
    'Class, one assignment': `/assignments/${id}/class`, Course: '/course', 'One student': '/students/copy-0',
    'What to teach, one assignment': `/needs?assignment=${id}`, 'What to teach, the course': '/needs',
    'All grades as CSV': '/grades.csv',
  });
  const measureWith = async (numbers: number[]): Promise<{ ms: number; stall: number }[]> => {
    await tool.db.transaction().execute((db) => addStudents(db, numbers));
    const measures = [];
    for (const [, path] of pages) measures.push(await measure(instructor, path));
    return measures;
  };
  const small = await measureWith(range(STUDENTS / 10));
  const large = await measureWith(range(STUDENTS).slice(STUDENTS / 10));
  console.table(pages.map(([page], i) => ({
    page, [`${STUDENTS / 10} students (ms)`]: small[i].ms, [`${STUDENTS} students (ms)`]: large[i].ms,
    ratio: round(large[i].ms / small[i].ms, 1), 'longest stall (ms)': large[i].stall,
  })));
} finally {
  await Promise.all([service.stop(), platform.stop()]);
  rmSync(folder, { recursive: true });
}
