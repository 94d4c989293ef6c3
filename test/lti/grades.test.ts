import { beforeAll, describe, expect, it } from 'vitest';
import { invite } from '../../lti/protocol/invitations.js';
import { rotateKey } from '../../lti/protocol/keys.js';
import { hurryJobs, jobsIn } from '../helpers/jobs.js';
import { ffmpegFile } from '../helpers/speech.js';
import { eventually } from '../helpers/wait.js';
import { MODES, type Fault, type Platform } from '../platform/platform.js';
import { registrationUrl } from '../platform/registration.js';
import { launchPage, Visitor } from '../platform/visitor.js';
import {
  classOf, classroom,
  engineScore,
  handInFiles,
  registered,
  settled,
  SHEEP,
  speech,
  startPlatform,
  startTool,
  THINK,
  type TestTool,
} from './world.js';

let tool: TestTool;
let sheepScore: number;
beforeAll(async () => {
  tool = await startTool({ ACCENTOR_UPLOADS_PER_MINUTE: '1000' });
  sheepScore = await engineScore(speech('sheep'), SHEEP);
});

const TWO_ITEMS = [{ text: SHEEP }, { text: THINK }];
const answering = (status: number, body = '', headers = {}): Fault => (response) =>
  response.status(status).set(headers).send(body);

/** A student with a scored recording of the first item, ready to hand in. */
async function ready(platform: Platform, content = {}) {
  const room = await classroom(platform, content);
  const visitor = await room.enter(room.student);
  const take = await visitor.upload(speech('sheep'));
  await visitor.scored(take);
  const handIn = (...takes: string[]) => visitor.handIn(...takes).then(() => settled(visitor));
  return { ...room, visitor, take, handIn, grade: () => room.gradeOf(room.student) };
}

/** Skips the back-off that the next tries are waiting out. */
const hurry = () => hurryJobs(tool.db);

describe.each(MODES)('a grade for %s', (mode) => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, mode)));

  it("is the engine's score in points, with a comment and the time of handing in", async () => {
    const { take, handIn, grade } = await ready(platform);
    const { attempts: [{ submittedAt }], grade: shown } = await handIn(take);
    expect(shown).toMatchObject({ state: 'sent', percent: sheepScore, problem: null });
    expect(grade()!.points).toBeCloseTo(sheepScore / 5, 3);
    expect(grade()!.comments).toEqual([expect.stringContaining(`${sheepScore}% for attempt 1`)]);
    expect(platform.seen.scores.at(-1)!.submission.submittedAt).toBe(new Date(submittedAt).toISOString());
  });

  it.each(['best', 'latest'])('follows the %s attempt, through hand-ins within one second', async (counts) => {
    const { visitor, take, handIn, grade } = await ready(platform, { counts, items: TWO_ITEMS });
    const second = await visitor.upload(speech('think'), 1);
    await visitor.scored(second);
    await visitor.handIn(take);
    await visitor.handIn(take, second);
    const { attempts } = await handIn(take);
    expect(attempts[1].percent).toBeGreaterThan(attempts[2].percent);
    expect(grade()!.points).toBeCloseTo(attempts[counts === 'best' ? 1 : 2].percent / 5, 3);
    expect(
      platform.seen.scores.every(
        ({ scoreGiven, gradingProgress }) => scoreGiven > 0 && gradingProgress === 'FullyGraded',
      ),
    ).toBe(true);
  });

  it('survives an outage, throttling and a revoked token, and says so meanwhile', async () => {
    // A grade that went well leaves the tool a token to revoke.
    await ready(platform).then(({ take, handIn }) => handIn(take));
    const { visitor, take, grade } = await ready(platform);
    platform.accessTokens.clear();
    platform.faults.token.push(answering(503));
    platform.faults.score.push(
      answering(401), answering(500), (response) => response.destroy(), answering(429, '', { 'Retry-After': '3000' }),
      answering(403, '403 Forbidden (Rate Limit Exceeded)'), answering(302),
    );
    await visitor.handIn(take);
    await eventually(async () => expect((await visitor.call('/work')).grade.problem).toBe('not-answering'));
    await eventually(() => hurry().then(() => expect(grade()?.points).toBeCloseTo(sheepScore / 5, 3)));
    expect((await settled(visitor)).grade).toMatchObject({ state: 'sent', problem: null });
  });

  it('is sent again with a later timestamp and the same submission when the answer is lost', async () => {
    const { take, handIn, grade } = await ready(platform);
    const before = platform.seen.scores.length;
    platform.faults.score.push((response, carryOut) => [carryOut(), response.destroy()]);
    await handIn(take);
    const posts = platform.seen.scores.slice(before);
    expect(Date.parse(posts[1].timestamp)).toBeGreaterThan(Date.parse(posts[0].timestamp));
    expect(posts[1].submission).toEqual(posts[0].submission);
    expect(grade()!.attempts).toBe(mode === 'canvas' ? 1 : 0);
    expect(grade()!.comments).toHaveLength(1);
  });

  it('is not overwritten by an older one that was waiting to be retried', async () => {
    const { visitor, take, handIn, grade } = await ready(platform, { items: TWO_ITEMS });
    platform.faults.score.push(answering(429, '', { 'Retry-After': '3000' }));
    await visitor.handIn(take);
    await eventually(() => expect(platform.faults.score).toEqual([]));
    const { grade: { percent } } = await handIn(take, await visitor.upload(speech('think'), 1));
    await eventually(async () =>
      expect(await hurry().then(() => jobsIn(tool.db))).toEqual([]),
    );
    expect(grade()!.points).toBeCloseTo(percent / 5, 3);
  });

  it('shows a deleted column to the student and the instructor, who can send it again', async () => {
    const { take, handIn, link, enter, teacher, grade } = await ready(platform);
    const { column } = link;
    link.column = undefined;
    const refused = { state: 'refused', problem: 'column-deleted' };
    expect((await handIn(take)).grade).toMatchObject(refused);
    link.column = column;
    const instructor = await enter(teacher);
    const { rows: [row], path } = await classOf(instructor);
    expect(row.grade).toMatchObject(refused);
    expect((await instructor.call('/course')).assignments).toMatchObject([{ graded: 1, refused: 1 }]);
    expect(await instructor.call(`${path}/send`, 'POST')).toEqual({ sent: 1 });
    await eventually(() => expect(grade()?.points).toBeCloseTo(sheepScore / 5, 3));
  });

  it('is refused in plain words for someone who is no longer a student', async () => {
    const { take, handIn, student } = await ready(platform);
    student.role = 'observer';
    expect((await handIn(take)).grade.problem).toBe('not-student');
    const reason = mode === 'moodle' ? '"statusText":"Incorrect score received"' : 'is not a student';
    expect(tool.logged.join('')).toContain(reason);
  });

  it('finds its column when launches name none, and keeps one that it knows', async () => {
    const { link, student, enter, gradeOf } = await classroom(platform);
    link.hasSecondColumn = true;
    const visitor = await enter(student);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    await settled(visitor);
    expect(gradeOf(student)!.points).toBeCloseTo(sheepScore / 5, 3);
    for (link.hasSecondColumn of [false, true]) await enter(student);
    const known = await tool.db.selectFrom('lti_links').select('line_item_url')
      .where('line_item_url', 'like', `${platform.url}/lineitems/${link.id}%`).execute();
    expect(known).toHaveLength(1);
  });

  it('waits for a column that does not exist yet, and goes when a launch brings one', async () => {
    const { link, student, teacher, enter, gradeOf } = await classroom(platform);
    const { column } = link;
    link.column = undefined;
    const visitor = await enter(student);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    expect((await settled(visitor)).grade.problem).toBe('no-column');
    link.column = column;
    await enter(teacher);
    await eventually(() => expect(gradeOf(student)?.points).toBeCloseTo(sheepScore / 5, 3));
  });

  it('opens the attempt from the gradebook, for the instructor and its student only', async () => {
    const { take, handIn, link, teacher, student } = await ready(platform);
    const { attempts: [{ id }] } = await handIn(take);
    for (const user of [teacher, student]) {
      const { admission } = await Visitor.launch(platform, { user, link, reviewOf: student });
      expect(admission.opening).toEqual({ page: 'review', attemptId: id });
    }
    const classmate = { user: platform.addUser('student'), link, reviewOf: student };
    expect(await launchPage(platform, classmate)).toMatchObject({ status: 403, cause: 'attempt' });
    const elsewhere = { user: teacher, link: { ...link, course: platform.addCourse() }, reviewOf: student };
    expect((await launchPage(platform, elsewhere)).cause).toMatch(/attempt$/);
  });

  it('goes one at a time for a class, after a change of key and with the platform 10 s behind', async () => {
    const { enter, gradeOf } = await classroom(platform, { items: [{ text: THINK }] });
    await rotateKey(tool.db, { revoke: true });
    platform.accessTokens.clear();
    platform.skew = -10;
    const students = [1, 2, 3].map(() => platform.addUser('student'));
    const visitors = await Promise.all(students.map(enter));
    const takes = await Promise.all(
      visitors.map(async (visitor) => visitor.scored(await visitor.upload(speech('think')))),
    );
    await Promise.all(visitors.map((visitor, i) => visitor.handIn(takes[i].id).then(() => settled(visitor))));
    platform.skew = 0;
    for (const student of students) expect(gradeOf(student)!.points).toBeCloseTo(takes[0].score / 5, 3);
    expect(platform.seen.mostAtOnce).toBe(1);
  });
});

describe('in Moodle', () => {
  it('takes a 409 for no proof, and gives up on one that never ends', async () => {
    const platform = await registered(tool, 'moodle');
    const { visitor, take, grade } = await ready(platform);
    platform.faults.score.push(...Array<Fault>(20).fill(answering(409, '[]')));
    await visitor.handIn(take);
    await eventually(async () => expect((await hurry().then(() => visitor.call('/work'))).grade.state).toBe('refused'));
    expect((await visitor.call('/work')).grade.problem).toBe('clocks');
    expect([grade(), platform.seen.scores.length]).toEqual([undefined, 9]);
  });

  it("marks work late by the tool's own due date", async () => {
    const { take, handIn, grade } = await ready(await registered(tool, 'moodle'), { dueAt: Date.now() - 1000 });
    expect((await handIn(take)).attempts[0].isLate).toBe(true);
    expect(grade()!.comments[0]).toContain('(late)');
  });
});

describe('in Canvas', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'canvas')));

  it('says that the assignment is unpublished', async () => {
    const { link, take, handIn } = await ready(platform);
    link.published = false;
    expect((await handIn(take)).grade).toMatchObject({
      state: 'refused',
      problem: 'unpublished',
    });
  });

  it('sends nothing for an attempt that is no better, and a grade again as no new submission or comment', async () => {
    const { visitor, take, handIn, grade, enter, teacher } = await ready(platform);
    await handIn(take);
    const posts = platform.seen.scores.length;
    await handIn(await visitor.upload(speech('sheep')));
    expect(platform.seen.scores).toHaveLength(posts);
    const instructor = await enter(teacher);
    const { rows: [{ memberId }], path } = await classOf(instructor);
    await instructor.call(`${path}/send`, 'POST', { memberId });
    await settled(visitor);
    expect(platform.seen.scores.at(-1)!['https://canvas.instructure.com/lti/submission'].new_submission).toBe(false);
    expect([grade()!.attempts, grade()!.comments.length]).toEqual([1, 1]);
  });

  it('backs off although the platform asks for short waits, so that its tries last', async () => {
    const own = await registered(tool, 'canvas');
    const { visitor, take } = await ready(own);
    own.faults.score.push(...Array<Fault>(5).fill(answering(503, '', { 'Retry-After': '1' })));
    await visitor.handIn(take);
    await eventually(async () => {
      const [{ attempts, claim, run_at }] = await jobsIn(tool.db);
      if (attempts < 5 && !claim) await hurry();
      expect([attempts, claim, run_at > Date.now() + 5_000]).toEqual([5, null, true]);
    });
    await hurry();
    expect((await settled(visitor)).grade.state).toBe('sent');
  });

  it('holds back the next grade when its quota runs low', async () => {
    const own = await registered(tool, 'canvas');
    const [first, second] = [await ready(own), await ready(own)];
    own.faults.score.push((response, carryOut) => {
      carryOut();
      response.set('X-Rate-Limit-Remaining', '12.5').json({});
    });
    await Promise.all([first.handIn(first.take), second.handIn(second.take)]);
    // A lower bound, which a busy machine cannot break.
    const [earlier, later] = own.seen.scores.map(({ timestamp }) => Date.parse(timestamp));
    expect(later - earlier).toBeGreaterThan(1_900);
    expect([first.grade()!.points, second.grade()!.points]).toEqual([expect.any(Number), expect.any(Number)]);
  });

  it("keeps to the student's own due date, lock date and attempts", async () => {
    const { link, student, enter, take } = await ready(platform, { dueAt: Date.now() - 1000, maxAttempts: 5 });
    Object.assign(link, { lockAt: '2020-01-01T00:00:00Z' });
    await expect((await enter(student)).handIn(take)).rejects.toThrow('409 This assignment has closed.');
    Object.assign(link, { lockAt: undefined, dueAt: '2999-01-01T00:00:00Z', allowedAttempts: 1 });
    const visitor = await enter(student);
    expect((await visitor.call('/work')).assignment.maxAttempts).toBe(1);
    expect((await visitor.handIn(take)).attempts).toMatchObject([{ isLate: false }]);
  });

  it("leaves an attempt over the class's limit to Canvas, which may have given the student an extra one", async () => {
    const { link, student, teacher, enter, take, grade } = await ready(platform, { counts: 'latest' });
    link.allowedAttempts = 1;
    const visitor = await enter(student);
    const again = () => handInFiles(visitor, speech('sheep'));
    await visitor.handIn(take);
    expect((await settled(visitor)).assignment).toMatchObject({ maxAttempts: 2, isCanvasToDecide: true });
    grade()!.extraAttempts = 1;
    expect([(await again()).grade.state, grade()!.attempts]).toEqual(['sent', 2]);
    const { grade: refused } = await again();
    expect(refused).toMatchObject({ state: 'refused', problem: 'attempts' });
    await expect(again()).rejects.toThrow('You have used all your attempts');

    await (await enter(teacher)).call(`/attempts/${refused.attemptId}/remark`, 'PUT', { percent: 50, comment: '' });
    await settled(visitor);
    expect(grade()).toMatchObject({ points: 10, attempts: 2 });
  });

  it("keeps to Canvas's limit where Canvas has not counted every attempt, until an instructor lifts it", async () => {
    const { link, student, teacher, enter, take } = await ready(platform);
    link.allowedAttempts = 2;
    const visitor = await enter(student);
    await visitor.handIn(take);
    expect((await handInFiles(visitor, speech('sheep'))).assignment)
      .toMatchObject({ maxAttempts: 2, isCanvasToDecide: false });
    const instructor = await enter(teacher);
    const { path, rows: [{ memberId }] } = await classOf(instructor);
    await instructor.call(`${path}/exceptions/${memberId}`, 'PUT', { extraAttempts: 1, version: 0 });
    expect((await visitor.call('/work')).assignment.maxAttempts).toBe(3);
  });

  it('checks the scopes of each launch, since an administrator can remove them', async () => {
    const narrowed = await registered(tool, 'canvas');
    narrowed.tool!.scopes = [];
    const { take, handIn } = await ready(narrowed);
    expect((await handIn(take)).grade.problem).toBe('no-permission');
    expect(narrowed.seen.scores).toEqual([]);
  });
});

it('a platform that names its own audience when it registers, as Brightspace does, is given grades', async () => {
  const platform = await startPlatform('moodle');
  platform.brand = { family: 'desire2learn', audience: 'https://api.brightspace.com/auth/token' };
  await fetch(registrationUrl(platform, await invite(tool.db, tool.url)));
  const { take, handIn } = await ready(platform);
  expect((await handIn(take)).grade.state).toBe('sent');
});

describe('attempts', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'canvas')));

  it('are not used by a retake, whether it is known before or after handing in', async () => {
    const { visitor, take, handIn, grade } = await ready(platform, { maxAttempts: 1 });
    const silence = await visitor.upload(ffmpegFile('silence.wav', '-f', 'lavfi', '-i', 'anullsrc', '-t', '1'));
    await visitor.scored(silence);
    await expect(visitor.handIn(silence)).rejects.toThrow('No attempt was used');
    // Puts it back in the queue, where it stays until the hand-in is made.
    await tool.db.updateTable('takes').set({ status: 'waiting' }).where('id', '=', silence).execute();
    expect((await visitor.handIn(silence)).attempts).toMatchObject([{ state: 'scoring' }]);
    await tool.jobs.add(tool.db, 'takes.score', silence);
    expect((await settled(visitor)).attempts).toMatchObject([{ state: 'returned', number: null }]);
    expect(grade()).toBeUndefined();
    expect((await handIn(take)).attempts[1]).toMatchObject({ state: 'graded', number: 1 });
  });

  it('count a repeated hand-in once, and hold their limit against two at once', async () => {
    const { visitor, take } = await ready(platform, { maxAttempts: 2 });
    await Promise.all([visitor.handIn(take), visitor.handIn(take)]);
    const more = [await visitor.upload(speech('sheep')), await visitor.upload(speech('sheep'))];
    const outcomes = await Promise.allSettled(more.map((id) => visitor.handIn(id)));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await settled(visitor)).attempts).toHaveLength(2);
  });

  it('count an unrecorded item as 0, take one recording an item, and apply the strictness', async () => {
    const { visitor, take, handIn } = await ready(platform, { items: TWO_ITEMS, strictness: 'strict' });
    await expect(visitor.handIn(take, take)).rejects.toThrow('do not fit');
    expect((await handIn(take)).grade.percent).toBeCloseTo(100 * (sheepScore / 200) ** 1.5, 0);
  });
});
