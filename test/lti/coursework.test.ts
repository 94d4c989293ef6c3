// Edits, hand-ins, test conditions and exceptions, through the API.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { encodeWav } from '../../adapters/engine/audio/wav.js';
import { withWatermark } from '../../adapters/engine/voice/watermark.js';
import { SCORE_JOB } from '../../adapters/service/takes/scoring.js';
import { DAY_MS } from '../../core/durations.js';
import { focusScore } from '../../core/feedback/focus.js';
import { coded } from '../../core/language/types.js';
import { releaseGrades } from '../../lti/grades/held.js';
import { ffmpegFile } from '../helpers/speech.js';
import { tempFile } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, edit, edited, handInFiles, MISREAD, registered, settled, SHEEP, speech, startTool, THINK,
  type TestTool,
} from './world.js';

let tool: TestTool;
let canvas: Platform;
let moodle: Platform;
let silence: string;
beforeAll(async () => {
  tool = await startTool({ ACCENTOR_UPLOADS_PER_MINUTE: '1000' });
  [canvas, moodle] = [await registered(tool, 'canvas'), await registered(tool, 'moodle')];
  silence = ffmpegFile('silence.wav', '-f', 'lavfi', '-i', 'anullsrc', '-t', '1');
});

const TWO_ITEMS = [{ text: SHEEP }, { text: THINK }];
const inDays = (days: number): number => Date.now() + days * DAY_MS;

async function opened(content: Json = {}, platform = canvas) {
  const room = await classroom(platform, content);
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const { path, rows } = await classOf(instructor);
  const exceptionPath = `${path}/exceptions/${rows[0].memberId}`;
  const except = async (changes: Json) =>
    instructor.call(exceptionPath, 'PUT', { ...(await instructor.call(`${path}/exceptions`))[0], ...changes });
  const record = async (file: string, item = 0): Promise<string> =>
    (await learner.scored(await learner.upload(file, item))).id;
  return { ...room, instructor, learner, path, exceptionPath, except, record, grade: () => room.gradeOf(room.student) };
}

/** A reading of the first words of `SHEEP`, which is worth less than the whole. */
const halfRead = (): string => ffmpegFile('half.wav', '-i', speech('sheep'), '-t', '1.7');

/** Puts a scored take back in the queue, where it stays until the returned function is called. */
async function holdInQueue(id: string): Promise<() => Promise<void>> {
  await tool.db.updateTable('takes').set({ status: 'waiting', score: null }).where('id', '=', id).execute();
  return () => tool.jobs.add(tool.db, SCORE_JOB, id);
}

describe('an edit', () => {
  it('before the first hand-in keeps recordings and model readings with their items', async () => {
    const { instructor, learner, record } = await opened({ items: [{ text: 'ship' }, { text: MISREAD }] });
    const upload = `/readings/a?${new URLSearchParams({ text: SHEEP })}`;
    const reading = await instructor.scored((await instructor.call(upload, 'PUT', readFileSync(speech('sheep')))).id);
    const before = await learner.scored(await record(speech('sheep'), 1));
    const text = SHEEP.replace('.', '!');
    await edit(instructor, { items: [{ text: THINK }, { text: 'sheep' }, { id: 1, text, readingId: reading.id }] });
    expect((await learner.scored(before.id)).score).toBeGreaterThan(before.score);
    const { assignment, takes } = await learner.call('/work');
    expect(assignment.items).toMatchObject([{ id: 2 }, { id: 3 }, { id: 1, readingId: reading.id }]);
    expect(takes).toMatchObject([{ id: before.id, item: 1 }]);
    await expect(learner.upload(speech('word'), 0)).rejects.toThrow('404');

    await edit(instructor, { items: [{ id: 1, text: THINK }] });
    expect(await learner.call('/work')).toMatchObject({ takes: [], items: [{ hasChanged: true }] });
  });

  it('from an older page is refused, and so is a preview or a discard', async () => {
    const { instructor, learner, path } = await opened();
    const older = await edited(instructor, { title: 'Older' });
    await edit(instructor, { dueAt: inDays(1) });
    await handInFiles(learner, speech('sheep'));
    for (const [to, method] of [['/assignment', 'PUT'], [`${path}/rescore`, 'PUT'], [`${path}/rescore`, 'DELETE']]) {
      await expect(instructor.call(to, method, { ...older, strictness: 'strict' }))
        .rejects.toThrow('409 The assignment has changed');
    }
    expect((await instructor.call('/assignment')).assignment)
      .toMatchObject({ title: 'Week 1', dueAt: expect.any(Number) });
  });

  it('that needs a rescore waits whole, builds on the one before, and leaves nothing when discarded', async () => {
    const { instructor, learner, path } = await opened({ items: [{ text: MISREAD }] });
    const { assignment: original } = await handInFiles(learner, speech('sheep'));
    const preview = async (changes: Json) => {
      const { assignment, pending } = await instructor.call('/assignment');
      return instructor.call(`${path}/rescore`, 'PUT', { ...(pending ?? assignment), ...changes });
    };
    const settings = { title: 'New', maxAttempts: 9, dueAt: inDays(1), items: [{ id: 0, text: SHEEP }] };
    const { before } = await preview(settings);
    await instructor.call(`${path}/rescore`, 'DELETE', before);
    expect((await learner.call('/work')).assignment).toEqual({ ...original, version: expect.any(Number) });

    await preview(settings);
    await preview({ strictness: 'strict' });
    expect((await learner.call('/work')).assignment.title).toBe('Week 1');
    await eventually(async () =>
      instructor.call(`${path}/rescore/apply`, 'POST', await instructor.call(`${path}/rescore`)));
    expect((await learner.call('/work')).assignment).toMatchObject({ ...settings, strictness: 'strict' });
  });

  it('of the due date, or an extension, moves late marks both ways, in the gradebook too', async () => {
    const { instructor, learner, except, grade } = await opened({ dueAt: inDays(1) }, moodle);
    const isLate = async () => [(await settled(learner)).attempts[0].isLate, grade()!.comments[0].includes('(late)')];
    await handInFiles(learner, speech('sheep'));
    await edit(instructor, { dueAt: inDays(-1) });
    expect(await isLate()).toEqual([true, true]);
    await except({ dueAt: inDays(1) });
    expect(await isLate()).toEqual([false, false]);
  });

  it("of Canvas's due date moves a late mark at the student's next launch, and posts nothing", async () => {
    const { learner, link, student, enter, except, grade } = await opened();
    link.dueAt = new Date(inDays(-1)).toISOString();
    await enter(student);
    expect((await handInFiles(learner, speech('sheep'))).attempts[0].isLate).toBe(true);
    await expect(except({ dueAt: inDays(1) })).rejects.toThrow('Canvas sets this student’s due date');
    link.dueAt = new Date(inDays(1)).toISOString();
    await enter(student);
    expect(await settled(learner)).toMatchObject({ attempts: [{ isLate: false }], grade: { state: 'sent' } });
    expect(grade()!.comments).toHaveLength(1);
  });

  it("of the points gives way to the gradebook's column, which is what the student is shown", async () => {
    const { instructor, learner, grade } = await opened();
    await edit(instructor, { points: 50 });
    expect((await learner.call('/work')).arePointsRead).toBe(false);
    const { grade: { percent } } = await handInFiles(learner, speech('sheep'));
    await edit(instructor, { points: 30 });
    expect(await learner.call('/work')).toMatchObject({ arePointsRead: true, assignment: { points: 20 } });
    expect(grade()!.points).toBeCloseTo(percent / 5, 3);
  });

  it.each([
    [{ points: 7.5 }, 'Moodle takes a whole number'],
    [{ points: 101 }, 'Moodle takes a whole number'],
    [{ gradedOn: 'sounds' }, 'Choose the targets'],
    [{ gradedOn: 'sounds', targets: ['ZH', 'IY'] }, 'No item has /ʒ/'],
    [{ opensAt: 2, dueAt: 1 }, 'must open before'],
    [{ dueAt: 2, closesAt: 1 }, 'cannot close before'],
    [{ feedback: 'close' }, 'give it a closing date'],
  ])('is refused with its reason (%#)', async (content, message) => {
    await expect(classroom(moodle, content)).rejects.toThrow(message);
  });
});

describe('a hand-in', () => {
  it('waits for a try that is being scored, and keeps the better one, while the other stays private', async () => {
    const { instructor, learner, record } = await opened({ maxAttempts: 1 });
    const [worse, better] = [await record(halfRead()), await record(speech('sheep'))];
    const { score } = await learner.scored(better);
    const release = await holdInQueue(better);
    expect((await learner.handIn(worse, better)).attempts).toMatchObject([{ state: 'scoring' }]);
    await release();
    expect((await settled(learner)).grade.percent).toBe(score);
    expect((await instructor.request(`/takes/${worse}`)).status).toBe(404);
    expect((await learner.handIn(better)).attempts).toHaveLength(1);
  });

  it('or a choice of try from an older tab is refused, and a choice outlives the page', async () => {
    const { learner, record, enter, student } = await opened({ maxAttempts: 2, counts: 'latest' });
    const old = await record(halfRead());
    const { version } = await learner.call('/work');
    await learner.handIn(await record(speech('sheep')));
    await expect(learner.call('/attempts', 'POST', { takes: [old], version })).rejects.toThrow('409 Your work');
    await expect(learner.call('/items/0/pick', 'PUT', { takeId: old, version })).rejects.toThrow('409 Your work');
    await learner.call('/items/0/pick', 'PUT', { takeId: old, version: (await learner.call('/work')).version });
    expect(await (await enter(student)).call('/work')).toMatchObject({ items: [{ pickedId: old }], attempts: [{}] });
  });
});

describe('a grade', () => {
  it('on target sounds weighs each occurrence alike, and one on completion follows by rescoring', async () => {
    const items = [...TWO_ITEMS, { text: 'bad' }, { text: 'thin' }];
    const { instructor, learner, path } = await opened({ items, gradedOn: 'sounds', targets: ['TH', 'SH'] });
    const { grade, reckoning, takes } = await handInFiles(learner, speech('sheep'), speech('think'));
    const marks = [];
    for (const { id } of takes) marks.push(focusScore((await learner.scored(id)).result, ['TH', 'SH'])!);
    expect(takes.map(({ mark }: Json) => mark)).toEqual(marks);
    expect(reckoning.items).toMatchObject([1, 3, 0, 1].map((weight) => ({ weight })));
    expect(reckoning.rows[0])
      .toEqual({ name: coded('course.account.unrecorded', { number: 4 }), points: expect.closeTo(20, 0) });
    expect(grade.percent).toBeCloseTo((marks[0] + 3 * marks[1]) / 5, 0);

    const completion = await edited(instructor, { gradedOn: 'completion', strictness: 'strict' });
    await instructor.call(`${path}/rescore/apply`, 'POST', await instructor.call(`${path}/rescore`, 'PUT', completion));
    expect((await settled(learner)).grade.percent).toBe(50);
  });
});

describe('under test conditions', () => {
  it('tries are limited, a retake or a repeated upload costs none, and another attempt brings more', async () => {
    const { learner, record, except } = await opened({ maxTries: 1, maxAttempts: 1 });
    await record(silence);
    const only = await learner.upload(speech('sheep'), 0, 'same');
    expect(await learner.upload(speech('sheep'), 0, 'same')).toBe(only);
    await expect(record(speech('sheep'))).rejects.toThrow('409 You have used all your tries');
    await learner.handIn(only);
    await expect(record(speech('sheep'))).rejects.toThrow('409 You have used all your attempts');

    await except({ extraAttempts: 1 });
    await Promise.allSettled([record(speech('sheep')), record(speech('sheep'))]);
    const usable = (await learner.call('/work')).takes
      .filter((take: Json) => take.status === 'scored' && !take.isOverLimit);
    expect(usable).toHaveLength(2);
    expect((await learner.handIn(usable[1].id)).attempts).toHaveLength(2);
  });

  it('a text is not sent until recording starts, and a file is refused', async () => {
    const { instructor, learner } = await opened({ items: TWO_ITEMS, hidesText: true, allowsUploads: false });
    const send = (type: string) => fetch(`${tool.url}/api/lti/items/0/takes/a`, {
      method: 'PUT', body: readFileSync(speech('sheep')),
      headers: { Authorization: `Bearer ${learner.admission.token}`, 'Content-Type': type },
    });
    expect(JSON.stringify(await learner.call('/work'))).not.toMatch(/sheep|three/);
    expect((await send('audio/ogg')).status).toBe(409);
    expect((await learner.call('/items/0/start', 'POST')).assignment.items)
      .toMatchObject([{ text: SHEEP }, { text: '' }]);
    expect((await send('audio/mpeg')).status).toBe(409);
    await learner.handIn(((await (await send('audio/ogg; codecs=opus')).json()) as Json).id);
    const path = `/attempts/${(await settled(learner)).attempts[0].id}`;
    expect(JSON.stringify(await learner.call(path))).not.toContain(THINK);
    expect((await instructor.call(path)).textSeenMs).toEqual({ 0: expect.any(Number) });
  });

  /** Everything that the student can ask for. */
  async function seenBy(learner: Visitor, takeId: string): Promise<string> {
    const work = await learner.call('/work');
    const paths = ['/me', `/takes/${takeId}`, ...work.attempts.map(({ id }: Json) => `/attempts/${id}`)];
    return JSON.stringify([
      work, await Promise.all(paths.map((path) => learner.call(path))),
      await learner.call('/items/0/takes/first', 'PUT', Buffer.from('again')),
    ]);
  }
  const FEEDBACK = /"(score|mark|percent)":\d|"verdict"|Well done/;

  it('feedback waits for a hand-in that is graded', async () => {
    const { learner, record } = await opened({ items: TWO_ITEMS, feedback: 'hand-in' });
    const take = await learner.scored(await learner.upload(speech('sheep'), 0, 'first'));
    const decoy = await record(silence, 1);
    const release = await holdInQueue(decoy);
    await learner.handIn(take.id, decoy);
    await release();
    expect((await settled(learner)).attempts).toMatchObject([{ state: 'returned' }]);
    expect(await seenBy(learner, take.id)).not.toMatch(FEEDBACK);
    await learner.handIn(take.id);
    expect((await learner.scored(take.id)).result.words).toHaveLength(9);
  });

  it("feedback and the gradebook wait for the student's own close", async () => {
    const { instructor, learner, except, grade } = await opened({ feedback: 'close', closesAt: inDays(1) });
    const take = await learner.upload(speech('sheep'), 0, 'first');
    const { attempts: [{ id }] } = await learner.handIn(take);
    await eventually(async () => expect((await classOf(instructor)).rows[0].grade.state).toBe('held'));
    await instructor.call(`/attempts/${id}/remark`, 'PUT', { percent: null, comment: 'Well done' });
    await except({ closesAt: inDays(2) });
    await edit(instructor, { closesAt: inDays(-1) });
    await eventually(async () => expect((await classOf(instructor)).rows[0].grade.state).toBe('held'));
    await releaseGrades(tool);
    expect(await seenBy(learner, take)).not.toMatch(FEEDBACK);
    expect(grade()).toBeUndefined();

    await except({ closesAt: null });
    await releaseGrades(tool);
    const { grade: { percent }, remark } = await settled(learner);
    expect([grade()!.points, remark.comment]).toEqual([expect.closeTo(percent / 5, 3), 'Well done']);
  });
});

describe('dates', () => {
  it('hide an assignment until it opens, and close it to all but a student with an extension', async () => {
    const { instructor, learner, record, except, exceptionPath } = await opened({ opensAt: inDays(1) }, moodle);
    expect(await learner.call('/work')).toMatchObject({ phase: 'early', assignment: { items: [] } });
    await expect(record(speech('sheep'))).rejects.toThrow('409 This assignment has not opened');
    expect((await instructor.call('/work')).assignment.items).toHaveLength(1);

    await edit(instructor, { opensAt: null, dueAt: inDays(-2), closesAt: inDays(-1) });
    const take = await record(speech('sheep'));
    await expect(learner.handIn(take)).rejects.toThrow('409 This assignment has closed');
    await expect(except({ dueAt: inDays(-3) })).rejects.toThrow('must be later than the class’s');
    await expect(except({ dueAt: inDays(2), closesAt: inDays(1) })).rejects.toThrow('cannot come before their due');
    await except({ dueAt: inDays(1) });
    await expect(instructor.call(exceptionPath, 'PUT', { version: 0 })).rejects.toThrow('409 Someone has changed');
    expect(await learner.handIn(take)).toMatchObject({ hasException: true, attempts: [{ isLate: false }] });
  });
});

describe("an author's own assignments", () => {
  it('can be reused in another course, with their model readings and without their dates', async () => {
    const { instructor, teacher } = await opened({ dueAt: inDays(1), maxTries: 2 });
    const upload = `/readings/a?${new URLSearchParams({ text: SHEEP })}`;
    const reading = await instructor.scored((await instructor.call(upload, 'PUT', readFileSync(speech('sheep')))).id);
    const { id } = await edit(instructor, { items: [{ id: 0, text: SHEEP, readingId: reading.id }] });
    const course = canvas.addCourse();
    const [own, colleague] = await Promise.all([teacher, canvas.addUser('teacher')].map((user) =>
      Visitor.launch(canvas, { user, course })));
    expect([await own.call('/reusable'), await colleague.call('/reusable')]).toMatchObject([[{ id }], []]);
    await expect(colleague.call(`/reusable/${id}`)).rejects.toThrow('404');

    const content = await own.call(`/reusable/${id}`);
    expect((await own.request(`/takes/${reading.id}/audio`)).status).toBe(200);
    await expect(colleague.call('/assignments', 'POST', content)).rejects.toThrow('model reading is missing');
    const link = await deepLink(canvas, teacher, course, content);
    expect((await (await Visitor.launch(canvas, { user: canvas.addUser('student'), link })).call('/work')).assignment)
      .toMatchObject({ dueAt: null, maxTries: 2, items: [{ readingId: reading.id }] });
  });
});

it('each of these routes refuses the wrong roles', async () => {
  const { instructor, learner, enter, path, exceptionPath } = await opened();
  const { id } = await instructor.call('/assignment');
  const people = {
    instructor, learner, assistant: await enter(canvas.addUser('assistant')),
    designer: await enter(canvas.addUser('designer')),
    outsider: (await opened()).instructor, stranger: new Visitor(tool.url, { token: 'unknown' }),
  };
  const authors = ['instructor', 'assistant', 'designer', 'outsider'];
  const routes: [string, string, string[]][] = [
    [`${path}/exceptions`, 'GET', ['instructor']],
    [exceptionPath, 'PUT', ['instructor']],
    ['/reusable', 'GET', authors],
    [`/reusable/${id}`, 'GET', ['instructor', 'assistant', 'designer']],
    ...['GET', 'PUT', 'DELETE'].map((method): [string, string, string[]] => ['/unsaved', method, authors]),
    ['/items/0/start', 'POST', ['instructor', 'learner', 'assistant', 'designer', 'outsider']],
    ['/items/0/pick', 'PUT', ['instructor', 'learner', 'assistant', 'designer', 'outsider']],
  ];
  for (const [route, method, expected] of routes) {
    const admitted = [];
    for (const [name, visitor] of Object.entries(people)) {
      const { status } = await visitor.request(route, method, method === 'PUT' ? {} : undefined);
      if (![401, 403, 404].includes(status)) admitted.push(name);
    }
    expect([route, method, admitted]).toEqual([route, method, expected]);
  }
  await instructor.call('/unsaved', 'PUT', { title: 'Private' });
  expect([await instructor.call('/unsaved'), await people.designer.call('/unsaved')])
    .toEqual([{ title: 'Private' }, null]);
});

it("turns back a hand-in of the model voice's own audio, and uses no attempt", async () => {
  const { learner } = await opened({ items: [{ text: SHEEP }] });
  const marked = withWatermark(await decodeAudio(speech('sheep')), 16_000).map((sample) => sample / 2);
  const take = await learner.scored(await learner.upload(tempFile('model.wav', encodeWav(marked))));
  expect(take.result).toMatchObject({ status: 'retake', cause: 'model-voice' });
  await expect(learner.handIn(take.id)).rejects.toThrow('No attempt was used');
});
