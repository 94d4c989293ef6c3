// Colleagues at one grade, spoken comments, and a student's request to have a word heard.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { DAY_MS } from '../../core/durations.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { hasPointsToReturn } from '../../lti/grades/policy.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import type { Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, handInFiles, MISREAD, registered, settled, speech, startTool, unzipped, type TestTool,
} from './world.js';

const BIG = { item: 0, word: 3 };
let tool: TestTool;
let canvas: Platform;
beforeAll(async () => {
  tool = await startTool({ ACCENTOR_UPLOADS_PER_MINUTE: '1000' });
  canvas = await registered(tool, 'canvas');
});

async function handedIn() {
  const room = await classroom(canvas, { items: [{ text: MISREAD }] });
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const { attempts: [attempt], takes: [take] } = await handInFiles(learner, speech('sheep'));
  const path = `/attempts/${attempt.id}`;
  const save = async (changes: Json, by = instructor): Promise<Json> => {
    const { remark } = await by.call(path);
    await by.call(`${path}/remark`, 'PUT', { percent: null, comment: '', ...remark, seen: remark?.at, ...changes });
    return settled(learner);
  };
  const others = {
    classmate: await room.enter(canvas.addUser('student')),
    designer: await room.enter(canvas.addUser('designer')),
    otherSection: await room.enter({ ...canvas.addUser('assistant'), isSectionLimited: true }),
    otherCourse: await classroom(canvas).then(({ enter, teacher }) => enter(teacher)),
  };
  const expectRefused = async (more: Visitor[], ...route: Parameters<Visitor['request']>): Promise<void> => {
    for (const visitor of [...Object.values(others), ...more]) {
      expect([403, 404]).toContain((await visitor.request(...route)).status);
    }
  };
  const grade = () => room.gradeOf(room.student)!;
  return { ...room, instructor, learner, attempt, take, path, save, expectRefused, grade };
}

const hasFile = async (id: string): Promise<boolean> => {
  await deleteExpiredTakes(tool.db as never, tool.recordings);
  return tool.recordings.withFile(id, async () => true).catch(() => false);
};

describe('a remark', () => {
  it('from an older page erases nothing, and each part keeps its author', async () => {
    const { enter, learner, save, grade } = await handedIn();
    const colleague = await enter(canvas.addUser('assistant', 'Colleague'));
    await save({ percent: 40 });
    await expect(save({ percent: null, comment: 'Nice.', seen: null }, colleague)).rejects.toThrow('409 The grade or');
    expect((await save({ comment: 'Nice.' }, colleague)).remark)
      .toMatchObject({ percent: 40, grader: 'Test teacher', comment: 'Nice.', author: 'Colleague' });
    expect(grade().points).toBe(8);
    await handInFiles(learner, speech('sheep'));
    await expect(save({ percent: 45, seenAttempts: 1 })).rejects.toThrow('409 The student has handed in again');
  });

  it("that was withdrawn is in neither copy of the student's data", async () => {
    const { instructor, learner, path, save } = await handedIn();
    await save({ percent: 10, comment: 'Said in haste.\nCommented: “twice”' });
    await save({ comment: 'Said with care.' });
    const { memberId } = await instructor.call(path);
    for (const download of [learner.request('/me/data.zip'), instructor.request(`/students/${memberId}/data.zip`)]) {
      const text = String((await unzipped(download))['student.json']);
      expect([/haste|twice/.test(text), text.includes('with care'), text.includes('to 10%')])
        .toEqual([false, true, true]);
    }
  });
});

it('a spoken comment is heard by its student while it stands, and is exported, expired and deleted', async () => {
  const { instructor, learner, path, take, save, grade, expectRefused } = await handedIn();
  const sound = readFileSync(speech('word'));
  const record = async (name: string, bytes = sound): Promise<string> =>
    (await instructor.call(`${path}/voice/${name}`, 'PUT', bytes)).id;
  const heardBy = async (id: string) => (await learner.request(`/takes/${id}/audio`)).status;
  await expectRefused([learner], `${path}/voice/a`, 'PUT', sound);
  await expect(save({ voiceId: await record('text', Buffer.from('Well done')) })).rejects.toThrow('400');
  await expect(save({ voiceId: take.id })).rejects.toThrow('409');

  const [first, second] = [await record('a'), await record('b')];
  expect(await heardBy(first)).toBe(404);
  expect((await save({ voiceId: first })).remark.voiceId).toBe(first);
  expect([await heardBy(first), grade().comments.at(-1)]).toEqual([200, expect.stringContaining('spoken comment')]);
  await expectRefused([], `/takes/${first}/audio`);
  expect(Object.keys(await unzipped(learner.request('/me/data.zip')))).toContain('assignment-1/comment.wav');

  await save({ voiceId: second });
  expect([await heardBy(first), await hasFile(first)]).toEqual([404, false]);
  await instructor.call('/retention', 'PUT', { days: 5, seen: 365 });
  expect(((await tool.takes.find(second))!.expires_at! - Date.now()) / DAY_MS).toBeCloseTo(5, 1);
  await instructor.call(`/students/${(await instructor.call(path)).memberId}`, 'DELETE');
  expect([await hasFile(second), await tool.takes.find(second)]).toEqual([false, undefined]);
});

describe('a flagged word', () => {
  it('that a student asks about waits for an instructor, who can let it stand', async () => {
    const { instructor, learner, attempt, path, expectRefused } = await handedIn();
    const ask = (isAsked: boolean, place = BIG) => learner.call(`${path}/requests`, 'PUT', { ...place, isAsked });
    const asked = async () => (await classOf(instructor)).rows.flatMap(({ askedIn }: Json) => askedIn);
    await expectRefused([instructor], `${path}/requests`, 'PUT', { ...BIG, isAsked: true });
    await expectRefused([learner], `${path}/heard`, 'PUT', BIG);
    const { takes: [{ result }] } = await learner.call(path);
    const word = result.words.findIndex((each: never) => flagsOf(each).length === 0);
    await expect(ask(true, { item: 0, word })).rejects.toThrow('404 There is no such flag');
    await ask(true).then(() => ask(true));
    expect(await asked()).toEqual([attempt.id]);
    await ask(false);
    expect(await asked()).toEqual([]);

    await ask(true);
    await instructor.call(`${path}/heard`, 'PUT', BIG);
    await ask(true);
    expect([await asked(), (await learner.call(path)).requests]).toMatchObject([[], [{ word: 3, isHeard: true }]]);
    await instructor.call(`/students/${(await instructor.call(path)).memberId}`, 'DELETE');
    expect(await tool.db.selectFrom('lti_requests').selectAll().where('attempt_id', '=', attempt.id).execute())
      .toEqual([]);
  });

  it('gives its points back when it is dismissed, and leaves what the gradebook says to practise', async () => {
    const { instructor, learner, attempt, path, grade } = await handedIn();
    await learner.call(`${path}/requests`, 'PUT', { ...BIG, isAsked: true });
    const { takes: [{ result }] } = await learner.call(path);
    const flags = flagsOf(result.words[BIG.word]);
    const rule = async (isDismissed: boolean): Promise<Json> => {
      for (const flag of flags) await instructor.call(`${path}/flags`, 'PUT', { ...BIG, ...flag, isDismissed });
      return settled(learner);
    };
    const bases = [['reading', 'S'], ['sounds', 'AA'], ['sounds', 'SH'], ['completion', 'AA']] as const;
    expect(bases.map(([gradedOn, target]) => hasPointsToReturn({ gradedOn, targets: [target] }, result, BIG.word)))
      .toEqual([true, true, false, false]);
    const [before] = grade().comments;
    expect(before).toContain('To practise: /ɑ/');
    await expect(instructor.call(`${path}/flags`, 'PUT', { ...BIG, ...flags[0], label: 'older', isDismissed: true }))
      .rejects.toThrow('404');

    const { grade: { percent } } = await rule(true);
    expect(percent).toBeGreaterThan(attempt.percent);
    expect(grade()).toMatchObject({ points: expect.closeTo(percent / 5, 3), attempts: 1 });
    expect(grade().comments.at(-1)).not.toContain('/ɑ/');
    expect((await learner.call(path)).requests).toMatchObject([{ isHeard: true }]);
    expect([(await rule(false)).grade.percent, grade().comments.at(-1)]).toEqual([attempt.percent, before]);
  });
});
