// Earlier releases stored sentences where there are now codes.
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { copyTables, describeTables } from '../../adapters/service/storage/copy-tables.js';
import { migrate } from '../../adapters/service/storage/migrate.js';
import type { Database } from '../../adapters/service/storage/schema.js';
import { TAKE_MIGRATIONS } from '../../adapters/service/takes/migrations/index.js';
import { LTI_MIGRATIONS, migrateLti } from '../../lti/migrations/index.js';
import { changesOf } from '../../lti/review/changes.js';
import type { ChangeRow, LtiDatabase } from '../../lti/schema.js';
import { DATABASES, storageFor, useDatabases } from '../helpers/storage.js';
import { tempDir } from '../helpers/temp.js';
import { unpackFixture } from '../operations/stored.js';

const databases = useDatabases();

const PROBLEMS = [
  ['refused', 'This activity has no column in the gradebook. Give it a grade in its settings, then open it.',
    'no-column'],
  ['refused', 'The LMS answers, but keeps failing on this grade. It is probably locked in the gradebook.', 'locked'],
  ['refused', 'The gradebook column, or its course, has been deleted from the LMS.', 'column-deleted'],
  ['refused', "The LMS's own limit on attempts has been reached.", 'attempts'],
  ['refused', 'The LMS refused the grade (error 418).', 'refused'],
  ['sending', 'The LMS is not taking grades at the moment. Accentor will keep trying.', 'not-answering'],
  ['differs', 'The grade has been changed in the gradebook, and that one counts.', 'changed'],
  ['sent', "This was late, so the course's late policy may lower it in the gradebook.", 'late'],
] as const;

const SECRET = 'Went back from 1% to the automatic grade.\nCommented: “twice”';
const CHANGES = [
  `Changed the grade from 70.8% to 90%. Recorded a spoken comment. Commented: “${SECRET}”`,
  'Went back from 90% to the automatic grade. Removed the spoken comment. Removed the comment.',
  'Kept the grade of 90% after a new attempt.',
  'Withdrew the exception.',
];

describe.each([
  { name: 'bots1-lti6-service2-takes1.sqlite.gz', lti: 6, takes: 1 },
  { name: 'bots2-lti9-service3-takes2.sqlite.gz', lti: 9, takes: 2 },
])('$name', ({ name, lti, takes }) => {
  it.each(DATABASES)('gets codes on %s, and keeps its grades and the words of its changes', async (database) => {
    const { db: source } = await storageFor({ ACCENTOR_DATA: unpackFixture(name, tempDir()) });
    const { db: target } = await storageFor(databases.on(database));
    await migrate(target, 'takes', TAKE_MIGRATIONS.slice(0, takes));
    const old = await migrate(target, 'lti', LTI_MIGRATIONS.slice(0, lti)) as unknown as LtiDatabase;
    const tables = (await describeTables(source)).filter((table) => /^(lti_|takes)/.test(table.name));
    await copyTables(source, target, tables);

    const gradesIn = (db: LtiDatabase) => db.selectFrom('lti_grades').selectAll().orderBy('attempt_id').execute();
    for (const [index, { attempt_id }] of (await gradesIn(old)).slice(0, PROBLEMS.length).entries()) {
      const [state, sentence] = PROBLEMS[index];
      await sql`update lti_grades set state = ${state}, problem = ${sentence} where attempt_id = ${attempt_id}`
        .execute(old);
    }
    await sql`update lti_courses set roster_problem = 'The LMS sent an empty class list.'`.execute(old);
    const log = old as unknown as Database<{ lti_changes: Omit<ChangeRow, 'deeds'> & { description: string } }>;
    const change = await log.selectFrom('lti_changes').selectAll().where('member_id', 'is not', null)
      .executeTakeFirstOrThrow();
    await log.insertInto('lti_changes')
      .values(CHANGES.map((description, index) => ({ ...change, id: `added-${index}`, description }))).execute();
    const [grades, changes] = [await gradesIn(old), await log.selectFrom('lti_changes').selectAll().execute()];

    const db = await migrateLti(target);
    const after = await gradesIn(db);
    expect(after.slice(0, PROBLEMS.length).map(({ state, problem }) => [state, problem]))
      .toEqual(PROBLEMS.map(([state, , code]) => [code === 'late' ? 'unchecked' : state, code]));
    expect(after).toMatchObject(grades.map(({ state, problem, ...grade }) => grade));
    // Or the next attempt would take Accentor's own earlier grade for someone else's.
    const delivered = after.filter(({ state }) => state === 'sent');
    expect(delivered.length).toBeGreaterThan(0);
    expect(delivered.map(({ given }) => JSON.parse(given))).toEqual(delivered.map(({ percent }) => [percent]));
    expect(await db.selectFrom('lti_courses').select('roster_problem').execute())
      .toEqual([{ roster_problem: 'empty' }]);

    const wordsOf = async (isQuoted: boolean): Promise<string[]> =>
      (await changesOf(db, change.course_id, { isQuoted })).map(({ description }) => description).sort();
    expect(await wordsOf(true)).toEqual(changes.map(({ description }) => description).sort());
    expect((await wordsOf(false)).join()).not.toMatch(/twice|Très bien/);
    expect(await db.selectFrom('takes').selectAll().executeTakeFirst()).not.toHaveProperty('worker_crashes');
  });
});
