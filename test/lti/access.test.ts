import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { tempFile } from '../helpers/temp.js';
import type { Platform } from '../platform/platform.js';
import { launchPage, Visitor } from '../platform/visitor.js';
import { classroom, registered, settled, SHEEP, speech, startTool, type TestTool } from './world.js';

type Person =
  'student' | 'classmate' | 'teacher' | 'assistant' | 'designer' | 'otherTeacher' | 'sameIdElsewhere' | 'stranger';

let tool: TestTool;
let canvas: Platform;
const people = {} as Record<Person, Visitor>;
const ids = { practice: '', handedIn: '', attempt: '' };
let ownRoom: Awaited<ReturnType<typeof classroom>>;

beforeAll(async () => {
  tool = await startTool({ ACCENTOR_MAX_UPLOAD_MB: '1', ACCENTOR_UPLOADS_PER_MINUTE: '4' });
  canvas = await registered(tool, 'canvas');
  const [room, other] = [await classroom(canvas), await classroom(canvas)];
  ownRoom = room;
  // Another school, whose ids are the same in every way.
  const twin = await registered(tool, 'canvas');
  const twinRoom = await classroom(Object.assign(twin, { deploymentId: canvas.deploymentId }));
  Object.assign(twinRoom.link, { id: room.link.id });
  await twinRoom.enter(twinRoom.teacher);
  Object.assign(people, {
    student: await room.enter(room.student),
    classmate: await room.enter(canvas.addUser('student')),
    teacher: await room.enter(room.teacher),
    assistant: await room.enter(canvas.addUser('assistant')),
    designer: await room.enter(canvas.addUser('designer')),
    otherTeacher: await other.enter(other.teacher),
    sameIdElsewhere: await Visitor.launch(twin, {
      user: room.student,
      link: { ...twinRoom.link, course: room.link.course },
    }),
    stranger: new Visitor(tool.url, { token: 'unknown' }),
  });
  ids.practice = await people.student.upload(speech('ship'));
  ids.handedIn = await people.student.upload(speech('sheep'));
  await people.student.handIn(ids.handedIn);
  ids.attempt = (await settled(people.student)).attempts[0].id;
});

async function whoCan(path: string, method?: string, body?: object): Promise<string[]> {
  const allowed = [];
  for (const [name, visitor] of Object.entries(people)) {
    const { ok, status } = await visitor.request(path, method, body);
    if (ok) allowed.push(name);
    else expect([401, 403, 404]).toContain(status);
  }
  return allowed;
}

describe('access', () => {
  it('to practice is for its student alone', async () => {
    for (const end of ['', '/audio']) expect(await whoCan(`/takes/${ids.practice}${end}`)).toEqual(['student']);
  });

  it("to what was handed in is for its student and the course's instructors", async () => {
    for (const path of [`/takes/${ids.handedIn}`, `/takes/${ids.handedIn}/audio`, `/attempts/${ids.attempt}`]) {
      expect(await whoCan(path)).toEqual(['student', 'teacher', 'assistant']);
    }
  });

  it("to one's own progress is for students, and to practice is not for raters", async () => {
    for (const path of ['/me', '/me/data.zip']) {
      expect(await whoCan(path)).toEqual(['student', 'classmate', 'sameIdElsewhere']);
    }
    expect((await people.classmate.call('/me')).history).toEqual([]);
    expect((await people.student.call(`/attempts/${ids.attempt}`)).changes).toBeUndefined();
    expect(await whoCan(`/study/ratings/${ids.practice}`, 'PUT', { rating: 1 })).toEqual([]);
  });

  it('is not had by an observer, who gets no session by any kind of launch', async () => {
    const { link, student } = ownRoom;
    const user = canvas.addUser('observer');
    for (const intent of [{ user, link }, { user, course: link.course }, { user, link, reviewOf: student }]) {
      expect(await launchPage(canvas, intent)).toMatchObject({ status: 403, cause: 'role', start: undefined });
    }
  });

  it("lets nobody hand in another's recording, or make it a model reading", async () => {
    await expect(people.classmate.handIn(ids.handedIn)).rejects.toThrow('409');
    await expect(people.teacher.handIn(ids.handedIn)).rejects.toThrow('403');
    const content = { title: 'A', points: 1, version: 1, items: [{ text: SHEEP, readingId: ids.handedIn }] };
    await expect(people.teacher.call('/assignment', 'PUT', content)).rejects.toThrow('model reading is missing');
  });

  it("does not reach a course's recordings through the open practice page", async () => {
    expect((await fetch(`${tool.url}/api/practice/takes/${ids.handedIn}/audio`)).status).toBe(404);
  });

  it('ends when the session is old', async () => {
    const { student, enter } = await classroom(canvas);
    const visitor = await enter(student);
    const { digest } = await tool.db.selectFrom('lti_sessions').select('digest').orderBy('expires_at', 'desc')
      .executeTakeFirstOrThrow();
    await tool.db
      .updateTable('lti_sessions')
      .set({ expires_at: Date.now() - 1 })
      .where('digest', '=', digest)
      .execute();
    await expect(visitor.call('/work')).rejects.toThrow('401 This page was open too long');
  });
});

describe('uploads', () => {
  const newStudent = () => classroom(canvas).then(({ student, enter }) => enter(student));

  it('are refused when too large, empty, too many, or of a text that has changed', async () => {
    const visitor = await newStudent();
    const put = (path: string, bytes: number) => visitor.call(`/items/${path}`, 'PUT', Buffer.alloc(bytes));
    await expect(put('0/takes/a', 2 ** 20 + 1)).rejects.toThrow('413 The recording is over the limit of 1 MB');
    await expect(put('7/takes/a', 1)).rejects.toThrow('404');
    await expect(put('0/takes/a?text=Older', 1)).rejects.toThrow('409 Your instructor has changed this item');
    for (let i = 0; i < 4; i++) await expect(put('0/takes/a', 0)).rejects.toThrow('empty file');
    await expect(put('0/takes/a', 1)).rejects.toThrow(/^429 .*Try again in \d+ seconds/);
  });

  it('make one take when sent twice, and name the fault in a file that is not sound', async () => {
    const visitor = await newStudent();
    const file = tempFile('essay.mp3', 'My essay');
    const [first, second] = await Promise.all([visitor.upload(file, 0, 'same'), visitor.upload(file, 0, 'same')]);
    expect(second).toBe(first);
    expect((await visitor.scored(first)).result).toMatchObject({
      status: 'error',
      reason: expect.stringContaining('format'),
    });
  });

  it('play back as the sound that the engine heard', async () => {
    const wav = await (await people.student.request(`/takes/${ids.handedIn}/audio`)).arrayBuffer();
    const [played, heard] = await Promise.all([tempFile('a.wav', Buffer.from(wav)), speech('sheep')]
      .map((file) => decodeAudio(file)));
    expect(played.length).toBe(heard.length);
    expect(played.every((sample, i) => Math.abs(sample - heard[i]) < 1e-3)).toBe(true);
  });
});

describe('the log', () => {
  it('holds no token, invitation or text, even at its most talkative', () => {
    const log = tool.logged.join('');
    expect(log).toContain('/lti/register/:invitation');
    const secrets = [
      people.student.admission.token,
      canvas.registrationToken,
      ...canvas.accessTokens.keys(),
      'eyJ',
      'OggS',
      SHEEP,
    ];
    expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
  });
});

describe('retention', () => {
  it('deletes practice, then handed-in audio, each in its time, and keeps the result and the grade', async () => {
    const age = async (days: number): Promise<void> => {
      await tool.db
        .updateTable('takes')
        .set((eb) => ({ expires_at: eb('expires_at', '-', days * 86_400_000) }))
        .execute();
      await deleteExpiredTakes(tool.db as never, tool.recordings);
    };
    const statuses = () => Promise.all([ids.practice, ids.handedIn].map(async (id) =>
      (await people.student.request(`/takes/${id}/audio`)).status));
    await age(29);
    expect(await statuses()).toEqual([200, 200]);
    await age(2);
    expect(await statuses()).toEqual([404, 200]);
    await age(335);
    expect(await statuses()).toEqual([404, 410]);
    await expect(tool.recordings.withFile(ids.handedIn, async () => {})).rejects.toThrow('ENOENT');
    expect(await people.teacher.call(`/attempts/${ids.attempt}`))
      .toMatchObject({ grade: { attemptId: ids.attempt }, takes: [{ status: 'scored', hasAudio: false }] });
  });
});

describe('the practice page', () => {
  const statusOfUpload = async (port: number) =>
    (
      await fetch(`http://127.0.0.1:${port}/api/practice/takes/a?text=sheep`, {
        method: 'PUT',
        body: readFileSync(speech('word')),
      })
    ).status;

  it('is closed once there is a public address, unless the operator opens it', async () => {
    const ACCENTOR_PUBLIC_URL = 'https://speak.example.edu';
    const closed = await startTool({ ACCENTOR_PUBLIC_URL });
    expect(await statusOfUpload(closed.port)).toBe(404);
    expect(await (await fetch(`http://127.0.0.1:${closed.port}`)).text()).toContain('Open Accentor from your course');
    expect(await statusOfUpload((await startTool({ ACCENTOR_PUBLIC_URL, ACCENTOR_OPEN_PRACTICE: 'true' })).port)).toBe(
      202,
    );
  });

  it('is closed to a proxy that gives loopback another name', async () => {
    const statusAs = (host: string) =>
      new Promise((resolve) =>
        get(`${tool.url}/api/practice/sample`, { headers: { host } }, (response) =>
          resolve(response.resume().statusCode),
        ),
      );
    expect([await statusAs('localhost'), await statusAs('speak.example.edu')]).toEqual([200, 404]);
  });
});
