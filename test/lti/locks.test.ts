// Transactions that overlap, as they can only on PostgreSQL. Each test holds a lock to put them in the worst order.
import { sql } from 'kysely';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { SCORE_JOB } from '../../adapters/service/takes/scoring.js';
import { MINUTE_MS } from '../../core/durations.js';
import { lockAssignment } from '../../lti/assignments/store.js';
import { lockMember } from '../../lti/courses.js';
import { sendAgain } from '../../lti/grades/gradebook.js';
import { jobsIn } from '../helpers/jobs.js';
import { eventually } from '../helpers/wait.js';
import type { Platform } from '../platform/platform.js';
import { Postgres } from '../servers/postgres.js';
import {
  classroom, edited, handInFiles, registered, settled, SHEEP, speech, startTool, stopAtEnd, THINK, type TestTool,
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

describe('a hand-in at the moment when its practice take expires', () => {
  /** The take has expired by the clock of the sweep's machine, and not yet by the hand-in's. */
  async function expiring() {
    const { enter, student } = await classroom(canvas);
    const learner = await enter(student);
    const { id } = await learner.scored(await learner.upload(speech('sheep')));
    await tool.db.updateTable('takes').set({ expires_at: Date.now() + 10 * MINUTE_MS }).where('id', '=', id).execute();
    onTestFinished(() => void vi.restoreAllMocks());
    function sweep(recordings = tool.recordings): Promise<void> {
      vi.spyOn(Date, 'now').mockImplementation(() => new Date().getTime() + 11 * MINUTE_MS);
      return deleteExpiredTakes(tool.db as never, recordings);
    }
    return { learner, id, sweep };
  }

  it('is refused, and uses no attempt, once the deletion has begun', async () => {
    const { learner, id, sweep } = await expiring();
    let answer: unknown;
    await sweep({
      ...tool.recordings,
      async remove(recording) {
        vi.restoreAllMocks();
        answer = await learner.handIn(id).catch((error: Error) => error.message);
        await tool.recordings.remove(recording);
      },
    });
    expect([answer, (await learner.call('/work')).attempts]).toEqual([expect.stringMatching(/^409/), []]);
  });

  it('keeps its audio if it came first', async () => {
    const { learner, id, sweep } = await expiring();
    await Promise.all(await tool.db.transaction().execute(async (db) => {
      await sql`lock table lti_attempts in share mode`.execute(db);
      const handingIn = learner.handIn(id);
      await untilBlocked(1);
      const sweeping = sweep();
      await Promise.race([sweeping, untilBlocked(2)]);
      vi.restoreAllMocks();
      return [handingIn, sweeping];
    }));
    expect([await tool.recordings.has(id), (await settled(learner)).grade.state]).toEqual([true, 'sent']);
  });
});

it('reads a roster while a rescore is applied', async () => {
  const { enter, teacher, student, roster } = await classroom(canvas);
  roster.push(canvas.addUser('student'));
  const [instructor, ...learners] = [await enter(teacher), await enter(student), await enter(roster[2])];
  const members = await tool.db.selectFrom('lti_members').select(['id', 'user_id'])
    .where('user_id', 'in', [student.id, roster[2].id]).orderBy('id').execute();
  // The roster reaches the one who has only practised first, and a rescore would reach them last.
  if (members[0].user_id !== student.id) learners.reverse();
  await learners[0].scored(await learners[0].upload(speech('sheep')));
  const { attempts: [{ id }] } = await handInFiles(learners[1], speech('sheep'));
  const rescore = `/assignments/${(await instructor.call(`/attempts/${id}`)).assignmentId}/rescore`;
  const texts = [SHEEP.replace('house', '{house|HH AW1 S}')];
  await instructor.call(rescore, 'PUT', await edited(instructor, { texts }));
  await eventually(async () => expect(await jobsIn(tool.db)).toEqual([]));
  const preview = await instructor.call(rescore);
  for (const user of roster.slice(1)) user.name = `${user.name} Renamed`;

  await Promise.all(await tool.db.transaction().execute(async (db) => {
    await lockMember(db, members[1].id);
    const applying = instructor.call(`${rescore}/apply`, 'POST', preview);
    await untilBlocked(1);
    const reading = instructor.call('/roster', 'POST');
    await untilBlocked(2);
    return [applying, reading];
  }));
  await eventually(async () => expect(await jobsIn(tool.db)).toEqual([]));
  expect(tool.logged.join('')).not.toContain('deadlock');
});
