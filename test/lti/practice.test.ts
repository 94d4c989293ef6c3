import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { backUp } from '../../cli/backup.js';
import { readStorageConfig } from '../../cli/storage-settings.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { rowsIn } from '../operations/stored.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import type { Visitor } from '../platform/visitor.js';
import {
  classroom, edit, MISREAD, registered, settings, settled, SHEEP, speech, startTool, unzipped, type TestTool,
} from './world.js';

let stored: Record<string, string>;
let tool: TestTool;
let platform: Platform;

beforeAll(async () => {
  stored = settings();
  tool = await startTool(stored);
  platform = await registered(tool, 'canvas');
});

const act = (visitor: Visitor, action: Json) => visitor.call('/loop', 'POST', { action });
const put = (visitor: Visitor, path: string, text = '') =>
  visitor.call(`${path}/${randomUUID()}?${new URLSearchParams({ text })}`, 'PUT', readFileSync(speech('think')));
const scored = (visitor: Visitor, id: string) =>
  eventually(async () => expect((await visitor.call(`/takes/${id}`)).status).not.toBe('waiting'));

async function afterHomework(content: Json = {}) {
  const room = await classroom(platform, { items: [{ text: MISREAD }], ...content });
  const student = await room.enter(room.student);
  const takeId = await student.upload(speech('sheep'));
  await scored(student, takeId);
  return { room, student, takeId };
}

it('brings back a word that failed in homework, once, and saying it again makes no try', async () => {
  const { room, student, takeId } = await afterHomework();
  const { view } = await act(student, { do: 'look' });
  expect(view.cards).toContainEqual({ target: { kind: 'word', text: '{big|B AA1 G}', sounds: ['AA'] }, days: 0 });
  expect((await act(student, { do: 'look' })).view).toEqual(view);

  const before = await student.call('/work');
  const again = await put(student, `/takes/${takeId}/words/3`);
  expect((await student.call(`/takes/${again.id}`)).text).toBe('{big|B AA1 G}');
  await scored(student, again.id);
  expect(await student.call('/work')).toEqual(before);
  for (const other of [await room.enter(room.teacher), await room.enter(platform.addUser('student'))]) {
    await expect(put(other, `/takes/${takeId}/words/3`)).rejects.toThrow(/^404/);
    await expect(other.call(`/takes/${again.id}`)).rejects.toThrow(/^404/);
    expect((await act(other, { do: 'say', takeId: again.id })).view.progress).toEqual([]);
  }
  await expect(put(student, `/takes/${takeId}/words/99`)).rejects.toThrow(/^404/);
  // A run of words may be heard, but saying it again would be a try that no limit counts.
  expect(await student.call(`/takes/${takeId}/words/2-4`)).toBe('a {big|B AA1 G} sheep');
  await expect(put(student, `/takes/${takeId}/words/2-4`)).rejects.toThrow(/^404/);
});

it('drops a word whose flag the instructor dismissed, and has it again if that is undone', async () => {
  const { room, student, takeId } = await afterHomework();
  const words = async () => (await act(student, { do: 'look' })).view.cards.map(({ target }) => target.text);
  expect(await words()).toContain('{big|B AA1 G}');
  await student.handIn(takeId);
  const [{ attempts }, teacher] = [await settled(student), await room.enter(room.teacher)];
  const { item, result } = await student.call(`/takes/${takeId}`);
  for (const isDismissed of [true, false]) {
    for (const { place } of flagsOf(result.words[3])) {
      await teacher.call(`/attempts/${attempts[0].id}/flags`, 'PUT', { item, word: 3, place, isDismissed });
    }
    expect((await words()).includes('{big|B AA1 G}')).toBe(!isDismissed);
  }
});

it('drops a word once the instructor has corrected the pronunciation that failed it', async () => {
  const { room, student, takeId } = await afterHomework();
  const words = async () => (await act(student, { do: 'look' })).view.cards.map(({ target }) => target.text);
  expect(await words()).toContain('{big|B AA1 G}');
  await edit(await room.enter(room.teacher), { texts: [SHEEP] });
  await scored(student, takeId);
  expect(await words()).not.toContain('{big|B AA1 G}');
});

it('follows the course’s reference until the student chooses one', async () => {
  const { teacher, student, enter } = await classroom(platform, { reference: 'gb' });
  const learner = await enter(student);
  const referenceAfter = async (action: Json = { do: 'look' }) => (await act(learner, action)).view.settings.reference;
  expect(await referenceAfter()).toBe('gb');
  await edit(await enter(teacher), { reference: 'us' });
  expect(await referenceAfter()).toBe('us');
  await referenceAfter({ do: 'settings', settings: { reference: 'either' } });
  expect(await referenceAfter()).toBe('either');
});

it('gives away nothing of a result that a test withholds', async () => {
  const { student, takeId } = await afterHomework({ feedback: 'hand-in' });
  expect((await act(student, { do: 'look' })).view).toMatchObject({ cards: [], progress: [] });
  await expect(put(student, `/takes/${takeId}/words/3`)).rejects.toThrow(/^404/);
  await act(student, { do: 'placement' });
  await expect(put(student, '/loop/takes', MISREAD)).rejects.toThrow(/^409/);
  await student.handIn(takeId);
  await settled(student);
  expect((await act(student, { do: 'look' })).view.cards).not.toEqual([]);
});

it('leaves out listening with no voice, and lets a second tab answer only the step that it showed', async () => {
  const { student, enter } = await classroom(platform);
  const [one, two] = [await enter(student), await enter(student)];
  const { round } = (await act(one, { do: 'drill', target: { kind: 'skill', skill: 'ed' } })).view;
  expect(round).toMatchObject({ number: 1, of: 5, step: { kind: 'say' } });
  await Promise.all([one, two].map((tab) => act(tab, { do: 'skip', stamp: round.stamp })));
  expect((await act(two, { do: 'look' })).view.round.number).toBe(2);
});

it("is in the student's own download and the backup, and goes when forgotten or deleted", async () => {
  const { room, student } = await afterHomework();
  const { step } = (await act(student, { do: 'placement' })).view.round;
  const { id } = await put(student, '/loop/takes', step.text);
  await scored(student, id);
  expect((await act(student, { do: 'say', takeId: id })).answer.takeId).toBe(id);
  expect((await act(student, { do: 'say', takeId: id })).answer).toBeUndefined();

  const [teacher, { memberId }] = [await room.enter(room.teacher), student.admission];
  const practiceIn = async (download) => Object.keys(await unzipped(download)).filter((name) => /^practice/.test(name));
  expect(await practiceIn(student.request('/me/data.zip')))
    .toEqual(['practice/profile.json', `practice/${id.slice(0, 8)}.json`, `practice/${id.slice(0, 8)}.wav`]);
  expect(await practiceIn(teacher.request(`/students/${memberId}/data.zip`))).toEqual([]);
  const backup = join(tempDir(), 'backup');
  await backUp(readStorageConfig(stored), backup);
  expect(rowsIn(backup).lti_practice.map(({ member_id }) => member_id)).toContain(memberId);

  await act(student, { do: 'forget' });
  expect((await act(student, { do: 'look' })).view).toMatchObject({ cards: [], progress: [] });
  await teacher.call(`/students/${memberId}`, 'DELETE');
  expect(await tool.db.selectFrom('lti_practice').selectAll().where('member_id', '=', memberId).execute()).toEqual([]);
  expect(await tool.takes.find(id)).toBeUndefined();
});
