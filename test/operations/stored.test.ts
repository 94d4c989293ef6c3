import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findModel } from '../../adapters/engine/models/prepare.js';
import { migrate } from '../../adapters/service/storage/migrate.js';
import { exportLearner } from '../../bots/store/learners.js';
import { BOT_MIGRATIONS } from '../../bots/store/migrations/index.js';
import { backUp, restore } from '../../cli/backup.js';
import { readStorageConfig } from '../../cli/storage-settings.js';
import { worded } from '../../core/feedback/messages/worded.js';
import { english } from '../../core/language/languages.js';
import { readResult } from '../../core/stored-result.js';
import type { LtiDatabase } from '../../lti/schema.js';
import { openSession } from '../../lti/sessions.js';
import { hurryJobs } from '../helpers/jobs.js';
import { DATABASES, storageFor, useDatabases } from '../helpers/storage.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { startTool } from '../lti/world.js';
import { Visitor } from '../platform/visitor.js';
import { fixtureName, rowsIn, storedFixtures, unpackFixture, type Rows } from './stored.js';

const databases = useDatabases();
const NOT_DATA = ['migrations', 'store_marker', 'rate_limits'];
/** Dropped, gathered, or turned from sentences into codes, which has a test of its own. */
const MIGRATED = [
  'takes.worker_crashes', 'lti_grades.problem', 'lti_changes.description', 'lti_changes.deeds', 'bot_notes.text',
  ...['level', 'phrase', 'phrase_at', 'previous_phrase', 'offered_phrase', 'explanation', 'profile']
    .map((column) => `bot_learners.${column}`),
];

/** As text, in order, with only the tables and columns that `original` has. */
function contentOf(rows: Rows, original: Rows): Record<string, string[]> {
  return Object.fromEntries(Object.entries(original).filter(([table]) => !NOT_DATA.includes(table))
    .map(([table, [first = {}]]) => {
      const columns = Object.keys(first).filter((column) => !MIGRATED.includes(`${table}.${column}`));
      return [table, rows[table].map((row) => JSON.stringify(columns.map((column) => row[column]))).sort()];
    }));
}

it('there is a fixture of the present schema (if not: npx tsx scripts/store-fixture.ts)', async () => {
  const [settings, backup] = [databases.on('SQLite'), join(tempDir(), 'backup')];
  const { db } = await storageFor(settings);
  await backUp(readStorageConfig(settings), backup);
  expect(storedFixtures()).toContain(await fixtureName(db));
});

describe.each(storedFixtures())('%s', (name) => {
  it.each(DATABASES)('is whole after a round trip through %s', async (database) => {
    const [original, copy] = [unpackFixture(name, tempDir()), join(tempDir(), 'copy')];
    const [rows, config] = [rowsIn(original), readStorageConfig(databases.on(database))];
    const restored = await restore(config, original);
    expect(restored.missing).toEqual([]);
    expect(await backUp(config, copy)).toEqual(restored);
    expect(contentOf(rowsIn(copy), rows)).toEqual(contentOf(rows, rows));
    expect(rowsIn(original)).toEqual(rows);
  });

  it.each(DATABASES)('opens on %s, shows its work, and scores the recording that was waiting', async (database) => {
    const folder = unpackFixture(name, tempDir());
    const rows = rowsIn(folder);
    const settings = database === 'SQLite' ? { ACCENTOR_DATA: folder } : databases.on(database);
    if (database !== 'SQLite') await restore(readStorageConfig(settings), folder);
    const { db: stopped } = await storageFor(settings);
    // However old the fixture, nothing expires, and nothing is asked of an LMS that is long gone.
    await stopped.updateTable('takes' as never).set({ expires_at: null } as never).execute();
    await stopped.updateTable('lti_courses' as never).set({ roster_url: null } as never).execute();
    // A fixture does not carry a whole model.
    await stopped.deleteFrom('model_files').execute();
    const waiting = await (stopped as unknown as LtiDatabase).updateTable('takes')
      .set({ model: (await findModel('classic')).id }).where('status', '=', 'waiting')
      .returning('id').executeTakeFirstOrThrow();
    const { db, url, stop } = await startTool({ ACCENTOR_DATABASE_URL: '', ...settings });
    onTestFinished(stop);

    const teacher = rows.lti_members.find(({ role }) => role === 'instructor')!;
    const [{ assignment_id }] = rows.lti_rescores;
    const token = await openSession(db, String(teacher.id), { opening: { page: 'assignment' } });
    const visitor = new Visitor(url, { token });
    for (const { id, percent } of rows.lti_attempts) {
      expect(JSON.stringify(await visitor.call(`/attempts/${id}`))).toContain(`"percent":${percent}`);
    }
    const { take_id } = rows.lti_attempt_takes[0];
    expect((await visitor.call(`/takes/${take_id}`)).result)
      .toEqual(worded(readResult(String(rows.takes.find(({ id }) => id === take_id)!.result)), english));
    const ofAssignment = ['class', 'rescore'].map((page) => `/assignments/${assignment_id}/${page}`);
    const ofCourse = ['/course', '/needs', '/term', '/records', '/study', '/drills', '/grades.csv'];
    for (const path of [...ofCourse, ...ofAssignment]) {
      expect([path, (await visitor.request(path)).status]).toEqual([path, 200]);
    }
    const [{ learner, score }] = rows.bot_tries;
    // As the bots do when they start.
    const bots = await migrate(db, 'bots', BOT_MIGRATIONS);
    expect(await exportLearner(bots as never, String(learner))).toMatchObject({ tries: [{ score }] });

    await eventually(async () => {
      await hurryJobs(db);
      expect(await db.selectFrom('takes').select('status').where('id', '=', waiting.id).execute())
        .toEqual([{ status: 'scored' }]);
    });
  });
});
