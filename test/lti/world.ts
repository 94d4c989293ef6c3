// The real service in this process, with stand-in platforms registered to it.
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { afterAll, expect } from 'vitest';
import { assessRecording } from '../../adapters/engine/assess-recording.js';
import { createLogger } from '../../adapters/service/log.js';
import { openModel, prepareModel } from '../../adapters/engine/models/prepare.js';
import { startService } from '../../cli/service.js';
import { startWeb } from '../../cli/web.js';
import type { Reference } from '../../core/reference.js';
import type { Scored } from '../../core/result.js';
import { invite } from '../../lti/protocol/invitations.js';
import type { Tool } from '../../lti/tool.js';
import { dataSettings } from '../helpers/database.js';
import { rememberScores } from '../helpers/remembered-scores.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { Platform, type Mode, type User } from '../platform/platform.js';
import { registrationUrl } from '../platform/registration.js';
import { deepLink, Visitor } from '../platform/visitor.js';

export const speech = (name: string): string =>
  fileURLToPath(new URL(`../fixtures/speech/synthetic-${name}.ogg`, import.meta.url));

export const THINK = 'Think of three things.';
export const SHEEP = 'I saw a big sheep near the old house.';
/** Expects a vowel so far from that of "big" that any model flags it in a reading of `SHEEP`. */
export const MISREAD = SHEEP.replace('big', '{big|B AA1 G}');

/** Stopped in reverse order when the test file is done, before its temporary folders go. */
const running: (() => Promise<unknown>)[] = [];
export const stopAtEnd = (stop: () => Promise<unknown>): void => void running.unshift(stop);
afterAll(async () => {
  for (const stop of running) await stop();
});

export const settings = (more: Record<string, string> = {}): Record<string, string> => ({
  ...dataSettings(more.ACCENTOR_DATA ?? tempDir()), ACCENTOR_PORT: '0', ACCENTOR_MODEL: 'classic',
  ACCENTOR_WORKERS: '1', ACCENTOR_DEVELOPMENT: 'true', ...more,
});

export type TestTool = Tool & { logged: string[]; port: number; stop(): Promise<void> };

export async function startTool(more?: Record<string, string>): Promise<TestTool> {
  const logged: string[] = [];
  let tool!: Tool;
  const { stop, port } = await startService(
    settings(more),
    [async ({ pool, longPool }) => [pool, longPool].forEach(rememberScores),
      async (service, config) => (tool = await startWeb(service, config))],
    createLogger('debug', { write: (line) => void logged.push(line) }),
  );
  stopAtEnd(stop);
  return { ...tool, logged, port, stop };
}

export async function startPlatform(mode: Mode): Promise<Platform> {
  const platform = await Platform.start(mode);
  stopAtEnd(() => platform.stop());
  return platform;
}

export async function registered(tool: Tool, mode: Mode): Promise<Platform> {
  const platform = await startPlatform(mode);
  const response = await fetch(registrationUrl(platform, await invite(tool.db, tool.url)));
  expect(await response.text()).toContain('Accentor is registered');
  return platform;
}

/** A new course with one assignment, a teacher and a student. */
export async function classroom(platform: Platform, content: Json = {}) {
  const [teacher, student] = [platform.addUser('teacher'), platform.addUser('student')];
  const link = await deepLink(platform, teacher, platform.addCourse(),
    { title: 'Week 1', points: 20, items: [{ text: SHEEP }], ...content });
  const roster = [teacher, student];
  platform.rosters.set(link.course.id, roster);
  return {
    teacher, student, link, roster,
    enter: (user: User) => Visitor.launch(platform, { user, link }),
    gradeOf: (user: User) => link.column!.grades.get(user.id),
  };
}

/** The student's view, once nothing is being scored or sent. */
export const settled = (visitor: Visitor): Promise<Json> => eventually(async () => {
  const work = await visitor.call('/work');
  expect(work.attempts.map(({ state }: Json) => state)).not.toContain('scoring');
  expect(work.grade?.state).not.toBe('sending');
  return work;
});

/** The instructor's view of the assignment that they opened, once the roster and the gradebook have been read. */
export const classOf = (instructor: Visitor): Promise<Json> => eventually(async () => {
  const { id } = await instructor.call('/assignment');
  const view = await instructor.call(`/assignments/${id}/class`);
  expect([view.roster.state, view.check?.state]).not.toContain('reading');
  return { ...view, path: `/assignments/${id}` };
});

/** The assignment that they opened, with `changes`. `texts` keeps each item, and gives it a text. */
export async function edited(author: Visitor, { texts, ...changes }: Json): Promise<Json> {
  const { assignment } = await author.call('/assignment');
  const items = assignment.items.map((item: Json, place: number) => ({ ...item, text: texts?.[place] ?? item.text }));
  return { ...assignment, items, ...changes };
}

export const edit = async (author: Visitor, changes: Json): Promise<Json> =>
  author.call('/assignment', 'PUT', await edited(author, changes));

/** Uploads a recording for each item in turn, and hands them in. Returns the student's view. */
export async function handInFiles(student: Visitor, ...files: string[]): Promise<Json> {
  const takes = [];
  for (const [item, file] of files.entries()) takes.push(await student.upload(file, item));
  await student.handIn(...takes);
  return settled(student);
}

export async function unzipped(download: Promise<Response>): Promise<Record<string, Buffer>> {
  const files = unzipSync(new Uint8Array(await (await download).arrayBuffer()));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

/** What the engine itself gives, outside the service. */
export async function engineScore(file: string, text: string, reference: Reference = 'us'): Promise<number> {
  const model = await openModel(await prepareModel({ model: 'classic' }));
  const result = await assessRecording(file, { text, reference }, model);
  expect(result.status).toBe('scored');
  return (result as Scored).score;
}
