// What the gradebook really holds, when that is not what was sent.
import { parse } from 'csv-parse/sync';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { doubtWaitingGrades } from '../../lti/grades/restored.js';
import { hurryJobs } from '../helpers/jobs.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { MODES, type Fault, type Platform } from '../platform/platform.js';
import { Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, edited, handInFiles, registered, settled, speech, startTool, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

async function handedIn(platform: Platform, link: Json = {}) {
  const room = await classroom(platform, { items: [{ text: THINK }] });
  Object.assign(room.link, link);
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const work = await handInFiles(learner, speech('think'));
  const { path } = await classOf(instructor);
  const rowAfterUpdate = async (expected: Json): Promise<void> => {
    await instructor.call('/roster', 'POST');
    await eventually(async () => expect((await classOf(instructor)).rows.at(-1)).toMatchObject(expected));
  };
  /** Gives the instructor's own grade, and returns how it stands once it is no longer on its way. */
  const regrade = async (percent: number): Promise<Json> => {
    const { remark } = await learner.call('/work');
    await instructor.call(`/attempts/${work.grade.attemptId}/remark`, 'PUT',
      { percent, comment: '', seen: remark?.at });
    return delivered(learner);
  };
  const { memberId } = learner.admission;
  const send = (wanted: Json): Promise<Json> => instructor.call(`${path}/send`, 'POST', { memberId, ...wanted });
  const grade = () => room.gradeOf(room.student)!;
  return { ...room, instructor, learner, work, path, rowAfterUpdate, regrade, send, grade };
}

const delivered = (learner: Visitor): Promise<Json> => eventually(async () => {
  await hurryJobs(tool.db);
  const { grade } = await learner.call('/work');
  expect(grade.state).not.toBe('sending');
  return grade;
});

const broken: Fault = (response) => response.status(404).send('<b>Warning</b>');

describe.each(MODES)('in %s', (mode) => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, mode)));
  beforeEach(() => {
    // Moodle takes no two scores in one second of its clock.
    platform.skew = -10;
    platform.faults.result.length = 0;
  });

  it("a grade that a teacher typed is replaced only on an instructor's word about that very grade", async () => {
    const { instructor, learner, link, student, grade, regrade, send, path } = await handedIn(platform);
    platform.typeGrade(link, student, 6);
    const posts = platform.seen.scores.length;
    const rules = await edited(instructor, { strictness: 'strict' });
    await instructor.call(`${path}/rescore`, 'PUT', rules);
    await eventually(async () => expect(await instructor.call(`${path}/rescore`))
      .toMatchObject({ isChecking: false, grades: [{ found: 30 }] }));
    expect(await regrade(50)).toMatchObject({ state: 'differs', problem: 'kept' });
    await send({});
    await delivered(learner);
    await expect(send({ replaces: { found: 31, percent: 50 } })).rejects.toThrow('409');
    platform.typeGrade(link, student, 7);
    await send({ replaces: { found: 30, percent: 50 } });
    expect([(await delivered(learner)).problem, platform.seen.scores.length]).toEqual(['kept', posts]);

    await send({ replaces: { found: 35, percent: 50 } });
    expect([(await delivered(learner)).problem, grade().points]).toEqual([mode === 'moodle' ? 'overridden' : null, 10]);
    expect((await instructor.call('/records')).changes[0].description).toBe('Sent 50% to replace the gradebook’s 35%.');
  });

  it('a changed maximum leaves the grade its percentage, with one comment', async () => {
    const { learner, work, link, grade, rowAfterUpdate } = await handedIn(platform);
    platform.changeMaximum(link, 80);
    await rowAfterUpdate({ grade: { state: 'sent', problem: null } });
    expect([grade().points, grade().comments.length]).toEqual([expect.closeTo(work.grade.percent * 0.8, 3), 1]);
    expect((await learner.call('/work')).assignment.points).toBe(80);
  });

  it('a reading that fails is logged and is no agreement, and nothing is sent unseen', async () => {
    const { instructor, learner, grade, rowAfterUpdate, regrade, send, path } = await handedIn(platform);
    platform.faults.result.push(...Array<Fault>(50).fill(broken));
    await rowAfterUpdate({ grade: { state: 'unchecked', problem: 'read-failed' } });
    expect(await instructor.call('/course'))
      .toMatchObject({ check: { state: 'failed' }, assignments: [{ graded: 1, sent: 0, unchecked: 1 }] });
    expect(tool.logged.join('')).toMatch(/answered 404 Not Found.*A gradebook could not be read/);

    expect(await regrade(50)).toMatchObject({ state: 'refused', problem: 'unreadable' });
    expect(await instructor.call(`${path}/send`, 'POST')).toEqual({ sent: 0 });
    await send({ isBlind: true });
    expect([(await delivered(learner)).state, grade().points]).toEqual(['unchecked', 10]);
    expect(await regrade(60)).toMatchObject({ problem: 'unreadable' });
    platform.faults.result.length = 0;
    await rowAfterUpdate({ grade: { state: 'sent' } });
    expect(grade().points).toBe(12);
  });

  it('without leave to read, grades go unchecked on an instructor’s word, but not those from a backup', async () => {
    const own = await registered(tool, mode);
    own.skew = -10;
    own.tool!.scopes = own.tool!.scopes.filter((scope) => !scope.includes('result'));
    const { work, learner, instructor, grade, regrade, send } = await handedIn(own);
    expect([work.grade.problem, grade()]).toEqual(['no-reading', undefined]);
    expect((await classOf(instructor)).check.state).toBe('forbidden');
    await instructor.call('/course', 'PUT', { sendsUnseen: true });
    expect(await delivered(learner)).toMatchObject({ state: 'unchecked', problem: 'read-forbidden' });
    own.faults.score.push((response) => response.sendStatus(412));
    expect(await regrade(50)).toMatchObject({ state: 'refused' });
    await doubtWaitingGrades(tool.db);
    await send({});
    expect(await delivered(learner)).toMatchObject({ state: 'refused', problem: 'restored' });
    await send({ isBlind: true });
    expect([(await delivered(learner)).state, grade().points]).toEqual(['unchecked', 10]);
  });
});

describe('in Moodle', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = Object.assign(await registered(tool, 'moodle'), { skew: -10 })));

  it('an override shows to staff with its figure and to the student without, until it is lifted', async () => {
    const { instructor, learner, link, grade, rowAfterUpdate } = await handedIn(platform);
    // The whole column comes in one reply, of more than a megabyte.
    const other = { ...grade(), comments: ['Well read. '.repeat(150)] };
    for (let id = 0; id < 1_000; id++) link.column!.grades.set(`other-${id}`, other);
    grade().override = 7.77;
    await rowAfterUpdate({ grade: { state: 'differs' }, found: 38.85 });
    expect((await instructor.call('/course')).assignments).toMatchObject([{ differs: 1 }]);
    const csv = Buffer.from(await (await instructor.request('/grades.csv')).arrayBuffer());
    expect(parse(csv, { bom: true, columns: true }))
      .toMatchObject([{ Gradebook: 'Differs', 'In the gradebook instead (%)': '38.85' }]);
    const work = await learner.call('/work');
    expect(work.grade).toMatchObject({ state: 'differs', problem: 'changed' });
    const review = await learner.call(`/attempts/${work.grade.attemptId}`);
    expect([JSON.stringify(work).includes('38.85'), review.found]).toEqual([false, undefined]);

    grade().override = undefined;
    await rowAfterUpdate({ grade: { state: 'sent', problem: null } });
  });

  it('a grade that was kept from an override goes once that is lifted', async () => {
    const { grade, regrade, rowAfterUpdate } = await handedIn(platform);
    grade().override = 6;
    expect(await regrade(50)).toMatchObject({ problem: 'kept' });
    grade().override = undefined;
    await rowAfterUpdate({ grade: { state: 'sent' } });
    expect(grade().points).toBe(10);
  });

  it('a course that is restored with its grades keeps them from new attempts', async () => {
    const { link, student, teacher, regrade } = await handedIn(platform);
    await regrade(97.35);
    const restored = platform.restoreWithGrades(link);
    const instructor = await Visitor.launch(platform, { user: teacher, link: restored });
    await handInFiles(await Visitor.launch(platform, { user: student, link: restored }), speech('think'));
    expect((await classOf(instructor)).rows).toMatchObject([{ grade: { problem: 'kept' }, found: 97.35 }]);
    expect(restored.column!.grades.get(student.id)!.points).toBe(19.47);
  });

  it('a locked grade is not retried for a week, is told from an outage, and goes once it is unlocked', async () => {
    const { grade, regrade, rowAfterUpdate } = await handedIn(platform);
    const down = Array<Fault>(4).fill((response) => response.status(500).end());
    platform.faults.score.push(down[0]);
    platform.faults.lineItem.push(...down);
    expect(await regrade(50)).toMatchObject({ state: 'sent' });

    grade().isLocked = true;
    expect(await regrade(60)).toMatchObject({ state: 'refused', problem: 'locked' });
    grade().isLocked = false;
    await rowAfterUpdate({ grade: { state: 'sent' } });
    expect(grade().points).toBe(12);
  });
});

describe('in Canvas', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'canvas')));

  it('a late grade is never said to be what the gradebook holds, since results hide a deduction', async () => {
    const { work, grade, rowAfterUpdate } = await handedIn(platform, { dueAt: '2020-01-01T00:00Z', latePenalty: 0.1 });
    expect(grade().points).toBeCloseTo(work.grade.percent / 5 - 2, 3);
    expect(work.grade).toMatchObject({ state: 'unchecked', problem: 'late' });
    await rowAfterUpdate({ grade: { state: 'unchecked', problem: 'late' } });
  });

  it("a teacher's grade is found on a later page, as a share of the points that the assignment has now", async () => {
    const { link, student, grade, rowAfterUpdate } = await handedIn(platform);
    link.column!.grades = new Map([...['a', 'b'].map((id) => [id, { ...grade() }] as const), ...link.column!.grades]);
    platform.typeGrade(link, student, 6);
    platform.changeMaximum(link, 40);
    await rowAfterUpdate({ grade: { state: 'differs' }, found: 15 });
    expect(grade().points).toBe(6);
  });

  it('the Test Student is not reported as changed, nor those without the assignment as missing', async () => {
    const { instructor, link, student, roster, enter, rowAfterUpdate } = await handedIn(platform);
    roster.push(platform.addUser('student', 'Given it'), platform.addUser('student', 'Not given it'));
    link.assignedTo = [student.id, roster[2].id];
    await handInFiles(await enter(platform.addUser('test-student', 'Zed')), speech('think'));
    await rowAfterUpdate({ name: 'Zed', grade: { state: 'unchecked', problem: 'test-student' } });
    expect(await classOf(instructor))
      .toMatchObject({ unassigned: 1, rows: [{ name: 'Given it' }, { name: student.name }, { name: 'Zed' }] });
    expect((await instructor.call('/course')).assignments).toMatchObject([{ graded: 1, expected: 2 }]);
  });

  it('a grade that waits for the close is not counted as in the gradebook', async () => {
    const { teacher, student, enter } = await classroom(platform,
      { items: [{ text: THINK }], feedback: 'close', closesAt: Date.now() + 3_600_000 });
    await handInFiles(await enter(student), speech('think'));
    expect((await (await enter(teacher)).call('/course')).assignments).toMatchObject([{ graded: 1, held: 1, sent: 0 }]);
  });

  it('SpeedGrader opens the attempt that a rescore has made count', async () => {
    const { instructor, learner, teacher, student, link, path, grade } = await handedIn(platform);
    const { attempts } = await handInFiles(learner, speech('think'));
    const preview = await instructor.call(`${path}/rescore`, 'PUT', await edited(instructor, { counts: 'latest' }));
    await instructor.call(`${path}/rescore/apply`, 'POST', preview);
    await settled(learner);
    const { admission } = await Visitor.launch(platform, { user: teacher, link, reviewOf: student });
    expect([admission.opening.attemptId, grade().attempts]).toEqual([attempts[1].id, 1]);
  });
});
