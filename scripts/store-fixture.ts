// Stores a database of the present schema in test/fixtures/stored: npm run build && npx tsx scripts/store-fixture.ts
// It is the demo's synthetic class after an instructor's review, a chat learner, and a recording that awaits scoring.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { openConnection } from '../adapters/service/storage/sqlite-binding.js';
import { DAY_MS } from '../core/durations.js';
import { SAMPLE } from '../adapters/engine/sample.js';
import { flagsOf } from '../core/feedback/dismissals.js';
import { botsPart } from '../cli/bots.js';
import { startService } from '../cli/service.js';
import { SQLITE_FILE } from '../cli/storage.js';
import { startWeb } from '../cli/web.js';
import type { Scored } from '../core/result.js';
import { assignmentById, contentOf } from '../lti/assignments/store.js';
import { startDemoCourse } from '../lti/demo/start.js';
import { openSession } from '../lti/sessions.js';
import type { Tool } from '../lti/tool.js';
import { TOKENS } from '../test/bots/stand-ins/service.js';
import { SlackStandIn } from '../test/bots/stand-ins/slack.js';
import { jobsIn } from '../test/helpers/jobs.js';
import { fixtureName, STORED } from '../test/operations/stored.js';
import { Visitor } from '../test/platform/visitor.js';

const QUIET_SECONDS = 3;
const bytes = readFileSync(SAMPLE.file);

async function untilQuiet({ db }: Tool): Promise<void> {
  for (let quiet = 0; quiet < QUIET_SECONDS * 10; await sleep(100)) {
    quiet = (await jobsIn(db)).every(({ kind }) => kind.endsWith('.expire')) ? quiet + 1 : 0;
  }
}

async function review({ db, url }: Tool): Promise<void> {
  const { id } = await db.selectFrom('lti_members').select('id').where('role', '=', 'instructor')
    .executeTakeFirstOrThrow();
  const teacher = new Visitor(url, { token: await openSession(db, id, { opening: { page: 'assignment' } }) });
  const parts = await db.selectFrom('lti_attempt_takes as part').innerJoin('takes', 'takes.id', 'part.take_id')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'part.attempt_id')
    .select(['part.attempt_id', 'part.item', 'takes.result', 'attempt.assignment_id']).execute();
  const [{ attempt_id, assignment_id, ...flag }] = parts.flatMap(({ result, ...part }) =>
    (JSON.parse(result!) as Scored).words.flatMap((flagged, word) =>
      flagsOf(flagged).map(({ place }) => ({ ...part, word, place }))));
  await teacher.call(`/attempts/${attempt_id}/remark`, 'PUT', { percent: 87.5, comment: 'Très bien: “/θ/”.' });
  await teacher.call(`/attempts/${attempt_id}/flags`, 'PUT', { ...flag, isDismissed: true });
  await teacher.call(`/attempts/${attempt_id}/rulings`, 'PUT', { item: flag.item, on: 'mark', mark: 80, seen: null });
  await teacher.call('/drills', 'POST');
  await teacher.call('/study/refits', 'POST');
  const assignment = await contentOf(db, await assignmentById(db, assignment_id));
  const items = assignment.items.map((item) => ({ ...item, text: item.text.replace(/\w+/, '{$&|DH AH0}') }));
  await teacher.call(`/assignments/${assignment_id}/rescore`, 'PUT',
    { ...assignment, items, strictness: 'strict', counts: 'latest' });
  // Adopting needs a refit that is better, which these scripted raters do not always give.
  await db.updateTable('lti_courses').set({ scorer_id: db.selectFrom('lti_scorers').select('id') }).execute();
}

/** Without private keys or sessions, and with only the start of each model file. */
function store(folder: string, name: string): void {
  const sqlite = openConnection(join(folder, SQLITE_FILE));
  sqlite.exec(`update lti_keys set private_jwk = '{}'; delete from lti_sessions;
    update model_files set content = substr(content, 1, 64)`);
  const copy = join(folder, 'fixture.sqlite');
  sqlite.prepare('vacuum into ?').run(copy);
  sqlite.close();
  mkdirSync(STORED, { recursive: true });
  // A fixture that has been released must never be replaced.
  writeFileSync(join(STORED, name), gzipSync(readFileSync(copy), { level: 9 }), { flag: 'wx' });
  console.log(`Stored ${name}`);
}

const [folder, slack] = [mkdtempSync(join(tmpdir(), 'accentor-fixture-')), await new SlackStandIn().start()];
let tool!: Tool;
const service = await startService({
  ...TOKENS.slack, ACCENTOR_DATA: folder, ACCENTOR_PORT: '0', ACCENTOR_DEVELOPMENT: 'true', ACCENTOR_MODEL: 'classic',
  ACCENTOR_BOT_KEEP_AUDIO: 'true', ACCENTOR_LOG_LEVEL: 'error',
}, [
  async (parts, config) => startDemoCourse(tool = await startWeb(parts, config), 0),
  botsPart({ slack: { api: `${slack.url}/api/`, trusts: ({ origin }) => origin === slack.url } }),
]);
try {
  await untilQuiet(tool);
  const reader = slack.newUser();
  await slack.post(reader, slack.directChannel(reader), { text: SAMPLE.text, files: [slack.clip(reader, { bytes })] });
  await slack.sendNote(slack.newUser(), { bytes });
  await review(tool);
  await untilQuiet(tool);
  service.pool.close();
  await tool.takes.receive({
    owner: 'practice', item: 0, text: SAMPLE.text, model: tool.models.current.id, uploadId: 'last', bytes,
    reference: 'us', keepMs: DAY_MS,
  });
  const name = await fixtureName(service.db);
  await service.stop();
  store(folder, name);
} finally {
  await service.stop();
  slack.stop();
  rmSync(folder, { recursive: true, force: true });
}
