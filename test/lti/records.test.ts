import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { tempFile } from '../helpers/temp.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import {
  classOf, classroom, handInFiles, registered, settled, speech, startTool, unzipped, type TestTool,
} from './world.js';

const DAY_MS = 86_400_000;
let tool: TestTool;
let canvas: Platform;
beforeAll(async () => {
  tool = await startTool();
  canvas = await registered(tool, 'canvas');
});

async function handedIn(name: string, content: Json = {}) {
  const room = await classroom(canvas, content);
  room.student.name = name;
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const { attempts: [attempt], takes: [take] } = await handInFiles(learner, speech('sheep'));
  const { memberId } = await instructor.call(`/attempts/${attempt.id}`);
  return { ...room, instructor, learner, attempt, take, memberId };
}

const hasFile = (id: string): Promise<boolean> => tool.recordings.withFile(id, async () => true).catch(() => false);

describe('the spreadsheet of grades', () => {
  it('keeps any script, quotes and line breaks, lists those who are missing, and holds no formula', async () => {
    const { instructor, learner, attempt, roster } = await handedIn('=HYPERLINK("x")', { title: '+Week, "1"' });
    const names = ['李明', 'محمد', 'Zoë; O’Neil', '@home', '-1+1', '\t=1'];
    roster.push(...names.map((name) => canvas.addUser('student', name)));
    await instructor.call(`/attempts/${attempt.id}/remark`, 'PUT', { percent: 75, comment: '=1+1\n"Good"' });
    await Promise.all([classOf(instructor), settled(learner)]);
    const bytes = Buffer.from(await (await instructor.request('/grades.csv')).arrayBuffer());
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const rows: Json[] = parse(bytes, { bom: true, columns: true });
    expect(rows.map((row) => row.Student).sort())
      .toEqual(['李明', 'محمد', 'Zoë; O’Neil', "'@home", "'-1+1", "'\t=1", '\'=HYPERLINK("x")'].sort());
    expect(rows.filter((row) => row.Points)).toMatchObject([{
      Assignment: '\'+Week, "1"', 'Grade (%)': '75', Points: '15', 'Set by': 'Test teacher', Comment: '\'=1+1\n"Good"',
      Attempts: '1', Late: 'No', Gradebook: 'Sent',
    }]);
    const changes = Buffer.from(await (await instructor.request('/changes.csv')).arrayBuffer());
    expect(parse(changes, { bom: true, columns: true }))
      .toMatchObject([{ Who: 'Test teacher', Student: '\'=HYPERLINK("x")' }]);
  });
});

describe('Praat files', () => {
  it('are a TextGrid and the sound that it fits', async () => {
    const { instructor, attempt } = await handedIn('A');
    const files = await unzipped(instructor.request(`/attempts/${attempt.id}/praat.zip`));
    const samples = await decodeAudio(tempFile('a.wav', files['item-1.wav']));
    const grid = String(files['item-1.TextGrid']);
    expect(Number(/xmax = (.*)/.exec(grid)![1])).toBeCloseTo(samples.length / 16_000, 2);
    expect(grid).toContain('text = "sheep"');
  });
});

describe("one student's data", () => {
  it('exports with their practice only for themselves', async () => {
    const { instructor, learner, memberId, attempt } = await handedIn('Exported');
    await learner.scored(await learner.upload(speech('ship')));
    const theirs = await unzipped(instructor.request(`/students/${memberId}/data.zip`));
    const own = await unzipped(learner.request('/me/data.zip'));
    const sounds = (files: object): number => Object.keys(files).filter((name) => name.endsWith('.wav')).length;
    expect([sounds(theirs), sounds(own)]).toEqual([1, 2]);
    expect(JSON.parse(String(theirs['student.json'])))
      .toMatchObject({ name: 'Exported', assignments: [{ grade: { percent: attempt.percent } }] });
  });

  it("is deleted from every table and the disk, and a classmate's is not", async () => {
    const room = await handedIn('Forgotten Name');
    const { instructor, learner, memberId, attempt, take, student } = room;
    const practice = await learner.upload(speech('ship'));
    await learner.scored(practice);
    const classmate = await room.enter(canvas.addUser('student'));
    const { takes: [other] } = await handInFiles(classmate, speech('sheep'));
    await instructor.call(`/attempts/${attempt.id}/remark`, 'PUT', { percent: 40, comment: 'A private word' });
    await instructor.call(`/study/ratings/${take.id}`, 'PUT', { rating: 40 });
    await settled(learner);

    await instructor.call(`/students/${memberId}`, 'DELETE');
    const traces = [memberId, student.id, attempt.id, take.id, practice, 'Forgotten Name', 'A private word'];
    const tables = (await tool.db.introspection.getTables()).filter(({ name }) => /^(lti_|takes)/.test(name));
    for (const { name } of tables) {
      const rows = JSON.stringify(await tool.db.selectFrom(name as 'takes').selectAll().execute());
      expect([name, traces.filter((trace) => rows.includes(trace))]).toEqual([name, []]);
    }
    expect(await Promise.all([take.id, practice, other.id].map(hasFile))).toEqual([false, false, true]);
    await expect(learner.call('/work')).rejects.toThrow('401');
    expect((await classmate.call('/work')).grade.state).toBe('sent');
    expect(room.gradeOf(student)!.points).toBe(8);
    expect((await instructor.call('/records')).changes).toMatchObject([{ description: 'Deleted one student’s data.' }]);
  });
});

describe("a course's own period for audio", () => {
  it('deletes what is older, keeps grades, reaches no other course, and never lengthens a promise', async () => {
    const [room, elsewhere] = [await handedIn('A'), await handedIn('B')];
    const { instructor, take, attempt } = room;
    await tool.db.updateTable('lti_attempts').set({ submitted_at: Date.now() - 40 * DAY_MS })
      .where('id', 'in', [attempt.id, elsewhere.attempt.id]).execute();
    const keep = async (days: number): Promise<number> => {
      await instructor.call('/retention', 'PUT', { days, seen: (await instructor.call('/records')).days });
      return Math.round(((await tool.takes.find(take.id))!.expires_at! - Date.now()) / DAY_MS);
    };
    for (const days of [0, 366, 1.5]) await expect(keep(days)).rejects.toThrow('from 1 to 365');
    expect([await keep(50), await keep(200)]).toEqual([10, 10]);
    await expect(instructor.call('/retention', 'PUT', { days: 1, seen: 50 })).rejects.toThrow('409 Someone has set');
    expect(await instructor.call('/retention?days=30')).toEqual({ older: 1 });
    await keep(30);
    await deleteExpiredTakes(tool.db as never, tool.recordings);
    expect([await hasFile(take.id), await hasFile(elsewhere.take.id)]).toEqual([false, true]);
    expect((await classOf(instructor)).rows).toMatchObject([{ grade: { percent: attempt.percent } }]);
    expect(Object.keys(await unzipped(instructor.request(`/attempts/${attempt.id}/praat.zip`))))
      .toEqual(['item-1.TextGrid']);

    const learner = await room.enter(room.student);
    expect(learner.admission.keepAudioDays).toBe(30);
    const { takes: [later] } = await handInFiles(learner, speech('sheep'));
    expect(((await tool.takes.find(later.id))!.expires_at! - Date.now()) / DAY_MS).toBeCloseTo(30, 1);
  });
});
