import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { beforeAll, describe, expect, it } from 'vitest';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { MODES, type Platform } from '../platform/platform.js';
import type { Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, edited, engineScore, handInFiles, MISREAD, registered, settled, SHEEP, speech, startTool, THINK,
  type TestTool,
} from './world.js';

let tool: TestTool;
let canvas: Platform;
let sheepScore: number;
beforeAll(async () => {
  tool = await startTool({ ACCENTOR_UPLOADS_PER_MINUTE: '1000' });
  canvas = await registered(tool, 'canvas');
  sheepScore = await engineScore(speech('sheep'), SHEEP);
});

/** A student who has handed in the first item. */
async function handedIn(platform: Platform, content: Json = {}) {
  const room = await classroom(platform, content);
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const { attempts: [attempt], takes: [take] } = await handInFiles(learner, speech('sheep'));
  const remark = async (percent: unknown, comment = '') => {
    const seen = (await learner.call('/work')).remark?.at;
    await instructor.call(`/attempts/${attempt.id}/remark`, 'PUT', { percent, comment, seen });
    return settled(learner);
  };
  const rescore = `${(await classOf(instructor)).path}/rescore`;
  return { ...room, instructor, learner, attempt, take, remark, rescore, grade: () => room.gradeOf(room.student)! };
}

const previewOf = (instructor: Visitor, path: string): Promise<Json> => eventually(async () => {
  const preview = await instructor.call(path);
  expect(preview.pending).toBe(0);
  return preview;
});

const TWO_ITEMS = [{ text: SHEEP }, { text: THINK }];

describe.each(MODES)("an instructor's grade in %s", (mode) => {
  it('reaches the student and the gradebook, outlasts later attempts, and can be taken back', async () => {
    const platform = await registered(tool, mode);
    const { instructor, learner, attempt, remark, grade, link } = await handedIn(platform, { items: TWO_ITEMS });
    const submission = platform.isCanvas && { attempts: 1, submittedAt: grade().submittedAt };
    link.allowedAttempts = 1;
    const work = await remark(62.5, 'Slow down. <b>x</b> & y');
    expect(work).toMatchObject({ grade: { percent: 62.5, state: 'sent' }, remark: { author: 'Test teacher' } });
    expect(work.remark.comment).toBe('Slow down. <b>x</b> & y');
    expect(grade()).toMatchObject({ points: 12.5, ...submission });
    expect(grade().comments.at(-1)).toContain('Test teacher: Slow down. ‹b›x‹/b› & y');

    const posts = platform.seen.scores.length;
    const { attempts } = await handInFiles(learner, speech('sheep'), speech('think'));
    await remark(62.5, 'Slow down. <b>x</b> & y');
    expect([grade().points, platform.seen.scores.length]).toEqual([12.5, posts]);

    await remark(null);
    expect(grade()).toMatchObject({ points: expect.closeTo(attempts[1].percent / 5, 3), ...submission });
    expect((await instructor.call(`/attempts/${attempt.id}`)).changes).toMatchObject([
      { author: 'Test teacher', description: 'Went back from 62.5% to the automatic grade. Removed the comment.' },
      { description: 'Kept the grade of 62.5% after a new attempt.' },
      { description: expect.stringContaining(`Changed the grade from ${attempt.percent}% to 62.5%. Commented`) },
    ]);
  });
});

describe('a remark', () => {
  it('may be a comment alone or a zero, is checked, and is sent once', async () => {
    const { learner, remark, grade } = await handedIn(canvas, { items: TWO_ITEMS });
    for (const percent of [101, -1, '80']) await expect(remark(percent)).rejects.toThrow('number from 0 to 100');
    await remark(null, 'Do the second one too.');
    await remark(null, 'Do the second one too.\0 ');
    expect(grade().comments).toHaveLength(2);
    const { attempts } = await handInFiles(learner, speech('sheep'), speech('think'));
    expect(grade()).toMatchObject({ points: expect.closeTo(attempts[1].percent / 5, 3), attempts: 2 });
    await remark(0);
    expect(grade()).toMatchObject({ points: 0, attempts: 2 });
  });
});

describe('a dismissed flag', () => {
  it('leaves the class figures and follows a rescore, and can be restored', async () => {
    const { instructor, learner, attempt, take, rescore } = await handedIn(canvas, { items: [{ text: MISREAD }] });
    const { result } = await learner.call(`/takes/${take.id}`);
    const place = result.words[3].phones.findIndex((phone: Json) => phone.expected && phone.verdict !== 'good');
    const rule = (isDismissed: boolean, flag = { word: 3, place }) =>
      instructor.call(`/attempts/${attempt.id}/flags`, 'PUT', { item: 0, ...flag, isDismissed });
    const classScore = async (): Promise<number> => (await instructor.call('/needs')).sounds
      .find(({ sound }: Json) => sound === result.words[3].phones[place].expected).score;
    const before = await classScore();
    await expect(rule(true, { word: 99, place: 0 })).rejects.toThrow('404 There is no such flag');
    await rule(true);
    await rule(true);
    expect(await classScore()).toBeGreaterThan(before);
    expect(await learner.call(`/takes/${take.id}`)).toMatchObject({ result, dismissed: [{ word: 3, place }] });
    await rule(false);
    expect(await classScore()).toBe(before);
    expect((await instructor.call(`/attempts/${attempt.id}`)).changes).toHaveLength(2);

    await rule(true);
    for (const [text, kept] of [[MISREAD.replace('house', '{house|HH AW1 S}'), 1], [SHEEP, 0]] as const) {
      await instructor.call(rescore, 'PUT', await edited(instructor, { texts: [text] }));
      await instructor.call(`${rescore}/apply`, 'POST', await previewOf(instructor, rescore));
      expect((await learner.call(`/takes/${take.id}`)).dismissed).toHaveLength(kept);
    }
  });
});

describe('a rescore', () => {
  it("keeps a student's request at its word, where an earlier release cut the text otherwise", async () => {
    const { instructor, learner, attempt, take, rescore } = await handedIn(canvas, { items: [{ text: MISREAD }] });
    const { result } = await learner.call(`/takes/${take.id}`);
    const earlier = { ...result, words: [{ ...result.words[0], text: 'one' }, ...result.words] };
    await tool.db.updateTable('takes').set({ result: JSON.stringify(earlier) }).where('id', '=', take.id).execute();
    await learner.call(`/attempts/${attempt.id}/requests`, 'PUT', { item: 0, word: 4, isAsked: true });
    await instructor.call(rescore, 'PUT', await edited(instructor, { texts: [MISREAD.replace('.', '!')] }));
    await instructor.call(`${rescore}/apply`, 'POST', await previewOf(instructor, rescore));
    expect((await instructor.call(`/attempts/${attempt.id}`)).requests).toMatchObject([{ word: 3, isHeard: false }]);
  });

  it('shows its changes first, then sends them as regrades, and keeps practice and overrides', async () => {
    const room = await handedIn(canvas, { items: [{ text: MISREAD }] });
    const { instructor, learner, attempt, rescore, grade } = room;
    const practice = await learner.upload(speech('sheep'));
    const other = canvas.addUser('student', 'Overridden');
    const second = await room.enter(other);
    const { attempts: [overridden] } = await handInFiles(second, speech('sheep'));
    await instructor.call(`/attempts/${overridden.id}/remark`, 'PUT', { percent: 50, comment: '' });
    await settled(second);

    await instructor.call(rescore, 'PUT', await edited(instructor, { texts: [SHEEP] }));
    const preview = await previewOf(instructor, rescore);
    expect(sheepScore).toBeGreaterThan(attempt.percent);
    expect(preview.grades).toMatchObject([
      { name: 'Overridden', override: 50 }, { before: attempt.percent, after: sheepScore, override: null, kept: 0 },
    ]);
    expect(await learner.call('/work'))
      .toMatchObject({ grade: { percent: attempt.percent }, assignment: { items: [{ text: MISREAD }] } });

    await instructor.call(`${rescore}/apply`, 'POST', preview);
    await settled(learner);
    expect(grade()).toMatchObject({ points: expect.closeTo(sheepScore / 5, 3), attempts: 1 });
    expect(room.gradeOf(other)!.points).toBe(10);
    expect((await learner.scored(practice)).score).toBe(sheepScore);
    expect((await learner.call('/work')).takes).toHaveLength(2);
    expect(await instructor.call(rescore)).toBeNull();
    // A page that was opened before the correction can still send its recording.
    const late = await learner.request(`/items/0/takes/b?text=${encodeURIComponent(MISREAD)}`, 'PUT', Buffer.from('x'));
    expect(late.status).toBe(202);
  });

  it('reaches a recording that was still being uploaded', async () => {
    const { instructor, learner, rescore } = await handedIn(canvas, { items: [{ text: MISREAD }] });
    const { memberId } = (await classOf(instructor)).rows[0];
    const headers = { Authorization: `Bearer ${learner.admission.token}` };
    const upload = request(`${tool.url}/api/lti/items/0/takes/slow`, { method: 'PUT', headers });
    const status = new Promise((resolve) => upload.on('response', (response) => resolve(response.resume().statusCode)));
    upload.flushHeaders();
    const counted = tool.db.selectFrom('rate_limits').select('uses').where('key', '=', `upload-day/${memberId}`);
    await eventually(async () => expect(await counted.execute()).toEqual([{ uses: 2 }]));
    await instructor.call(rescore, 'PUT', await edited(instructor, { texts: [SHEEP] }));
    await instructor.call(`${rescore}/apply`, 'POST', await previewOf(instructor, rescore));
    upload.end(readFileSync(speech('sheep')));
    expect(await status).toBe(202);
    const { takes } = await learner.call('/work');
    expect(takes).toHaveLength(2);
    expect((await learner.scored(takes[1].id)).score).toBe(sheepScore);
  });

  it('is not applied unless it is what was seen, and takes in work that came meanwhile', async () => {
    const { instructor, learner, rescore, enter, attempt } = await handedIn(canvas, { items: [{ text: MISREAD }] });
    await instructor.call(rescore, 'PUT', await edited(instructor, { texts: [SHEEP], strictness: 'strict' }));
    const seen = await previewOf(instructor, rescore);
    await handInFiles(await enter(canvas.addUser('student', 'Latecomer')), speech('sheep'));
    await expect(instructor.call(`${rescore}/apply`, 'POST', seen)).rejects.toThrow('409 The grades have changed');
    const after = expect.closeTo(100 * (sheepScore / 100) ** 1.5, 0);
    expect((await previewOf(instructor, rescore)).grades).toMatchObject([{ name: 'Latecomer', after }, { after }]);
    await instructor.call(rescore, 'DELETE', seen.before);
    await expect(instructor.call(`${rescore}/apply`, 'POST', seen)).rejects.toThrow('409');
    expect((await settled(learner)).grade.percent).toBe(attempt.percent);
  });

  it('uses no attempt and turns nothing late when another attempt comes to count', async () => {
    const { instructor, learner, rescore, grade } = await handedIn(canvas, { items: [{ text: SHEEP }] });
    const { submittedAt } = grade();
    await handInFiles(learner, speech('sheep'));
    await instructor.call(rescore, 'PUT', await edited(instructor, { counts: 'latest' }));
    await instructor.call(`${rescore}/apply`, 'POST', await previewOf(instructor, rescore));
    const work = await settled(learner);
    expect(work.grade.attemptId).toBe(work.attempts[1].id);
    expect(grade()).toMatchObject({ attempts: 1, submittedAt });
    expect(canvas.seen.scores.at(-1)!.submission.submittedAt).toBe(submittedAt);
  });

  it('keeps the score of deleted audio and says so, and refuses other words or bad sounds', async () => {
    const { instructor, learner, rescore, take, attempt } = await handedIn(canvas, { items: [{ text: MISREAD }] });
    const begin = async (text: string) =>
      instructor.call(rescore, 'PUT', await edited(instructor, { texts: [text] }));
    await expect(begin(THINK)).rejects.toThrow('only their pronunciations can change');
    await expect(begin(MISREAD)).rejects.toThrow('Nothing has changed');
    await expect(begin(SHEEP.replace('big', '{big|XX}'))).rejects.toThrow('Item 1');
    await tool.db.updateTable('takes').set({ expires_at: 0 }).where('id', '=', take.id).execute();
    await deleteExpiredTakes(tool.db as never, tool.recordings);
    const preview = await begin(SHEEP);
    expect(preview.grades).toMatchObject([{ after: attempt.percent, kept: 1 }]);
    await instructor.call(`${rescore}/apply`, 'POST', preview);
    expect((await learner.call(`/takes/${take.id}`)).score).toBe(take.score);
  });
});

describe('the order of review', () => {
  it('has more doubt for a reading with words left out than for a whole one', async () => {
    const text = `${SHEEP} Nobody reads this other sentence.`;
    const [whole, partial] = [await handedIn(canvas), await handedIn(canvas, { items: [{ text }] })];
    const doubtIn = async ({ instructor }: typeof whole): Promise<number> => (await classOf(instructor)).rows[0].doubt;
    expect(await doubtIn(partial)).toBeGreaterThan(await doubtIn(whole) + 5);
  });
});
