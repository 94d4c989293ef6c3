// Transactions that overlap, as they can only on PostgreSQL. Each test holds a lock to put them in the worst order.
import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { SCORE_JOB } from '../../adapters/service/takes/scoring.js';
import { lockAssignment } from '../../lti/assignments/store.js';
import { lockMember } from '../../lti/courses.js';
import { sendAgain } from '../../lti/grades/gradebook.js';
import { eventually } from '../helpers/wait.js';
import type { Platform } from '../platform/platform.js';
import { Postgres } from '../servers/postgres.js';
import {
  classroom, handInFiles, registered, settled, SHEEP, speech, startTool, stopAtEnd, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
let canvas: Platform;
beforeAll(async () => {
  const postgres = await Postgres.start();
  stopAtEnd(() => postgres.stop());
  tool = await startTool({ ACCENTOR_DATABASE_URL: postgres.newDatabase() });
  canvas = await registered(tool, 'canvas');
});

const untilBlocked = (count: number): Promise<void> => eventually(async () => {
  const { rows } = await sql`select pid from pg_stat_activity where wait_event_type = 'Lock'`.execute(tool.db);
  expect(rows).toHaveLength(count);
});

async function handedIn() {
  const room = await classroom(canvas, { items: [{ text: SHEEP }, { text: THINK }] });
  const learner = await room.enter(room.student);
  const { attempts: [{ id }] } = await handInFiles(learner, speech('sheep'));
  const row = await tool.db.selectFrom('lti_grades').selectAll().where('attempt_id', '=', id).executeTakeFirstOrThrow();
  return { ...room, learner, row };
}

it('takes a second hand-in while a recording of the first is being scored', async () => {
  const { learner, row } = await handedIn();
  const [first, second] = [await learner.upload(speech('sheep')), await learner.upload(speech('think'), 1)];
  for (const take of [first, second]) await learner.scored(take);
  await tool.db.updateTable('takes').set({ status: 'waiting' }).where('id', '=', first).execute();
  await learner.handIn(first);
  const [handingIn] = await tool.db.transaction().execute(async (db) => {
    await lockMember(db, row.member_id);
    const started = learner.handIn(first, second);
    await untilBlocked(1);
    await tool.jobs.add(tool.db, SCORE_JOB, first);
    await untilBlocked(2);
    return [started];
  });
  await handingIn;
  const { attempts, grade } = await settled(learner);
  expect(grade).toMatchObject({ attemptId: attempts[2].id, state: 'sent' });
  expect(tool.logged.join('')).not.toContain('deadlock');
});

it('lets a student in while a hand-in or a rescore holds the assignment and is about to lock them', async () => {
  const { learner, row, enter, student } = await handedIn();
  const { assignmentId } = await learner.call(`/attempts/${row.attempt_id}`);
  await tool.db.transaction().execute(async (db) => {
    await lockAssignment(db, assignmentId);
    expect((await enter(student)).admission.role).toBe('learner');
    await lockMember(db, row.member_id);
  });
});

it('gives a new grade its own version when the old one is being sent again', async () => {
  const { learner, row, enter, teacher, student, gradeOf } = await handedIn();
  const instructor = await enter(teacher);
  const [remarking] = await tool.db.transaction().execute(async (db) => {
    await sendAgain(tool, db, row.link_id, row.member_id);
    const started = instructor.call(`/attempts/${row.attempt_id}/remark`, 'PUT', { percent: 75, comment: '' });
    await untilBlocked(1);
    return [started];
  });
  await remarking;
  await settled(learner);
  expect(await tool.db.selectFrom('lti_grades').select('version').where('link_id', '=', row.link_id).execute())
    .toEqual([{ version: row.version + 2 }]);
  expect(gradeOf(student)!.points).toBe(15);
});
